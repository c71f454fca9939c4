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

MUSTER_EVENT(SitOut, "sitOut", TR("planets4", "New bases"), (int, base));
MUSTER_EVENT(Draft, "draft", TR("planets4", "The Borg draft"), (int, base), (std::int64_t, drones));
MUSTER_EVENT_WITH(Meeting, "meeting", TR("planets4", "Meetings"), TwoBases);
MUSTER_EVENT_WITH(Skip, "skip", TR("planets4", "Meetings that lapse"), TwoBases);
MUSTER_EVENT(
    Marshal, "marshal", TR("planets4", "Marshalling"), (int, base), (std::int64_t, army), (std::int64_t, garrison));
MUSTER_EVENT(Marchers, "marchers", TR("planets4", "Who marches"), (int, base), (int, unitKind),
    (std::int64_t, marching), (std::int64_t, held));
MUSTER_EVENT(Initiative, "initiative", TR("planets4", "Who attacks"), (int, base), (int, enemy),
    (planets4::Initiative::Reason, reason));
MUSTER_EVENT(Block, "block", TR("planets4", "Blocked raids"), (int, base), (int, enemy), (std::int64_t, heads),
    (std::int64_t, enemyHeads));
MUSTER_EVENT(RushBack, "rushBack", TR("planets4", "Rushing back"), (int, base), (std::int64_t, army));
MUSTER_EVENT(
    Volley, "volley", TR("planets4", "Volleys"), (int, base), (bool, isReturn), (int, luck), (std::int64_t, killed));
struct Fire
{
    static EventKind kind() { return {"fire", TR("planets4", "Fire at each class")}; }
    // Written out because one key, "class", cannot name a member.
    static void forEachValue(auto& self, auto visit)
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
MUSTER_EVENT(Losses, "losses", TR("planets4", "Losses"), (int, base), (int, unitKind), (std::int64_t, lost),
    (std::int64_t, lostRushing), (std::int64_t, left));
MUSTER_EVENT(Strength, "strength", TR("planets4", "Strength tests"), (int, base), (int, enemy), (double, attack),
    (double, defence), (double, line));
MUSTER_EVENT(Outcome, "outcome", TR("planets4", "Outcomes"), (int, base), (int, enemy), (Clash::Result, result));
MUSTER_EVENT_WITH(Prisoners, "prisoners", TR("planets4", "Prisoners"), Taken);
MUSTER_EVENT_WITH(Spoils, "spoils", TR("planets4", "Spoils"), Taken);
MUSTER_EVENT(Abandon, "abandon", TR("planets4", "Abandoned bases"), (int, base));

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
