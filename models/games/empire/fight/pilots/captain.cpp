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

void giveTimedOrders(Galaxy& galaxy, Ship& ship)
{
    const std::vector<TimedOrder>& script = ship.plan->script;
    for (int& next = ship.mind.nextTimedOrder; next < std::ssize(script) && script[next].second <= galaxy.now; ++next) {
        if (ship.isInPlay())
            command(galaxy, ship, script[next].order);
    }
}

/// Returns whether a command was given.
bool consultDoctrine(Galaxy& galaxy, Ship& ship)
{
    const Conduct& conduct = ship.plan->conduct;
    const bool retreats = ship.damage >= conduct.retreatAt && conduct.retreatAt < fatalDamage;
    const Doctrine doctrine = retreats ? Doctrine::Flee : conduct.doctrine;
    const DecisionList& list = listOf(doctrine);
    const Outlook outlook(galaxy, ship, list.prey, !isBlind(galaxy, ship) && !scanIsGarbled(ship));
    if (outlook.nearest) {
        ship.mind.lastSeen = outlook.nearest->at;
        ship.mind.lastSeenAt = galaxy.now;
    }
    int rule = 0;
    for (const Maxim maxim : list.maxims) {
        Order order = follow(maxim, outlook);
        ++rule;
        if (order.verb == Verb::None)
            continue;
        if (order.verb == Verb::FirePhaser && conduct.aimError > 0)
            order.first = std::round(asBearing(order.first + conduct.aimError * (2 * ship.dice.fraction() - 1)));
        return order.verb != Verb::Wait && command(galaxy, ship, order, {doctrine, rule});
    }
    return false;
}

} // namespace

void giveOrders(Galaxy& galaxy, Ship& ship, int slot)
{
    const ShipPlan& plan = *ship.plan;
    giveTimedOrders(galaxy, ship);
    if (plan.hangsUpAt == galaxy.now)
        disconnect(galaxy, ship);
    if (galaxy.now < ship.mind.wakesAt || plan.conduct.doctrine == Doctrine::Commands)
        return;
    // With nothing to do, a captain looks again after the ship's next move or the next tick.
    ship.mind.wakesAt = 1 + std::min(galaxy.nextMoveOf(slot), galaxy.nextTickAt);
    const int most = plan.conduct.reaction == 0 ? mostCommandsAtOnce : 1;
    for (int given = 0; given < most && ship.isInPlay() && (galaxy.edition.wrecksCanFight || !ship.isDoomed());
         ++given) {
        if (!consultDoctrine(galaxy, ship))
            break;
        ship.mind.wakesAt = galaxy.now + plan.conduct.reaction;
    }
}

} // namespace muster::empire
