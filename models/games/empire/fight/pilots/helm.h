// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/situation.h"

// The rules of a doctrine that move the ship and deal with planets. maxims.cpp has their words.

namespace muster::empire::helm {

Order mindMines(const Outlook& outlook);
Order closeIn(const Outlook& outlook);
Order keepDistance(const Outlook& outlook);
Order search(const Outlook& outlook);
Order run(const Outlook& outlook);
Order leaveGame(const Outlook& outlook);
Order maintain(const Outlook& outlook);

Order landForces(const Outlook& outlook);
Order orbitPrize(const Outlook& outlook);
Order headForPrize(const Outlook& outlook);
Order withdraw(const Outlook& outlook);

Order resupply(const Outlook& outlook);
Order guardLead(const Outlook& outlook);
Order holdTargetSector(const Outlook& outlook);
Order saveShip(const Outlook& outlook);

} // namespace muster::empire::helm
