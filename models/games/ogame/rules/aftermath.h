// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <array>

// The rules of what follows an OGame battle, each by itself.

namespace muster::ogame {

enum Good : std::uint8_t { Metal, Crystal, Deuterium };
using Goods = std::array<std::int64_t, 3>; ///< by Good

/// Fills a hold from what is on offer, in the game's six steps.
Goods plunder(Goods offer, std::int64_t room);

/// How many of one type's destroyed defences come back. `byType` draws one percentage for them all, as real reports
/// show; otherwise, and where they are few, each has its own chance.
std::int64_t repairedOf(Dice& dice, std::int64_t destroyed, double share, bool byType);

/// The share of what is not debris that a Space Dock can repair, given the universe's share at level 1.
double dockShare(int level, double atLevelOne);

struct Moon
{
    std::int64_t chance = 0; ///< in hundredths of a percent
    std::int64_t diameter = 0; ///< in km
};

/// `refractor` multiplies the chance and the size; `event` adds to the chance alone.
Moon moonFrom(Dice& dice, std::int64_t debris, double refractor, double event);

} // namespace muster::ogame
