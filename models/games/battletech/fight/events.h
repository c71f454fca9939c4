// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"
#include "models/presentation/events.h"

namespace muster::battletech {

/// A round holds activations, which hold actions such as an attack, which holds volleys and what they do.
constexpr int activationDepth = 1;
constexpr int actionDepth = 2;
constexpr int volleyDepth = 3;
constexpr int harmDepth = 4;

enum class Gait : std::uint8_t { Still, Walk, Jump, Sprint, Restart };
enum class Action : std::uint8_t { None, Attack, SensorLock, Brace, Melee, FromAbove, Barrage, Ping };
enum class CriticalResult : std::uint8_t { Damaged, Destroyed, Exploded };
enum class InjuryCause : std::uint8_t { HeadHit, Knockdown, TorsoLost, Explosion };

/// In place of a gun's number.
constexpr int meleeGun = -1;
constexpr int dropGun = -2;

/// One weapon's part of an attack.
struct Volley
{
    MUSTER_VALUES((int, gun), (double, distance), (double, chance), (int, shots), (int, hits), (double, damage),
        (int, guard), (bool, streak))
};

MUSTER_EVENT_WITH(RoundEvent, "round", TR("battletech", "Rounds"), NoValues);
MUSTER_EVENT(ContactEvent, "contact", TR("battletech", "Contacts gained"), (double, distance), (bool, seen),
    (bool, wasSeen), (int, level), (int, roll), (double, sightLine), (double, sightRange), (double, sensorRange),
    (double, modifier));
MUSTER_EVENT_WITH(ContactLostEvent, "contactLost", TR("battletech", "Contacts lost"), NoValues);

/// A whole activation: `deed` is what followed the move, and `other` its target.
MUSTER_EVENT(MoveEvent, "move", TR("battletech", "Moves"), (Action, deed), (int, other), (double, damage), (Gait, gait),
    (double, metres), (int, pips), (bool, stoodUp), (bool, firedFirst));
MUSTER_EVENT(AttackEvent, "attack", TR("battletech", "Attacks"), (double, damage), (double, distance),
    (Quadrant, quadrant), (bool, called), (bool, precise), (Action, deed));

struct VolleyEvent : Volley
{
    static EventKind kind() { return {"volley", TR("battletech", "Weapons fired")}; }
    static void forEachValue(auto& self, auto visit)
    {
        Volley::forEachValue(self, visit);
        for (const Option<Cause>& cause : causeOptions)
            visit(cause.id.c_str(), self.modifiers[ordinal(cause.value)]);
    }

    Modifiers modifiers{};
};

MUSTER_EVENT(HitEvent, "hit", TR("battletech", "Hits by location"), (int, location), (bool, rear), (int, hits),
    (double, damage), (double, armorLeft), (double, structureLeft));
MUSTER_EVENT(CriticalEvent, "critical", TR("battletech", "Critical hits"), (int, item), (CriticalResult, result));
MUSTER_EVENT(PartLostEvent, "locationLost", TR("battletech", "Locations lost"), (int, location));
MUSTER_EVENT(
    InjuryEvent, "injury", TR("battletech", "Injuries"), (InjuryCause, cause), (int, injuries), (double, health));
MUSTER_EVENT(MarkedEvent, "marked", TR("battletech", "Marks left by hits"), (int, gun));
MUSTER_EVENT(UnsteadyEvent, "unsteady", TR("battletech", "Mechs made unsteady"), (double, percent));
MUSTER_EVENT_WITH(FallEvent, "knockdown", TR("battletech", "Knockdowns"), NoValues);
MUSTER_EVENT(OverheatEvent, "overheat", TR("battletech", "Overheating"), (double, heat), (double, damage));
MUSTER_EVENT(ShutDownEvent, "shutdown", TR("battletech", "Shutdowns"), (double, heat));
MUSTER_EVENT(VentEvent, "vent", TR("battletech", "Coolant vented"), (double, heat));
MUSTER_EVENT(SensorLockEvent, "sensorLock", TR("battletech", "Sensor Locks"), (double, distance));
MUSTER_EVENT(OutEvent, "out", TR("battletech", "Units put out"), (Fate, fate));

using Events = EventList<RoundEvent, ContactEvent, ContactLostEvent, MoveEvent, AttackEvent, VolleyEvent, HitEvent,
    CriticalEvent, PartLostEvent, InjuryEvent, MarkedEvent, UnsteadyEvent, FallEvent, OverheatEvent, ShutDownEvent,
    SensorLockEvent, OutEvent, VentEvent>;

} // namespace muster::battletech
