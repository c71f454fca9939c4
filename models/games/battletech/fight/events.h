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
enum class Action : std::uint8_t { None, Attack, SensorLock, Brace };
enum class CriticalResult : std::uint8_t { Damaged, Destroyed, Exploded };
enum class InjuryCause : std::uint8_t { HeadHit, Knockdown, TorsoLost, Explosion };

/// One weapon's part of an attack.
struct Volley
{
    MUSTER_VALUES((int, gun), (double, distance), (double, chance), (int, shots), (int, hits), (double, damage),
        (int, guard), (bool, streak))
};

struct RoundEvent : NoValues
{
    static EventKind kind() { return {"round", TR("battletech", "Rounds")}; }
};

struct ContactEvent
{
    static EventKind kind() { return {"contact", TR("battletech", "Contacts gained")}; }
    MUSTER_VALUES((double, distance), (bool, seen), (bool, wasSeen), (int, level), (int, roll), (double, sightLine),
        (double, sightRange), (double, sensorRange), (double, modifier))
};

struct ContactLostEvent : NoValues
{
    static EventKind kind() { return {"contactLost", TR("battletech", "Contacts lost")}; }
};

/// A whole activation: `deed` is what followed the move, and `other` its target.
struct MoveEvent
{
    static EventKind kind() { return {"move", TR("battletech", "Moves")}; }
    MUSTER_VALUES(
        (Action, deed), (int, other), (double, damage), (Gait, gait), (double, metres), (int, pips), (bool, stoodUp))
};

struct AttackEvent
{
    static EventKind kind() { return {"attack", TR("battletech", "Attacks")}; }
    MUSTER_VALUES((double, damage), (double, distance), (Quadrant, quadrant), (bool, called), (bool, precise))
};

struct VolleyEvent : Volley
{
    static EventKind kind() { return {"volley", TR("battletech", "Weapons fired")}; }
    template<typename Self, typename Visit>
    static void forEachValue(Self& self, Visit visit)
    {
        Volley::forEachValue(self, visit);
        for (const Option<Cause>& cause : causeOptions)
            visit(cause.id.c_str(), self.modifiers[ordinal(cause.value)]);
    }

    Modifiers modifiers{};
};

struct HitEvent
{
    static EventKind kind() { return {"hit", TR("battletech", "Hits by location")}; }
    MUSTER_VALUES(
        (int, location), (bool, rear), (int, hits), (double, damage), (double, armorLeft), (double, structureLeft))
};

struct CriticalEvent
{
    static EventKind kind() { return {"critical", TR("battletech", "Critical hits")}; }
    MUSTER_VALUES((int, item), (CriticalResult, result))
};

struct PartLostEvent
{
    static EventKind kind() { return {"locationLost", TR("battletech", "Locations lost")}; }
    MUSTER_VALUES((int, location))
};

struct InjuryEvent
{
    static EventKind kind() { return {"injury", TR("battletech", "Injuries")}; }
    MUSTER_VALUES((InjuryCause, cause), (int, injuries), (double, health))
};

struct MarkedEvent
{
    static EventKind kind() { return {"marked", TR("battletech", "Marks left by hits")}; }
    MUSTER_VALUES((int, gun))
};

struct UnsteadyEvent
{
    static EventKind kind() { return {"unsteady", TR("battletech", "Mechs made unsteady")}; }
    MUSTER_VALUES((double, percent))
};

struct FallEvent : NoValues
{
    static EventKind kind() { return {"knockdown", TR("battletech", "Knockdowns")}; }
};

struct OverheatEvent
{
    static EventKind kind() { return {"overheat", TR("battletech", "Overheating")}; }
    MUSTER_VALUES((double, heat), (double, damage))
};

struct ShutDownEvent
{
    static EventKind kind() { return {"shutdown", TR("battletech", "Shutdowns")}; }
    MUSTER_VALUES((double, heat))
};

struct SensorLockEvent
{
    static EventKind kind() { return {"sensorLock", TR("battletech", "Sensor Locks")}; }
    MUSTER_VALUES((double, distance))
};

struct OutEvent
{
    static EventKind kind() { return {"out", TR("battletech", "Units put out")}; }
    MUSTER_VALUES((Fate, fate))
};

using Events = EventList<RoundEvent, ContactEvent, ContactLostEvent, MoveEvent, AttackEvent, VolleyEvent, HitEvent,
    CriticalEvent, PartLostEvent, InjuryEvent, MarkedEvent, UnsteadyEvent, FallEvent, OverheatEvent, ShutDownEvent,
    SensorLockEvent, OutEvent>;

} // namespace muster::battletech
