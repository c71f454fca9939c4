// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/helm.h"

#include "models/games/empire/fight/ending.h"
#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/planets.h"
#include "models/games/empire/fight/systems/repair.h"

namespace muster::empire::helm {
namespace {

/// Where a ship leaves hyperspace, to have its shields up before the beams bite.
constexpr double dropOutDistance = 15'000;
constexpr double safeDistance = 30'000;

template<typename Test>
int nearestPlanet(const Outlook& outlook, const Test& suits)
{
    const std::vector<Planet>& planets = outlook.galaxy.planets;
    const auto away = [&](int planet) { return squaredDistance(outlook.ship.at, planets[planet].plan->at); };
    int found = nobody;
    for (int planet = 0; planet < std::ssize(planets); ++planet)
        found = suits(planet) && (found == nobody || away(planet) < away(found)) ? planet : found;
    return found;
}

int prizeOf(const Outlook& outlook)
{
    return nearestPlanet(outlook, [&](int index) {
        const Planet& planet = outlook.galaxy.planets[index];
        return canHurt(outlook.galaxy, outlook.ship, Fighters, planet)
            || canHurt(outlook.galaxy, outlook.ship, Troops, planet);
    });
}

Order orbitIfNear(const Outlook& outlook, int planet)
{
    if (obstacleToOrbit(outlook.galaxy, outlook.ship, planet) != Refusal::None)
        return {};
    return {.verb = Verb::Orbit, .first = logged(outlook.galaxy.planets[planet].plan->number), .target = planet};
}

Order flyToPlanet(const Outlook& outlook, int planet)
{
    return outlook.approach(outlook.galaxy.planets[planet].plan->at, 1500, orbitReach / 2);
}

Order maintenanceOrder(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    if (ship.isInMaintenance)
        return {Verb::Wait};
    if (ship.orbit == nobody || ship.damage < 10)
        return {};
    const Planet& planet = outlook.galaxy.planets[ship.orbit];
    const int password = planet.owner == ship.side() ? planet.plan->password : 0;
    const bool isOffered = obstacleToMaintenance(outlook.galaxy, ship, password) == Refusal::None;
    return {.verb = isOffered ? Verb::Maintain : Verb::None, .password = password};
}

Order runIfThreatened(const Outlook& outlook)
{
    if (!outlook.hasEnemyWithin(safeDistance))
        return outlook.stop();
    return outlook.runFrom(outlook.nearest->at, outlook.topSpeed());
}

} // namespace

Order mindMines(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const Ship* target = outlook.target;
    const double wary = blastRadius + ship.speed / speedPerUnit;
    const auto isMenace = [&](const Mine& mine) { return isNearer(ship.at, mine.at, wary) && outlook.isHostile(mine); };
    // With the target at hand, the rules that follow stay at impulse by themselves.
    if (std::ranges::none_of(outlook.galaxy.mines, isMenace)
        || (target && !target->isInHyperspace() && outlook.distance < dropOutDistance))
        return {};
    return outlook.steer(target ? target->at - ship.at : ship.orderedCourse, fullImpulse);
}

Order closeIn(const Outlook& outlook)
{
    const Ship* target = outlook.target;
    if (!target)
        return {};
    const Ship& ship = outlook.ship;
    const Point offset = target->at - ship.at;
    // An enemy that is bent on the fight comes out of hyperspace by itself, so only one that is getting away is chased.
    if (target->isInHyperspace() && target->orderedSpeed >= warpOne && dot(target->course, offset) > 0
        && !ship.isCloaked()) {
        const double gain = std::clamp(outlook.distance - 3000, 0.0, outlook.topSpeed());
        return outlook.steer(offset, std::min(outlook.topSpeed(), target->speed + gain));
    }
    const double distance = outlook.conduct.distance;
    if (outlook.distance <= distance)
        return outlook.stop();
    return outlook.distance < dropOutDistance ? outlook.steer(offset, fullImpulse)
                                              : outlook.approach(target->at, std::max(dropOutDistance, distance), 0);
}

Order keepDistance(const Outlook& outlook)
{
    if (outlook.target && outlook.distance < outlook.conduct.distance - 1000)
        return outlook.runFrom(outlook.target->at, fullImpulse);
    return closeIn(outlook);
}

Order search(const Outlook& outlook)
{
    const Ship* mark = outlook.nearestMark();
    return mark ? outlook.approach(mark->at, dropOutDistance, 0) : outlook.stop();
}

Order run(const Outlook& outlook)
{
    if (!outlook.nearest)
        return {};
    const Order order = outlook.runFrom(outlook.nearest->at, outlook.topSpeed());
    return order.verb == Verb::Wait ? Order() : order;
}

Order leaveGame(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const bool leaves = outlook.isScanning && !outlook.galaxy.scenario.isMatch && !isHeldByTimer(outlook.galaxy, ship)
        && !ship.isDoomed() && !outlook.hasEnemyWithin(safeDistance);
    return {leaves ? Verb::Exit : Verb::None};
}

Order maintain(const Outlook& outlook)
{
    return outlook.hasEnemyWithin(safeDistance) ? Order() : maintenanceOrder(outlook);
}

Order landForces(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    if (ship.orbit == nobody)
        return {};
    for (const Item arm : {Fighters, Troops}) {
        if (canHurt(outlook.galaxy, ship, arm, outlook.galaxy.planets[ship.orbit]))
            return {arm == Troops ? Verb::SendTroops : Verb::SendFighters, logged(ship.stock[arm])};
    }
    return {};
}

Order orbitPrize(const Outlook& outlook)
{
    const int prize = prizeOf(outlook);
    return prize == outlook.ship.orbit ? Order() : orbitIfNear(outlook, prize);
}

Order headForPrize(const Outlook& outlook)
{
    const int prize = prizeOf(outlook);
    return prize == nobody ? Order() : flyToPlanet(outlook, prize);
}

Order withdraw(const Outlook& outlook)
{
    const int source = outlook.ship.ionSource;
    if (source == nobody)
        return {};
    return outlook.runFrom(outlook.galaxy.planets[source].plan->at, fullImpulse);
}

Order resupply(const Outlook& outlook)
{
    const Galaxy& galaxy = outlook.galaxy;
    const Ship& ship = outlook.ship;
    if (galaxy.planets.empty() || outlook.hasEnemyWithin(safeDistance))
        return {};
    const auto isStocked = [&](int planet) { return holdsSupplies(galaxy, galaxy.planets[planet]); };
    const int planet = nearestPlanet(outlook, [&](int index) {
        const PlanetPlan& plan = *galaxy.planets[index].plan;
        const bool mends
            = plan.offersMaintenance && (ship.damage >= 50 || (ship.isInMaintenance && ship.orbit == index));
        return isNearer(ship.at, plan.at, 50'000) && (isStocked(index) || mends);
    });
    if (planet == nobody)
        return {};
    if (ship.orbit == planet && !isStocked(planet))
        return maintenanceOrder(outlook).verb == Verb::Maintain ? maintenanceOrder(outlook) : Order{Verb::Wait};
    const Order orbit = orbitIfNear(outlook, planet);
    return orbit.verb == Verb::None ? flyToPlanet(outlook, planet) : orbit;
}

Order guardLead(const Outlook& outlook)
{
    const Galaxy& galaxy = outlook.galaxy;
    const bool isAhead = galaxy.scenario.timeLimit - galaxy.now <= 180
        && outlook.ship.stock[Gold] > bestScoreOf(galaxy, opposite(outlook.ship.side()));
    return isAhead ? runIfThreatened(outlook) : Order();
}

Order holdTargetSector(const Outlook& outlook)
{
    const Sector sector = outlook.galaxy.target;
    const Ship* target = outlook.target;
    if (target && sectorOf(target->at) == sector && sectorOf(outlook.ship.at) == sector && !target->isInHyperspace())
        return {};
    return outlook.approach(sector.centre(), 3000, 3000);
}

Order saveShip(const Outlook& outlook)
{
    if (outlook.ship.damage <= 75)
        return {};
    const Order errand = resupply(outlook);
    return errand.verb == Verb::None ? runIfThreatened(outlook) : errand;
}

} // namespace muster::empire::helm
