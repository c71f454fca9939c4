// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/fight/state.h"
#include "models/presentation/events.h"

namespace muster::planets4 {

/// `base` and `enemy` are places in the plan. The pieces are the rows that field anything, in plan order.
namespace events {

struct TwoBases
{
    MUSTER_VALUES((int, base), (int, enemy))
};
struct Taken
{
    MUSTER_VALUES((int, base), (int, unitKind), (std::int64_t, count), (std::int64_t, found))
};

struct SitOut
{
    static EventKind kind() { return {"sitOut", TR("planets4", "New bases")}; }
    MUSTER_VALUES((int, base))
};
struct Draft
{
    static EventKind kind() { return {"draft", TR("planets4", "The Borg draft")}; }
    MUSTER_VALUES((int, base), (std::int64_t, drones))
};
struct Meeting : TwoBases
{
    static EventKind kind() { return {"meeting", TR("planets4", "Meetings")}; }
};
struct Skip : TwoBases
{
    static EventKind kind() { return {"skip", TR("planets4", "Meetings that lapse")}; }
};
struct Marshal
{
    static EventKind kind() { return {"marshal", TR("planets4", "Marshalling")}; }
    MUSTER_VALUES((int, base), (std::int64_t, army), (std::int64_t, garrison))
};
struct Marchers
{
    static EventKind kind() { return {"marchers", TR("planets4", "Who marches")}; }
    MUSTER_VALUES((int, base), (int, unitKind), (std::int64_t, marching), (std::int64_t, held))
};
struct Initiative
{
    static EventKind kind() { return {"initiative", TR("planets4", "Who attacks")}; }
    MUSTER_VALUES((int, base), (int, enemy), (planets4::Initiative::Reason, reason))
};
struct Block
{
    static EventKind kind() { return {"block", TR("planets4", "Blocked raids")}; }
    MUSTER_VALUES((int, base), (int, enemy), (std::int64_t, heads), (std::int64_t, enemyHeads))
};
struct RushBack
{
    static EventKind kind() { return {"rushBack", TR("planets4", "Rushing back")}; }
    MUSTER_VALUES((int, base), (std::int64_t, army))
};
struct Volley
{
    static EventKind kind() { return {"volley", TR("planets4", "Volleys")}; }
    MUSTER_VALUES((int, base), (bool, isReturn), (int, luck), (std::int64_t, killed))
};
struct Fire
{
    static EventKind kind() { return {"fire", TR("planets4", "Fire at each class")}; }
    // Written out because one key, "class", cannot name a member.
    template<typename Self, typename Visit>
    static void forEachValue(Self& self, Visit visit)
    {
        visit("base", self.base);
        visit("class", self.targetClass);
        Working::forEachValue(self.working, visit);
    }
    int base = 0;
    int targetClass = 0;
    struct Working
    {
        MUSTER_VALUES((double, fire), (std::int64_t, pool), (int, luck), (double, share))
    } working;
};
struct Losses
{
    static EventKind kind() { return {"losses", TR("planets4", "Losses")}; }
    MUSTER_VALUES((int, base), (int, unitKind), (std::int64_t, lost), (std::int64_t, lostRushing), (std::int64_t, left))
};
struct Strength
{
    static EventKind kind() { return {"strength", TR("planets4", "Strength tests")}; }
    MUSTER_VALUES((int, base), (int, enemy), (double, attack), (double, defence), (double, line))
};
struct Outcome
{
    static EventKind kind() { return {"outcome", TR("planets4", "Outcomes")}; }
    MUSTER_VALUES((int, base), (int, enemy), (Clash::Result, result))
};
struct Prisoners : Taken
{
    static EventKind kind() { return {"prisoners", TR("planets4", "Prisoners")}; }
};
struct Spoils : Taken
{
    static EventKind kind() { return {"spoils", TR("planets4", "Spoils")}; }
};
struct Abandon
{
    static EventKind kind() { return {"abandon", TR("planets4", "Abandoned bases")}; }
    MUSTER_VALUES((int, base))
};

using List = EventList<SitOut, Draft, Meeting, Skip, Marshal, Marchers, Initiative, Block, RushBack, Volley, Fire,
    Losses, Strength, Outcome, Prisoners, Spoils, Abandon>;

} // namespace events

using Events = events::List;

enum PieceState : std::uint8_t { Fighting, Dead, Captured, Deserted, SittingOut, PieceStateCount };

/// Who sits out, and the draft.
void logOpening(Log& log, const Setup& setup);
/// The meeting that the turn has just had.
void logMeeting(Log& log, const Setup& setup, const State& state, const Meeting& meeting);

} // namespace muster::planets4
