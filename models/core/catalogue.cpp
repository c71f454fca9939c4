// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/core/catalogue.h"

#include "models/core/names.h"

namespace muster {

void Catalogue::put(Entry entry)
{
    const auto [place, isNew] = m_byName.try_emplace(folded(entry.name), m_entries.size());
    if (!entry.id.empty())
        m_byId[entry.id] = place->second;
    if (isNew)
        m_entries.push_back(std::move(entry));
    else
        m_entries[place->second] = std::move(entry);
}

void Catalogue::putAll(const std::vector<Entry>& entries)
{
    for (const Entry& entry : entries)
        put(entry);
}

const Entry* Catalogue::find(std::string_view nameOrId) const
{
    if (const auto named = m_byName.find(folded(nameOrId)); named != m_byName.end())
        return &m_entries[named->second];
    const auto identified = m_byId.find(trimmed(nameOrId));
    return identified == m_byId.end() ? nullptr : &m_entries[identified->second];
}

} // namespace muster
