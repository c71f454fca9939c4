// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

Refusal obstacleToMaintenance(const State& state, const Ship& ship, int password);
void startMaintenance(const State& state, Ship& ship);
/// At the start of a tick: ends maintenance that may not go on, and does classic's.
void superviseMaintenance(const State& state, Ship& ship);
/// At the end of a tick: hull, phaser charge and systems.
void repair(const State& state, Ship& ship);

} // namespace muster::empire
