// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Sets the state as the plan has it, and draws what the plan leaves to chance.
void openBattle(State& state, Dice dice);
/// Gives the state and each ship dice of their own.
void splitDice(State& state, Dice dice);
/// Second 0, in which only timed commands are given.
void runOpeningSecond(State& state);
/// Commands, moves, the tick if one is due, and the decisions of the game's own ships.
void runSecond(State& state);

} // namespace muster::empire
