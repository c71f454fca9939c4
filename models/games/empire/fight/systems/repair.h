// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

Refusal obstacleToMaintenance(const Galaxy& galaxy, const Ship& ship, int password);
void startMaintenance(const Galaxy& galaxy, Ship& ship);
/// At the start of a tick: ends maintenance that may not go on, and does classic's.
void superviseMaintenance(const Galaxy& galaxy, Ship& ship);
/// At the end of a tick: hull, phaser charge and systems.
void repair(const Galaxy& galaxy, Ship& ship);

} // namespace muster::empire
