// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

#include <functional>
#include <stop_token>

namespace muster {

/// One weapon of one row, against one enemy row.
struct Pairing
{
    RowRef shooter;
    std::string weapon;
    std::string slot;
    RowRef target;
    std::string condition;
};

struct Measure
{
    Column column;
    NumberFormat format;
};

struct DamageRow
{
    Pairing pairing;
    Text shooter;
    Text weapon;
    Text target;
    bool fires = true;
    std::vector<std::optional<double>> values; ///< one for each measure; infinite for "never"
};

struct DamageTable;

/// Every row of one side meets every row of the other, so the table of a large plan has millions of lines.
struct DamageRequest
{
    std::stop_token stop;
    std::size_t mostRows = 20'000;
    /// If given, it sees the rows whenever there are `mostRows`, and they then make room for the next.
    std::function<void(const DamageTable&)> onPart;
    bool mayCloseIn = false; ///< if nobody has a shot at the plan's range, it may be for a nearer one, and says so
};

struct DamageTable
{
    std::vector<Measure> measures;
    std::vector<DamageRow> rows;
    Text note;
    Text weaponHeading; ///< if the rows' second cell is something other than a weapon's name
    bool isCutShort = false;
    bool namesPartOfTarget = false; ///< that is what the second cell does
    Text greyNote; ///< what it means that a row does not fire

    /// False once the table is full, and this row was left out. Throws Cancelled.
    bool add(DamageRow row, const DamageRequest& request);
};

} // namespace muster
