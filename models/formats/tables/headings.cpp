// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/tables/headings.h"

#include "models/formats/tables/spellings.h"
#include "models/formats/wording.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace muster {

const Headings& Headings::of(const Schema& schema)
{
    static std::mutex guard;
    static std::map<const Schema*, Headings> gathered;
    const std::scoped_lock lock(guard);
    const auto found = gathered.find(&schema);
    return found != gathered.end() ? found->second : gathered.emplace(&schema, Headings(schema)).first->second;
}

Headings::Headings(const Schema& schema)
    : m_roster(Targets::ofRoster(schema))
    , m_catalogues{{nullptr, Targets::ofCatalogue(schema, nullptr)}}
{
    for (const KindSpec& kind : schema.kinds) {
        m_catalogues.emplace(&kind, Targets::ofCatalogue(schema, &kind));
        m_kinds.insert(headingKey(toQt(kind.id)), &kind);
    }
    for (const KindSpec& kind : schema.kinds) {
        for (const QString& key : keysOf(kind.label) + keysOf(kind.plural))
            m_kinds.insert(key, m_kinds.value(key, &kind));
    }
    m_kinds.remove({});

    // If some language calls a kind a Type, a roster with that heading must not pass for a catalogue.
    m_roster.yieldTo(ofCatalogue());
    for (auto& [kind, targets] : m_catalogues)
        targets.yieldTo(m_roster);
}

const KindSpec* Headings::kindNamed(const std::string& name) const
{
    return m_kinds.value(headingKey(toQt(name)));
}

Header Headings::findHeader(const Sheet& sheet) const
{
    constexpr std::size_t deepest = 30;
    Header best;
    for (std::size_t row = 0; row < std::min(deepest, sheet.rows.size()); ++row) {
        for (const Targets* targets : {&ofCatalogue(), &m_roster}) {
            std::set<std::string> keys;
            for (const Value& cell : sheet.rows[row].cells) {
                if (const std::optional<Target> target = cell.isWord() ? targets->find(cell.word()) : std::nullopt)
                    keys.insert(target->key);
            }
            const bool namesRows = keys.size() > 1 && (keys.contains("name") || keys.contains("type"));
            const Header header{row, namesRows ? static_cast<int>(keys.size()) : 0, sheet.rows[row].filled()};
            if (header.matched > best.matched || (best.matched == 0 && header.width > best.width))
                best = header;
        }
    }
    return best;
}

} // namespace muster
