// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/fight/prepared.h"
#include "models/presentation/events.h"

namespace muster::combine {

namespace events {

MUSTER_EVENT(Round, "round", TR("combine", "Rounds"), (int, range), (int, minutes));
MUSTER_EVENT_WITH(Attack, "attack", TR("combine", "Attacks"), NoValues);
MUSTER_EVENT(Volley, "volley", TR("combine", "Volleys"), (int, shots), (int, damagingShots), (int, damage), (int, xp));
struct HitRoll
{
    MUSTER_VALUES((int, gun), (int, range), (double, needed), (double, rolled))
};
struct HitDamage
{
    MUSTER_VALUES(
        (bool, critical), (int, damageRoll), (int, damage), (int, shieldLost), (int, poolLost), (int, poolLeft))
};
MUSTER_EVENT_WITH(Miss, "miss", TR("combine", "Misses"), HitRoll);
using HitValues = Parts<HitRoll, HitDamage>;
MUSTER_EVENT_WITH(Hit, "hit", TR("combine", "Hits"), HitValues);
MUSTER_EVENT(Wasted, "wasted", TR("combine", "Shots with no target"), (int, gun), (int, shots));
MUSTER_EVENT(Down, "down", TR("combine", "Units put out"), (Status, status));
MUSTER_EVENT_WITH(Exposed, "exposed", TR("combine", "Leaders exposed"), NoValues);
MUSTER_EVENT(Recovery, "recovery", TR("combine", "Recovery"), (int, shield), (int, hp), (int, ionic));

} // namespace events

using Events = EventList<events::Round, events::Attack, events::Volley, events::Miss, events::Hit, events::Wasted,
    events::Down, events::Exposed, events::Recovery>;

/// Every piece has all of these, even one without a shield or ionic capacity.
enum GaugeIndex : std::uint8_t { HealthGauge, ShieldGauge, IonicGauge, GaugeCount };

} // namespace muster::combine
