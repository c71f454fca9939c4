// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Scanners, locks, cloaks, nebulas and jamming.

namespace muster::empire {

bool isInNebula(const State& state, Point at);
bool nebulaHides(const State& state, Point one, Point other);
/// At any distance.
inline bool isVisible(const State& state, const Ship& viewer, const Ship& other)
{
    const bool hasNebulas = state.setup.drawsNebulas || !state.setup.nebulas.empty();
    return other.isInPlay() && !other.isHidden() && !(hasNebulas && nebulaHides(state, viewer.at, other.at));
}
inline bool sees(const State& state, const Ship& viewer, const Ship& other)
{
    return isNearer(viewer.at, other.at, viewer.scanRange) && isVisible(state, viewer, other);
}
/// Among the 15 nearest that it sees.
bool isListed(const State& state, const Ship& viewer, const Ship& other);
bool showsOnLongScan(const State& state, const Ship& viewer, const Ship& other);

/// No scan of a ship can succeed.
bool isBlind(const State& state, const Ship& ship);
/// Rolls whether jamming spoils a scan that is not bound to fail.
bool scanIsGarbled(Ship& ship);
bool jammingBlocksLaunch(const State& state, const Ship& ship);

void assignLetters(const State& state, Ship& viewer);
/// The ship that a letter or "@" stands for. Classic drops a lock here if it has gone stale.
int shipLettered(const State& state, Ship& viewer, int contact);
int letterOf(const Ship& viewer, int other);
void reviewLock(const State& state, Ship& ship);
void reportScan(const State& state, const Ship& ship, const Order& order);

void jam(State& state, const Ship& launcher);
/// One tick of jamming and of the cloak.
void ageJammingAndCloak(const State& state, Ship& ship);
void leakBearing(State& state, Ship& hidden);

} // namespace muster::empire
