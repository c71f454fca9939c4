// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Where a command comes from, for the log.
struct OrderSource
{
    Doctrine doctrine = Doctrine::Commands;
    int rule = 0; ///< its number in the doctrine's list
};

Refusal obstacleToShield(const State& state, const Ship& ship, bool raises);

/// Carries out a command at once, as the game would, or refuses it. Returns which.
bool command(State& state, Ship& ship, Order order, OrderSource source = {});

} // namespace muster::empire
