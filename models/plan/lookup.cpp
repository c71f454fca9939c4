// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/lookup.h"

#include "models/plan/coerce.h"
#include "models/text/names.h"

#include <algorithm>
#include <map>

namespace muster {

const Entry* entryFor(const Plan& plan, std::string_view nameOrId, const Catalogue& known, const Scopes& scopes)
{
    const auto own
        = std::ranges::find(plan.catalogue, folded(nameOrId), [](const Entry& entry) { return folded(entry.name); });
    if (own != plan.catalogue.end())
        return &*own;
    const Entry* entry = known.find(nameOrId, scopes);
    const Entry* copy = entry ? plan.findEntry(entry->name) : nullptr;
    return copy ? copy : entry;
}

std::vector<const Entry*> entriesFor(const Plan& plan, const Catalogue& known, const Scopes& scopes)
{
    std::map<std::string, const Entry*> own;
    for (const Entry& entry : plan.catalogue)
        own[folded(entry.name)] = &entry;
    std::vector<const Entry*> all;
    for (const Entry* entry : known.entriesIn(scopes)) {
        const auto hiding = own.extract(folded(entry->name));
        all.push_back(hiding ? hiding.mapped() : entry);
    }
    for (const auto& [name, entry] : own) {
        if (entry->origin == Origin::Edited || isInScope(*entry, scopes))
            all.push_back(entry);
    }
    if (plan.settings.at(ownUnitsKey).flag())
        std::erase_if(all, [&, rows = plan.rows()](const Entry* entry) {
            return entry->origin == Origin::BuiltIn
                && std::ranges::none_of(rows, [&](RowRef ref) { return plan.row(ref).type == entry->name; });
        });
    return all;
}

const Choice* classOf(const Entry& entry, const KindSpec& kind)
{
    if (kind.classKey.empty())
        return nullptr;
    const FieldReader fields(kind.fields, entry.fields);
    return &fields.spec(kind.classKey).choiceWith(fields.value(kind.classKey).word());
}

Resolver::Resolver(const Schema& schema, const Catalogue& own, const Catalogue& known, const Scopes& scopes)
    : m_schema(schema)
    , m_own(own)
    , m_known(known)
    , m_scopes(scopes)
{
}

const Entry* Resolver::find(const std::string& nameOrId) const
{
    // One's own entry serves even if it is of another scope.
    const auto ownCalled = [this](const std::string& name) {
        const Entry* fitting = m_own.find(name, m_scopes);
        return fitting ? fitting : m_own.find(name);
    };
    const Entry* entry = ownCalled(nameOrId);
    if (const Entry* known = entry ? nullptr : m_known.find(nameOrId, m_scopes))
        entry = ownCalled(known->name) ? ownCalled(known->name) : known;
    return entry;
}

Resolver::Resolved Resolver::resolve(const std::string& nameOrId, const Fits& fits)
{
    const Entry* entry = find(nameOrId);
    if (entry && fits(m_schema.kindOf(*entry)))
        return {entry};

    const Text hint = suggest(nameOrId, fits);
    if (entry)
        return {.complaint
            = TR("plan", "“%1” is of the kind “%2”, which cannot go here. %3").with(nameOrId, entry->kind, hint)};
    if (const Entry* foreign = m_known.find(nameOrId))
        return {.complaint = TR("plan", "%1 belongs to “%2”, and this plan is for “%3”. %4")
                    .with(cited(nameOrId), foreign->scope, m_scopes.front(), hint)};
    return {.complaint = TR("plan", "The catalogue has no %1. %2")
                .with(cited(nameOrId), hint.empty() ? TR("plan", "Add it, or choose another.") : hint)};
}

Text Resolver::suggest(const std::string& name, const Fits& fits)
{
    // Each suggestion takes a pass through the catalogue, and only the first few are ever read.
    constexpr int mostSuggestions = 12;
    if (++m_suggestions > mostSuggestions)
        return {};
    std::vector<std::string> candidates;
    for (const std::vector<const Entry*>& entries : {m_own.entriesIn({}), m_known.entriesIn(m_scopes)}) {
        for (const Entry* entry : entries) {
            if (fits(m_schema.kindOf(*entry)))
                candidates.push_back(entry->name);
        }
    }
    return suggestion(name, candidates);
}

} // namespace muster
