// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Scanners, locks, cloaks, nebulas and jamming.

namespace muster::empire {

bool isInNebula(const Galaxy& galaxy, Point at);
bool nebulaHides(const Galaxy& galaxy, Point one, Point other);
/// At any distance.
inline bool isVisible(const Galaxy& galaxy, const Ship& viewer, const Ship& other)
{
    const bool hasNebulas = galaxy.scenario.drawsNebulas || !galaxy.scenario.nebulas.empty();
    return other.isInPlay() && !other.isHidden() && !(hasNebulas && nebulaHides(galaxy, viewer.at, other.at));
}
inline bool sees(const Galaxy& galaxy, const Ship& viewer, const Ship& other)
{
    return isNearer(viewer.at, other.at, viewer.scanRange) && isVisible(galaxy, viewer, other);
}
/// Among the 15 nearest that it sees.
bool isListed(const Galaxy& galaxy, const Ship& viewer, const Ship& other);
bool showsOnLongScan(const Galaxy& galaxy, const Ship& viewer, const Ship& other);

/// No scan of a ship can succeed.
bool isBlind(const Galaxy& galaxy, const Ship& ship);
/// Rolls whether jamming spoils a scan that is not bound to fail.
bool scanIsGarbled(Ship& ship);
bool jammingBlocksLaunch(const Galaxy& galaxy, const Ship& ship);

void assignLetters(const Galaxy& galaxy, Ship& viewer);
/// The ship that a letter or "@" stands for. Classic drops a lock here if it has gone stale.
int shipLettered(const Galaxy& galaxy, Ship& viewer, int contact);
int letterOf(const Ship& viewer, int other);
void reviewLock(const Galaxy& galaxy, Ship& ship);
void reportScan(const Galaxy& galaxy, const Ship& ship, const Order& order);

void jam(Galaxy& galaxy, const Ship& launcher);
/// One tick of jamming and of the cloak.
void ageVeils(const Galaxy& galaxy, Ship& ship);
void leakBearing(Galaxy& galaxy, Ship& hidden);

} // namespace muster::empire
