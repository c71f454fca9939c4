// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/guesses.h"
#include "models/games/ogame/plan/raiding.h"
#include "models/games/ogame/plan/review.h"
#include "models/games/ogame/plan/timetable.h"
#include "models/plan/stock.h"
#include "models/text/names.h"

#include <set>

namespace muster::ogame {
namespace {

/// A plan does not say who owns a fleet, but two that fight at different levels cannot be one player's.
void warnOfAllies(const Plan& plan, Side side, Problems& problems)
{
    constexpr std::size_t mostFleets = 16;
    constexpr std::size_t mostPlayers = 5;
    std::size_t fleets = 0;
    std::set<std::pair<std::string, std::array<int, 3>>> players;
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (plan.groups[group].side != side)
            continue;
        if (++fleets == 2 && !settingsOf(plan)[keys::alliedCombat])
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("ogame",
                    "This universe has no allied combat, so only one fleet fights on a side. Remove the others.")});
        if (fleets == mostFleets + 1)
            problems.push_back({Severity::Breach, Place::force({group}),
                TR("ogame", "The game allows %1 fleets a side. Remove or merge some.").with(mostFleets)});
        const bool takesPart = plan.groups[group].fielded() > 0 || group == fleet::planetOf(plan);
        if (takesPart && players.emplace(folded(ownerOf(plan, group)), classesOf(plan, group).levels()).second
            && players.size() == mostPlayers + 1)
            problems.push_back({Severity::Breach, Place::force({group}, keys::weapons),
                TR("ogame",
                    "The game allows %1 players a side, and by its research or its owner this fleet belongs to one more. Remove it, or check those.")
                    .with(mostPlayers)});
    }
}

} // namespace

Problems problemsOf(const Plan& plan, const Setup& setup)
{
    Problems problems = fleet::problemsOf(plan, schema(), setup);
    for (const Side side : bothSides)
        warnOfAllies(plan, side, problems);
    for (const Timetable::Line& line : timetableOf(plan, setup).lines) {
        if (line.isRefused())
            problems.push_back({Severity::Breach, Place::force({line.group}, keys::joinsAfter),
                TR("ogame",
                    "It would delay the attack by more than 30 %, so the game will not let it join. Send it sooner or faster.")});
    }
    if (attacksLeft(plan) == 0)
        problems.push_back({Severity::Warning, Place::force({setup.planet}, keys::attacksToday),
            TR("ogame", "One more attack today breaks the bashing limit. Wait, or choose another target.")});
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (const Value::List unseen = partsLeftOut(plan.groups[group]); !unseen.empty()) {
            problems.push_back({Severity::Warning, Place::force({group}, keys::unknown),
                TR("ogame",
                    "The scan did not reveal: %1. Only what is entered fights, so the real odds may be far worse. Scan with more probes, or enter a guess.")
                    .with(findField(schema().groupFields, keys::unknown)->show(unseen))});
        }
    }
    return problems;
}

} // namespace muster::ogame
