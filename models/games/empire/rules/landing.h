// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/bbs_settings.h"

namespace muster::empire {

/// The luck of one round of an assault.
struct LandingRolls
{
    int die = 0; ///< below 35 for troops, below 5 for fighters
    double groundFire = 0;
    double defence = 0;
    double attack = 0;
    std::array<int, allItems.size()> wastage{}; ///< each below 15

    static LandingRolls drawn(Item arm, Dice& dice);
};

struct Landing
{
    std::int64_t survivors = 0;
    std::int64_t killed = 0;
    bool isRout = false;
    bool isVictory = false;
    bool takesPlanet = false; ///< a victory that classic honours; ge-next's limit on planets is the caller's to apply
};

/// One round of `sent` troops or fighters against a planet, whose stock takes the losses.
Landing land(const Rules& rules, Item arm, std::int64_t sent, Stock& planet, const LandingRolls& rolls);

/// Whether sending this arm can kill a defender or take the planet.
bool isWorthSending(const Rules& rules, Item arm, std::int64_t sent, const Stock& planet);

} // namespace muster::empire
