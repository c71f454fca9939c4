// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

namespace muster {

/// A new value for a field of the group with this id.
struct GroupEdit
{
    std::string group;
    std::string key;
    Value value;
};

/// What comes of each choice of one party against each choice of another.
struct Matrix
{
    struct Cell
    {
        std::vector<Text> lines; ///< one for each of the matrix's measures
        double lean = 0; ///< from -1, best for the defenders, to 1, best for the attackers
        bool isCurrent = false;
        std::vector<GroupEdit> edits; ///< what makes it the plan
    };

    Text title;
    Text corner; ///< whose choices the rows and the columns are
    std::vector<Text> rows;
    std::vector<Text> columns;
    std::vector<Text> measures;
    std::vector<Cell> cells; ///< row by row
    Text editLabel; ///< for the undo step
    Text note;
};

/// A figure that is shown by itself.
struct Tile
{
    Text label;
    Text value;
    Text detail;
};

/// A page of results that only one game has.
struct Briefing
{
    std::vector<Text> findings;
    std::vector<Matrix> matrices;
    std::vector<Table> tables;
    std::vector<Tile> tiles; ///< they lead the page, the first of them large
};

} // namespace muster
