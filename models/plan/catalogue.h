// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <unordered_map>

namespace muster {

/// An entry without a scope is in all of them.
bool isInScope(const Entry& entry, const Scopes& scopes);

/// Entries, found by name in any case or spacing, by id, or by alias. Several may share a name if their scopes differ.
class Catalogue
{
public:
    /// Replaces an entry of the same name and scope.
    void put(Entry entry);
    void putAll(const std::vector<Entry>& entries);
    /// Another name or id for whichever entry has this name. An entry's own name or id comes before it.
    void addAlias(std::string_view alias, std::string_view name);

    /// Among namesakes, one without a scope comes first, and then the one that fits best.
    const Entry* find(std::string_view nameOrId, const Scopes& scopes = {}) const;
    /// The same by name or alias, but not by id.
    const Entry* findNamed(std::string_view name, const Scopes& scopes = {}) const;
    const std::vector<Entry>& entries() const { return m_entries; }
    /// What find() gives for each name.
    std::vector<const Entry*> entriesIn(const Scopes& scopes) const;

private:
    using Index = std::unordered_map<std::string, std::vector<std::size_t>>;

    const Entry* bestOf(const Index& index, const std::string& key, const Scopes& scopes) const;

    std::vector<Entry> m_entries;
    Index m_byName;
    Index m_byId;
    std::unordered_map<std::string, std::string> m_aliases; ///< to names, both folded
};

} // namespace muster
