// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/edition.h"
#include "models/games/empire/rules/terms.h"
#include "models/plan/field.h"

#include <map>

namespace muster::empire {

// What plans and players call the game's items, upgrades, editions and modes.

template<typename Enum>
using Options = std::vector<Option<Enum>>;

template<typename Enum>
const Options<Enum>& optionsOf() = delete;
template<>
const Options<Item>& optionsOf();
template<>
const Options<Upgrade>& optionsOf();
template<>
const Options<EditionId>& optionsOf();
template<>
const Options<Mode>& optionsOf();

template<typename Enum>
concept Named = requires { optionsOf<Enum>(); };

template<Named Enum>
const Option<Enum>& optionOf(Enum value)
{
    return *std::ranges::find(optionsOf<Enum>(), value, &Option<Enum>::value);
}

const char* keyOf(Named auto value)
{
    return optionOf(value).id.c_str();
}

Text nameOf(Named auto value)
{
    return optionOf(value).label;
}

Text nameOf(System system);
/// "3 torpedoes", and empty for none.
Text countOf(Item item, std::int64_t count);
Text effectOf(Upgrade upgrade);

/// The rows of a table that has one for every enumerator, to be indexed by it.
template<typename Enum, typename Entry>
std::vector<Entry> indexedBy(const std::map<Enum, Entry>& table)
{
    std::vector<Entry> rows(table.size());
    for (const auto& [value, row] : table)
        rows.at(static_cast<std::size_t>(value)) = row;
    return rows;
}

} // namespace muster::empire
