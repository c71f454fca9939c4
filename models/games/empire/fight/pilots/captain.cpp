// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/captain.h"

#include "models/games/empire/fight/pilots/tactics.h"
#include "models/games/empire/fight/systems/commands.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/kills.h"

namespace muster::empire {
namespace {

/// What a macro can type within one second.
constexpr int mostCommandsAtOnce = 12;

void giveTimedOrders(State& state, Ship& ship)
{
    const std::vector<TimedOrder>& script = ship.plan->script;
    for (int& next = ship.mind.nextTimedOrder; next < std::ssize(script) && script[next].second <= state.now; ++next) {
        if (ship.isInPlay())
            command(state, ship, script[next].order);
    }
}

/// Returns whether a command was given.
bool consultDoctrine(State& state, Ship& ship)
{
    const Conduct& conduct = ship.plan->conduct;
    const bool retreats = ship.damage >= conduct.retreatAt && conduct.retreatAt < fatalDamage;
    const Doctrine doctrine = retreats ? Doctrine::Flee : conduct.doctrine;
    const DecisionList& list = listOf(doctrine);
    const Situation situation(state, ship, list.prey, !isBlind(state, ship) && !scanIsGarbled(ship));
    if (situation.nearest) {
        ship.mind.lastSeen = situation.nearest->at;
        ship.mind.lastSeenAt = state.now;
    }
    int rule = 0;
    for (const Tactic tactic : list.tactics) {
        Order order = follow(tactic, situation);
        ++rule;
        if (order.verb == Verb::None)
            continue;
        if (order.verb == Verb::FirePhaser && conduct.aimError > 0)
            order.first = std::round(asBearing(order.first + conduct.aimError * (2 * ship.dice.fraction() - 1)));
        return order.verb != Verb::Wait && command(state, ship, order, {doctrine, rule});
    }
    return false;
}

} // namespace

void giveOrders(State& state, Ship& ship, int slot)
{
    const ShipPlan& plan = *ship.plan;
    giveTimedOrders(state, ship);
    if (plan.hangsUpAt == state.now)
        disconnect(state, ship);
    if (state.now < ship.mind.wakesAt || plan.conduct.doctrine == Doctrine::Commands)
        return;
    // With nothing to do, a captain looks again after the ship's next move or the next tick.
    ship.mind.wakesAt = 1 + std::min(state.nextMoveOf(slot), state.nextTickAt);
    const int most = plan.conduct.reaction == 0 ? mostCommandsAtOnce : 1;
    for (int given = 0; given < most && ship.isInPlay() && (state.edition.wrecksCanFight || !ship.isDoomed());
         ++given) {
        if (!consultDoctrine(state, ship))
            break;
        ship.mind.wakesAt = state.now + plan.conduct.reaction;
    }
}

} // namespace muster::empire
