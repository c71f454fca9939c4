// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/catalogue.h"

#include "models/text/names.h"

#include <algorithm>

namespace muster {

bool isInScope(const Entry& entry, const Scopes& scopes)
{
    return entry.scope.empty() || scopes.empty() || std::ranges::find(scopes, entry.scope) != scopes.end();
}

void Catalogue::put(Entry entry)
{
    std::vector<std::size_t>& namesakes = m_byName[folded(entry.name)];
    const auto same
        = std::ranges::find(namesakes, entry.scope, [this](std::size_t place) { return m_entries[place].scope; });
    const std::size_t place = same == namesakes.end() ? m_entries.size() : *same;
    if (!entry.id.empty())
        m_byId[entry.id].push_back(place);
    if (place < m_entries.size()) {
        m_entries[place] = std::move(entry);
    } else {
        namesakes.push_back(place);
        m_entries.push_back(std::move(entry));
    }
}

void Catalogue::putAll(const std::vector<Entry>& entries)
{
    for (const Entry& entry : entries)
        put(entry);
}

void Catalogue::addAlias(std::string_view alias, std::string_view name)
{
    m_aliases[folded(alias)] = folded(name);
}

const Entry* Catalogue::find(std::string_view nameOrId, const Scopes& scopes) const
{
    if (const Entry* named = bestOf(m_byName, folded(nameOrId), scopes))
        return named;
    const Entry* identified = bestOf(m_byId, trimmed(nameOrId), scopes);
    return identified ? identified : findNamed(nameOrId, scopes);
}

const Entry* Catalogue::findNamed(std::string_view name, const Scopes& scopes) const
{
    const std::string key = folded(name);
    if (const Entry* named = bestOf(m_byName, key, scopes))
        return named;
    const auto alias = m_aliases.find(key);
    return alias == m_aliases.end() ? nullptr : bestOf(m_byName, alias->second, scopes);
}

std::vector<const Entry*> Catalogue::entriesIn(const Scopes& scopes) const
{
    std::vector<const Entry*> found;
    for (const Entry& entry : m_entries) {
        if (find(entry.name, scopes) == &entry)
            found.push_back(&entry);
    }
    return found;
}

const Entry* Catalogue::bestOf(const Index& index, const std::string& key, const Scopes& scopes) const
{
    const auto places = index.find(key);
    if (places == index.end())
        return nullptr;
    const auto rank = [&](const Entry& entry) {
        return entry.scope.empty() ? -1 : std::ranges::find(scopes, entry.scope) - scopes.begin();
    };
    const Entry* best = nullptr;
    for (const std::size_t place : places->second) {
        const Entry& entry = m_entries[place];
        if (isInScope(entry, scopes) && (!best || rank(entry) <= rank(*best)))
            best = &entry;
    }
    return best;
}

} // namespace muster
