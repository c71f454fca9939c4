// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Flux, and the two systems that burn it every tick: shields and the cloak.

namespace muster::empire {

void loadPod(Ship& ship);
/// Whether `floor` flux is there, or a pod would be loaded to make it so.
bool hasFlux(const State& state, const Ship& ship, int floor);
/// Pays unless that would leave less than `reserve`.
bool pay(const State& state, Ship& ship, int cost, int reserve = 0);

void loadPodIfLow(const State& state, Ship& ship);
void keepShield(const State& state, Ship& ship);
void mendShield(const State& state, Ship& ship);
void keepCloak(const State& state, Ship& ship);
void regainFlux(const State& state, Ship& ship);
void chargePhaser(const State& state, Ship& ship);

/// A shield that is up goes down, and keeps its charge.
void dropShield(Ship& ship);

} // namespace muster::empire
