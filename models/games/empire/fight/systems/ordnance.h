// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Launchers, and the torpedoes, missiles and decoys that come out of them.

namespace muster::empire {

/// What stops any launcher: its state, the cloak, its stock.
Refusal obstacleToLauncher(const Galaxy& galaxy, const Ship& ship, Item item);
void expend(const Galaxy& galaxy, Ship& ship, Item item);

/// For a torpedo or a missile. `target` may be nobody.
Refusal obstacleToLaunch(const Galaxy& galaxy, const Ship& ship, Item kind, int target, int charge);
void launch(Galaxy& galaxy, Ship& ship, Item kind, Ship& target, int charge);
/// What a launch that was refused does all the same, in classic.
void fumbleLaunch(Galaxy& galaxy, Ship& ship, int target, Refusal refusal);

Refusal obstacleToDecoy(const Galaxy& galaxy, const Ship& ship);
void addDecoy(Ship& ship);
void ageDecoys(const Galaxy& galaxy, Ship& ship);

/// One tick of what is inbound to a ship.
void flyInbound(const Galaxy& galaxy, Ship& target, Item kind);
void shakeOff(const Galaxy& galaxy, Ship& target, Item kind);
void disownProjectiles(Galaxy& galaxy, int owner);

} // namespace muster::empire
