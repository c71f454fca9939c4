// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/events.h"

namespace muster::fleet {
namespace {

void showCount(Log& log, int piece, std::int64_t count)
{
    log.change(piece, 0, static_cast<double>(count));
    log.change(piece, Change::state, logged(count == 0 ? PieceState::Gone : PieceState::Fighting));
}

void operator+=(Firepower& sum, const Firepower& more)
{
    sum = {sum.shots + more.shots, sum.damage + more.damage, sum.soaked + more.soaked, sum.destroyed + more.destroyed};
}

/// One stack's shots at another, whose count `alive` follows.
Firepower logVolley(
    Log& log, const Setup& setup, const RoundRecord& record, int shooter, int target, std::int64_t& alive)
{
    const RoundRecord::Volley& volley = record.volleys[shooter * setup.lineup.size() + target];
    if (volley.shots == 0)
        return {};
    const int from = setup.ofStack(shooter).piece;
    const int to = setup.ofStack(target).piece;
    const auto shots = static_cast<double>(volley.shots);
    const Firepower fire{shots, shots * setup.lineup.blow(shooter, target).attack * setup.scale,
        volley.tally.soaked * setup.scale, static_cast<double>(volley.tally.destroyed)};
    if (setup.lineup.bounces(shooter, target))
        Events::add(log, BounceEvent{fire}, 2, from, to);
    else
        Events::add(log, VolleyEvent{fire}, 2, from, to);
    const std::int64_t left = alive - volley.tally.destroyed;
    for (const RoundRecord::Shot& shot : record.shots) {
        if (shot.shooter != shooter || shot.target != target)
            continue;
        const ShotEvent event{shot.unit + 1, shot.before.shield, shot.before.hull * setup.scale, shot.after.shield,
            shot.after.hull * setup.scale};
        Events::add(log, event, 3, from, to);
        alive -= shot.before.hull > 0 && shot.after.hull == 0 ? 1 : 0;
        showCount(log, to, alive);
    }
    alive = left;
    showCount(log, to, left);
    return fire;
}

} // namespace

void logEarlyLosses(Log& log, State& state)
{
    Amounts counts(state.setup.rows.size());
    state.countRows(counts);
    for (std::size_t index = 0; index < counts.size(); ++index) {
        if (const UnitRow& unit = state.setup.rows[index]; counts[index] < unit.count) {
            Events::add(log, StrikeEvent{static_cast<double>(unit.count - counts[index])}, 0, -1, unit.piece);
            showCount(log, unit.piece, counts[index]);
        }
    }
}

void fightAndLogRound(Log& log, State& state, const std::stop_token& stop)
{
    const Lineup& lineup = state.setup.lineup;
    const Amounts began(state.engine.alive().begin(), state.engine.alive().end());
    const RoundEvent round{static_cast<double>(state.engine.alive(Side::Attacker)),
        static_cast<double>(state.engine.alive(Side::Defender))};
    RoundRecord record;
    state.fightRound(stop, &record);

    log.setRound(state.engine.round());
    Events::add(log, round);
    Amounts alive = began;
    std::array<Firepower, 2> totals;
    for (int shooter = 0; shooter < lineup.size(); ++shooter) {
        if (began[shooter] == 0)
            continue;
        FireEvent fire{{{}, {static_cast<double>(began[shooter])}}};
        const std::size_t event = Events::add(log, fire, 1, state.setup.ofStack(shooter).piece);
        for (int target = 0; target < lineup.size(); ++target)
            fire += logVolley(log, state.setup, record, shooter, target, alive[target]);
        Events::amend(log, event, fire);
        totals[indexOf(lineup.sideOf(shooter))] += fire;
    }
    for (const Side side : bothSides)
        Events::add(log, TotalEvent{{totals[indexOf(side)], {side}}}, 1);
    MUSTER_ASSERT(std::ranges::equal(alive, state.engine.alive()));
}

} // namespace muster::fleet
