// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/rules/moons.h"

#include <algorithm>

namespace muster::ogame {

std::int64_t unitsForMoonShot(std::int64_t cost, double debrisShare)
{
    // In thousandths, so that one unit's debris is not rounded.
    constexpr std::int64_t fine = 1000;
    return fleet::shipsFor(debrisForFullChance * fine, fleet::Share(debrisShare).of(cost * fine));
}

double destructionChance(int diameter, std::int64_t deathstars)
{
    return std::min(1.0, (100 - std::sqrt(diameter)) * std::sqrt(static_cast<double>(deathstars)) / 100);
}

double deathstarRisk(int diameter)
{
    return std::sqrt(diameter) / 200;
}

std::int64_t deathstarsForCertain(int diameter)
{
    return static_cast<std::int64_t>(std::ceil(std::pow(100 / (100 - std::sqrt(diameter)), 2)));
}

Attempt attemptInWaves(int diameter, std::int64_t deathstars, int waves)
{
    Attempt all;
    for (int wave = 0; wave < waves; ++wave) {
        const std::int64_t sent = deathstars / waves + (wave < deathstars % waves ? 1 : 0);
        all.lost += (1 - all.chance) * static_cast<double>(sent) * deathstarRisk(diameter);
        all.chance += (1 - all.chance) * destructionChance(diameter, sent);
    }
    return all;
}

} // namespace muster::ogame
