// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/situation.h"

// The rules of a doctrine that move the ship and deal with planets. maxims.cpp has their words.

namespace muster::empire::helm {

Order mindMines(const Situation& situation);
Order closeIn(const Situation& situation);
Order keepDistance(const Situation& situation);
Order search(const Situation& situation);
Order run(const Situation& situation);
Order leaveGame(const Situation& situation);
Order maintain(const Situation& situation);

Order landForces(const Situation& situation);
Order orbitPlanet(const Situation& situation);
Order headForPlanet(const Situation& situation);
Order withdraw(const Situation& situation);

Order resupply(const Situation& situation);
Order guardLead(const Situation& situation);
Order holdTargetSector(const Situation& situation);
Order saveShip(const Situation& situation);

} // namespace muster::empire::helm
