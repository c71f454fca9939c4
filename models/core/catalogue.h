// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/plan.h"

#include <unordered_map>

namespace muster {

/// Entries, found by name in any case or spacing, or by id.
class Catalogue
{
public:
    /// Replaces an entry of the same name.
    void put(Entry entry);
    void putAll(const std::vector<Entry>& entries);

    const Entry* find(std::string_view nameOrId) const;
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::vector<Entry> m_entries;
    std::unordered_map<std::string, std::size_t> m_byName;
    std::unordered_map<std::string, std::size_t> m_byId;
};

} // namespace muster
