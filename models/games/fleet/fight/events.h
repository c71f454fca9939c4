// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/state.h"
#include "models/presentation/events.h"

// The log of a fleet battle. A piece is a row, so the log's size depends on the rows and never on the units.

namespace muster::fleet {

/// What some shots came to.
struct Firepower
{
    MUSTER_VALUES((double, shots), (double, damage), (double, soaked), (double, destroyed))
};

struct Shooters
{
    MUSTER_VALUES((double, units))
};
struct Whose
{
    MUSTER_VALUES((Side, side))
};
using StackFire = Parts<Firepower, Shooters>;
using SideFire = Parts<Firepower, Whose>;

MUSTER_EVENT(RoundEvent, "round", TR("fleet", "Rounds"), (double, attackers), (double, defenders));
MUSTER_EVENT_WITH(FireEvent, "fire", TR("fleet", "Each stack's fire"), StackFire);
MUSTER_EVENT_WITH(VolleyEvent, "volley", TR("fleet", "Volleys"), Firepower);
MUSTER_EVENT_WITH(BounceEvent, "bounce", TR("fleet", "Volleys that bounce"), Firepower);

/// Units count from 1. Shields are as the engine keeps them, and hulls in the game's points.
MUSTER_EVENT(ShotEvent, "shot", TR("fleet", "Single shots"), (int, unit), (int, shieldBefore), (double, hullBefore),
    (int, shieldAfter), (double, hullAfter));

MUSTER_EVENT_WITH(TotalEvent, "total", TR("fleet", "Each side's totals"), SideFire);
MUSTER_EVENT(StrikeEvent, "strike", TR("fleet", "Losses before round 1"), (double, destroyed));

using Events = EventList<RoundEvent, FireEvent, VolleyEvent, BounceEvent, ShotEvent, TotalEvent, StrikeEvent>;

enum class PieceState : std::uint8_t { Fighting, Gone, Absent };

void logEarlyLosses(Log& log, State& state);
void fightAndLogRound(Log& log, State& state, const std::stop_token& stop);

} // namespace muster::fleet
