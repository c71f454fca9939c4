// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/rules/amounts.h"

namespace muster::ogame {

// Making a moon on purpose, and destroying one.

constexpr std::int64_t debrisForFullChance = 2'000'000;
constexpr double fullMoonChance = 0.2;
constexpr int largestUsualMoon = 8944; ///< km

/// How many units to lose in one battle for the full chance; 0 if they leave no debris. `cost` is what of one goes
/// into debris.
std::int64_t unitsForMoonShot(std::int64_t cost, double debrisShare);

/// That one wave destroys a moon.
double destructionChance(int diameter, std::int64_t deathstars);
/// That a wave's Deathstars are all lost, whatever their number.
double deathstarRisk(int diameter);
std::int64_t deathstarsForCertain(int diameter);

struct Attempt
{
    double chance = 0;
    double lost = 0; ///< Deathstars, on average
};

/// With the Deathstars shared as evenly as can be, the larger waves first. Those after a success risk nothing.
Attempt attemptInWaves(int diameter, std::int64_t deathstars, int waves);

} // namespace muster::ogame
