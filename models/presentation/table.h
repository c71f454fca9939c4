// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"
#include "models/text/text.h"

namespace muster {

struct Column
{
    std::string key;
    Text label;
    Text help;
    bool shaded = false;
    bool lowIsStrong = false; ///< shade small values most, as for shots to kill
    bool figures = false; ///< set like numbers, even where its cells are words
};

struct TableRow
{
    std::vector<Text> cells;
    std::optional<Side> side;
    bool muted = false;
    bool strong = false;
};

struct Table
{
    Text title;
    std::vector<Column> columns;
    std::vector<TableRow> rows;
    Text note;
};

/// One line of the working behind a figure.
struct Step
{
    Text what;
    Text working;
    Text result;
};

} // namespace muster
