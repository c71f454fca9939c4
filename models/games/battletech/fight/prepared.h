// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/battlefield.h"

namespace muster::battletech {

constexpr int phaseCount = 5;

/// What stays the same in every trial.
struct Arena
{
    explicit Arena(Forces itsForces);
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    Forces forces;
    Board board;
    SensorDie die;
    Point northWest; ///< corners of the field
    Point southEast;
    std::array<std::array<std::vector<int>, 2>, phaseCount> phases; ///< the units of each side that act in each
};

} // namespace muster::battletech
