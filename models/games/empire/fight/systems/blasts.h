// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Mines, zippers and self-destruction.

namespace muster::empire {

inline constexpr int movesToSelfDestruct = 20;

Refusal obstacleToMine(const State& state, const Ship& ship);
void zip(State& state, const Ship& ship);
/// One tick of every mine.
void burnFuses(State& state);
/// One move of a self-destruct.
void countDown(State& state, Ship& ship);

} // namespace muster::empire
