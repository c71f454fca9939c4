// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// One second of a match: respawns, restocking and the target sector.
void runMatch(State& state);
std::int64_t matchScoreOf(const State& state, const Ship& player);
Point anywhereIn(Sector sector, Dice& dice);

} // namespace muster::empire
