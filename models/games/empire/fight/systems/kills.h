// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// How ships leave the game, and who gains by it.

namespace muster::empire {

/// Credit, score, salvage and the secret document.
void destroy(Galaxy& galaxy, Ship& victim);
void leave(Galaxy& galaxy, Ship& ship);
void disconnect(Galaxy& galaxy, Ship& ship);

} // namespace muster::empire
