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

    Setup setup;
    Battlefield field;
    SensorDie die;
    Point northWest; ///< corners of the field
    Point southEast;
    std::array<std::array<std::vector<int>, 2>, phaseCount> phases; ///< the units of each side that act in each
};

} // namespace muster::battletech
