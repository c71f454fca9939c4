// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/situation.h"

// The rules of a doctrine that use weapons and countermeasures. maxims.cpp has their words.

namespace muster::empire::gunnery {

Order raiseShields(const Outlook& outlook);
Order fireAtTarget(const Outlook& outlook);
Order fireBlind(const Outlook& outlook);
Order launchTorpedo(const Outlook& outlook);
Order launchMissile(const Outlook& outlook);
Order launchDecoy(const Outlook& outlook);
Order zipMines(const Outlook& outlook);
Order layMine(const Outlook& outlook);
Order jamPursuer(const Outlook& outlook);
Order feedCloak(const Outlook& outlook);
Order cloak(const Outlook& outlook);
Order decloak(const Outlook& outlook);

} // namespace muster::empire::gunnery
