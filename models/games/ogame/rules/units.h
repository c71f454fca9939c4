// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

namespace muster::ogame {

/// The game's own numbers for the units that its rules single out.
enum UnitId : std::uint16_t {
    SmallCargo = 202,
    LargeCargo = 203,
    LightFighter = 204,
    ColonyShip = 208,
    Recycler = 209,
    Probe = 210,
    Satellite = 212,
    Deathstar = 214,
    Crawler = 217,
    Reaper = 218,
    Pathfinder = 219,
    FirstDefence = 401,
    Interceptor = 502,
    Missile = 503,
};

/// The English name of each unit.
const std::map<int, std::string>& unitNames();

/// By the entry's id or its name. A unit of the player's own has a number above all others.
int unitId(const Entry& entry);

} // namespace muster::ogame
