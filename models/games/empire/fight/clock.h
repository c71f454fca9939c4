// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Second 0, in which only timed commands are given.
void runOpeningSecond(State& state);
/// Commands, moves, the tick if one is due, and the decisions of the game's own ships.
void runSecond(State& state);

} // namespace muster::empire
