// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Launchers, and the torpedoes, missiles and decoys that come out of them.

namespace muster::empire {

/// What stops any launcher: its state, the cloak, its stock.
Refusal obstacleToLauncher(const State& state, const Ship& ship, Item item);
void expend(const State& state, Ship& ship, Item item);

/// For a torpedo or a missile. `target` may be nobody.
Refusal obstacleToLaunch(const State& state, const Ship& ship, Item kind, int target, int charge);
void launch(State& state, Ship& ship, Item kind, Ship& target, int charge);
/// What a launch that was refused does all the same, in classic.
void fumbleLaunch(State& state, Ship& ship, int target, Refusal refusal);

Refusal obstacleToDecoy(const State& state, const Ship& ship);
void addDecoy(Ship& ship);
void ageDecoys(const State& state, Ship& ship);

/// One tick of what is inbound to a ship.
void flyInbound(const State& state, Ship& target, Item kind);
void shakeOff(const State& state, Ship& target, Item kind);
void disownProjectiles(State& state, int owner);

} // namespace muster::empire
