// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Orbits, assaults and ion cannons.

namespace muster::empire {

/// The planet of this number in the ship's sector, or nobody.
int planetNumbered(const State& state, const Ship& ship, int number);
Refusal obstacleToOrbit(const State& state, const Ship& ship, int planet);
void enterOrbit(State& state, Ship& ship, int planet);
/// Whether an arena's planet has anything to give.
bool holdsSupplies(const State& state, const Planet& planet);

Refusal obstacleToAssault(const State& state, const Ship& ship, Item arm, double number);
void assault(State& state, Ship& ship, Item arm, std::int64_t sent);
/// Whether all that the ship has of an arm could kill a defender or take the planet.
bool canHurt(const State& state, const Ship& ship, Item arm, const Planet& planet);

void fireIonCannon(const State& state, Ship& ship);

} // namespace muster::empire
