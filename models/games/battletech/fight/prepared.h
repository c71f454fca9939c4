// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/battlefield.h"

namespace muster::battletech {

constexpr int phaseCount = 5;

/// What stays the same in every trial.
struct Prepared
{
    explicit Prepared(Setup itsSetup);
    Prepared(const Prepared&) = delete;
    Prepared& operator=(const Prepared&) = delete;

    /// `first` is the location on which missiles cluster, or -1.
    const HitTable& hitTable(int target, Quadrant quadrant, bool isProne, int first) const
    {
        return hitTables[hitTablesOf[target] + (isProne ? 4 : ordinal(quadrant))][first + 1];
    }

    Setup setup;
    Battlefield field;
    SensorDie die;
    Point northWest; ///< corners of the field
    Point southEast;
    struct Turn
    {
        int unit = 0;
        bool isEarly = false; ///< a Master Tactician's, which it may defer to its usual one
    };
    std::array<std::array<std::vector<Turn>, 2>, phaseCount> phases; ///< the turns of each side in each
    std::vector<std::array<HitTable, mostParts + 1>>
        hitTables; ///< for each build of unit, four quadrants and then prone
    std::vector<std::size_t> hitTablesOf; ///< the first of each unit's
};

} // namespace muster::battletech
