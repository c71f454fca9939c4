// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// The phaser, or in hyperspace the hyper-phaser, as it would fire now.
Beam beamOf(const Ship& ship, int spread);
Refusal obstacleToBeam(const State& state, const Ship& ship);
/// What the beam would do to a ship in its arc; nothing if it would not touch it.
std::optional<double> powerAgainst(const State& state, const Ship& shooter, const Beam& beam, const Ship& target);
/// Whether the beam passes through a ship that it would otherwise touch.
bool isSpared(const State& state, const Ship& shooter, const Ship& target);
void fireBeam(State& state, Ship& shooter, double bearing, int spread);

} // namespace muster::empire
