// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/plan.h"

#include <unordered_map>

namespace muster {

/// An entry without a scope is in all of them.
bool isInScope(const Entry& entry, const Scopes& scopes);

/// Entries, found by name in any case or spacing, or by id. Several may share a name if their scopes differ.
class Catalogue
{
public:
    /// Replaces an entry of the same name and scope.
    void put(Entry entry);
    void putAll(const std::vector<Entry>& entries);

    /// Among namesakes, one without a scope comes first, and then the one that fits best.
    const Entry* find(std::string_view nameOrId, const Scopes& scopes = {}) const;
    const std::vector<Entry>& entries() const { return m_entries; }
    /// What find() gives for each name.
    std::vector<const Entry*> entriesIn(const Scopes& scopes) const;

private:
    const Entry* bestOf(const std::vector<std::size_t>& places, const Scopes& scopes) const;

    std::vector<Entry> m_entries;
    std::unordered_map<std::string, std::vector<std::size_t>> m_byName;
    std::unordered_map<std::string, std::vector<std::size_t>> m_byId;
};

} // namespace muster
