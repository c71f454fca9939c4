// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

void orderHeading(Ship& ship, double heading);
/// Any speed but 0 leaves orbit.
void orderSpeed(Ship& ship, double speed);
/// At once, with all that entering hyperspace entails.
void setSpeed(const State& state, Ship& ship, double speed);
void halt(Ship& ship);

/// Turn, change speed, travel, and meet whatever is there.
void moveShip(State& state, Ship& ship);

} // namespace muster::empire
