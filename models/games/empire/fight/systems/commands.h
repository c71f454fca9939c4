// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Where a command comes from, for the log.
struct Motive
{
    Doctrine doctrine = Doctrine::Commands;
    int rule = 0; ///< its number in the doctrine's list
};

Refusal obstacleToShield(const Galaxy& galaxy, const Ship& ship, bool raises);

/// Carries out a command at once, as the game would, or refuses it. Returns which.
bool command(Galaxy& galaxy, Ship& ship, Order order, Motive motive = {});

} // namespace muster::empire
