// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

#include <algorithm>
#include <map>

namespace muster {

/// What the player has said about one table, in place of what Muster makes of it.
struct TableChoices
{
    std::optional<std::string> subject; ///< a kind's id, or `rosterSubject`
    std::map<std::string, std::string> columns; ///< heading → the key of a target; an empty key passes it over
    char decimalMark = 0;
    std::map<std::string, std::string> kinds; ///< the name of a new entry → its kind
};

constexpr const char* rosterSubject = "roster";

/// By a table's name; those under the empty name hold for every table.
using ImportChoices = std::map<std::string, TableChoices>;

/// How a table was read, for the player to see and correct.
struct TableLayout
{
    struct Option
    {
        std::string key;
        Text label;
    };

    struct Column
    {
        std::string heading; ///< unique within the table
        std::string example;
        std::string key; ///< empty if it was passed over
    };

    std::string name;
    std::string subject; ///< empty if a column gives each row's kind
    std::vector<Column> columns;
    std::vector<Option> targets;
    std::vector<Option> kinds; ///< that fit the columns equally well
    std::vector<std::pair<std::string, std::string>> newEntries; ///< with the kind of each, if there are several

    std::size_t matched() const { return columns.size() - std::ranges::count(columns, "", &Column::key); }
};

} // namespace muster
