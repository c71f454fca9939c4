// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/situation.h"

// The rules of a doctrine that use weapons and countermeasures. maxims.cpp has their words.

namespace muster::empire::gunnery {

Order raiseShields(const Situation& situation);
Order fireAtTarget(const Situation& situation);
Order fireBlind(const Situation& situation);
Order launchTorpedo(const Situation& situation);
Order launchMissile(const Situation& situation);
Order launchDecoy(const Situation& situation);
Order zipMines(const Situation& situation);
Order layMine(const Situation& situation);
Order jamPursuer(const Situation& situation);
Order feedCloak(const Situation& situation);
Order cloak(const Situation& situation);
Order decloak(const Situation& situation);

} // namespace muster::empire::gunnery
