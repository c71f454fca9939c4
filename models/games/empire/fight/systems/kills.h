// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// How ships leave the game, and who gains by it.

namespace muster::empire {

/// Credit, score, salvage and the secret document.
void destroy(State& state, Ship& victim);
void leave(State& state, Ship& ship);
void disconnect(State& state, Ship& ship);

} // namespace muster::empire
