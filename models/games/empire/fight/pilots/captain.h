// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// What a player types in this second: the timed commands that are due, and then what the doctrine says.
void giveOrders(State& state, Ship& ship, int slot);

} // namespace muster::empire
