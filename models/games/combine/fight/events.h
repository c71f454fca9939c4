// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/fight/prepared.h"
#include "models/presentation/events.h"

namespace muster::combine {

namespace events {

struct Round
{
    static EventKind kind() { return {"round", TR("combine", "Rounds")}; }
    MUSTER_VALUES((int, range), (int, minutes))
};
struct Attack : NoValues
{
    static EventKind kind() { return {"attack", TR("combine", "Attacks")}; }
};
struct Volley
{
    static EventKind kind() { return {"volley", TR("combine", "Volleys")}; }
    MUSTER_VALUES((int, shots), (int, damagingShots), (int, damage), (int, xp))
};
struct HitRoll
{
    MUSTER_VALUES((int, gun), (int, range), (double, needed), (double, rolled))
};
struct HitDamage
{
    MUSTER_VALUES(
        (bool, critical), (int, damageRoll), (int, damage), (int, shieldLost), (int, poolLost), (int, poolLeft))
};
struct Miss : HitRoll
{
    static EventKind kind() { return {"miss", TR("combine", "Misses")}; }
};
struct Hit : HitRoll, HitDamage
{
    static EventKind kind() { return {"hit", TR("combine", "Hits")}; }
    template<typename Self, typename Visit>
    static void forEachValue(Self& self, Visit visit)
    {
        HitRoll::forEachValue(self, visit);
        HitDamage::forEachValue(self, visit);
    }
};
struct Wasted
{
    static EventKind kind() { return {"wasted", TR("combine", "Shots with no target")}; }
    MUSTER_VALUES((int, gun), (int, shots))
};
struct Down
{
    static EventKind kind() { return {"down", TR("combine", "Units put out")}; }
    MUSTER_VALUES((Status, status))
};
struct Exposed : NoValues
{
    static EventKind kind() { return {"exposed", TR("combine", "Leaders exposed")}; }
};
struct Recovery
{
    static EventKind kind() { return {"recovery", TR("combine", "Recovery")}; }
    MUSTER_VALUES((int, shield), (int, hp), (int, ionic))
};

} // namespace events

using Events = EventList<events::Round, events::Attack, events::Volley, events::Miss, events::Hit, events::Wasted,
    events::Down, events::Exposed, events::Recovery>;

/// Every piece has all of these, even one without a shield or ionic capacity.
enum GaugeIndex : std::uint8_t { HealthGauge, ShieldGauge, IonicGauge, GaugeCount };

} // namespace muster::combine
