// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Mines, zippers and self-destruction.

namespace muster::empire {

inline constexpr int movesToSelfDestruct = 20;

Refusal obstacleToMine(const Galaxy& galaxy, const Ship& ship);
void zip(Galaxy& galaxy, const Ship& ship);
/// One tick of every mine.
void burnFuses(Galaxy& galaxy);
/// One move of a self-destruct.
void countDown(Galaxy& galaxy, Ship& ship);

} // namespace muster::empire
