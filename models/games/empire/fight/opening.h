// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

enum class Condition : std::uint8_t { AsPlanned, Fresh };

/// Sets the galaxy as the plan has it, and draws what the plan leaves to chance.
void openBattle(State& state, Dice dice);
/// Gives every ship, and the galaxy, luck of its own.
void splitDice(State& state, Dice dice);
/// Makes a ship new. It keeps its luck, its record and its place in its list of commands.
void resetShip(const State& state, Ship& ship, Condition condition);

} // namespace muster::empire
