// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/ending.h"
#include "models/games/empire/fight/pilots/captain.h"
#include "models/games/empire/fight/systems/systems.h"

// Where a captain flies, and what it does at planets. They are inline so that tactics.cpp can flatten each doctrine.

namespace muster::empire::tactic {

/// Where a ship leaves hyperspace, to have its shields up before beams can hurt it.
constexpr double dropOutDistance = 15'000;
constexpr double safeDistance = 30'000;

template<typename Test>
int nearestPlanet(const Situation& situation, const Test& suits)
{
    const std::vector<Planet>& planets = situation.state.planets;
    const auto away = [&](int planet) { return squaredDistance(situation.ship.at, planets[planet].plan->at); };
    int found = nobody;
    for (int planet = 0; planet < std::ssize(planets); ++planet)
        found = suits(planet) && (found == nobody || away(planet) < away(found)) ? planet : found;
    return found;
}

inline int planetToAssault(const Situation& situation)
{
    return nearestPlanet(situation, [&](int index) {
        const Planet& planet = situation.state.planets[index];
        return canHurt(situation.state, situation.ship, Fighters, planet)
            || canHurt(situation.state, situation.ship, Troops, planet);
    });
}

inline Order orbitIfNear(const Situation& situation, int planet)
{
    if (obstacleToOrbit(situation.state, situation.ship, planet) != Refusal::None)
        return {};
    return {.verb = Verb::Orbit, .first = logged(situation.state.planets[planet].plan->number), .target = planet};
}

inline Order flyToPlanet(const Situation& situation, int planet)
{
    return situation.approach(situation.state.planets[planet].plan->at, 1500, orbitReach / 2);
}

inline Order maintenanceOrder(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.isInMaintenance)
        return {Verb::Wait};
    if (ship.orbit == nobody || ship.damage < 10)
        return {};
    const Planet& planet = situation.state.planets[ship.orbit];
    const int password = planet.owner == ship.side() ? planet.plan->password : 0;
    const bool isOffered = obstacleToMaintenance(situation.state, ship, password) == Refusal::None;
    return {.verb = isOffered ? Verb::Maintain : Verb::None, .password = password};
}

inline Order runIfThreatened(const Situation& situation)
{
    if (!situation.hasEnemyWithin(safeDistance))
        return situation.stop();
    return situation.runFrom(situation.nearest->at, situation.topSpeed());
}

inline Order mindMines(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const Ship* target = situation.target;
    const double wary = blastRadius + ship.speed / speedPerUnit;
    const auto isThreat
        = [&](const Mine& mine) { return isNearer(ship.at, mine.at, wary) && situation.isHostile(mine); };
    // With the target at hand, the rules that follow stay at impulse by themselves.
    if (std::ranges::none_of(situation.state.mines, isThreat)
        || (target && !target->isInHyperspace() && situation.distance < dropOutDistance))
        return {};
    return situation.steer(target ? target->at - ship.at : ship.orderedCourse, fullImpulse);
}

inline Order closeIn(const Situation& situation)
{
    const Ship* target = situation.target;
    if (!target)
        return {};
    const Ship& ship = situation.ship;
    const Point offset = target->at - ship.at;
    // An enemy that attacks leaves hyperspace by itself, so only one that is getting away is chased.
    if (target->isInHyperspace() && target->orderedSpeed >= warpOne && dot(target->course, offset) > 0
        && !ship.isCloaked()) {
        const double gain = std::clamp(situation.distance - 3000, 0.0, situation.topSpeed());
        return situation.steer(offset, std::min(situation.topSpeed(), target->speed + gain));
    }
    const double distance = situation.conduct.distance;
    if (situation.distance <= distance)
        return situation.stop();
    return situation.distance < dropOutDistance
        ? situation.steer(offset, fullImpulse)
        : situation.approach(target->at, std::max(dropOutDistance, distance), 0);
}

inline Order keepDistance(const Situation& situation)
{
    if (situation.target && situation.distance < situation.conduct.distance - 1000)
        return situation.runFrom(situation.target->at, fullImpulse);
    return closeIn(situation);
}

inline Order search(const Situation& situation)
{
    const Ship* mark = situation.nearestMark();
    return mark ? situation.approach(mark->at, dropOutDistance, 0) : situation.stop();
}

inline Order run(const Situation& situation)
{
    if (!situation.nearest)
        return {};
    const Order order = situation.runFrom(situation.ship.at - situation.wayOut(), situation.topSpeed());
    return order.verb == Verb::Wait ? Order() : order;
}

inline Order leaveGame(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool leaves = situation.isScanning && !situation.state.setup.isMatch && !isHeldByTimer(situation.state, ship)
        && !ship.isDoomed() && !situation.hasEnemyWithin(safeDistance);
    return {leaves ? Verb::Exit : Verb::None};
}

inline Order maintain(const Situation& situation)
{
    return situation.hasEnemyWithin(safeDistance) ? Order() : maintenanceOrder(situation);
}

inline Order landForces(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.orbit == nobody)
        return {};
    for (const Item arm : {Fighters, Troops}) {
        if (canHurt(situation.state, ship, arm, situation.state.planets[ship.orbit]))
            return {arm == Troops ? Verb::SendTroops : Verb::SendFighters, logged(ship.stock[arm])};
    }
    return {};
}

inline Order orbitPlanet(const Situation& situation)
{
    const int planet = planetToAssault(situation);
    return planet == situation.ship.orbit ? Order() : orbitIfNear(situation, planet);
}

inline Order headForPlanet(const Situation& situation)
{
    const int planet = planetToAssault(situation);
    return planet == nobody ? Order() : flyToPlanet(situation, planet);
}

inline Order withdraw(const Situation& situation)
{
    const int source = situation.ship.ionSource;
    if (source == nobody)
        return {};
    return situation.runFrom(situation.state.planets[source].plan->at, fullImpulse);
}

inline Order resupply(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (state.planets.empty() || situation.hasEnemyWithin(safeDistance))
        return {};
    const auto isStocked = [&](int planet) { return holdsSupplies(state, state.planets[planet]); };
    const int planet = nearestPlanet(situation, [&](int index) {
        const PlanetPlan& plan = *state.planets[index].plan;
        const bool mends
            = plan.offersMaintenance && (ship.damage >= 50 || (ship.isInMaintenance && ship.orbit == index));
        return isNearer(ship.at, plan.at, 50'000) && (isStocked(index) || mends);
    });
    if (planet == nobody)
        return {};
    if (ship.orbit == planet && !isStocked(planet))
        return maintenanceOrder(situation).verb == Verb::Maintain ? maintenanceOrder(situation) : Order{Verb::Wait};
    const Order orbit = orbitIfNear(situation, planet);
    return orbit.verb == Verb::None ? flyToPlanet(situation, planet) : orbit;
}

inline Order guardLead(const Situation& situation)
{
    const State& state = situation.state;
    const bool isAhead = state.setup.timeLimit - state.now <= 180
        && situation.ship.stock[Gold] > bestScoreOf(state, opposite(situation.ship.side()));
    return isAhead ? runIfThreatened(situation) : Order();
}

inline Order holdTargetSector(const Situation& situation)
{
    const Sector sector = situation.state.target;
    const Ship* target = situation.target;
    if (target && sectorOf(target->at) == sector && sectorOf(situation.ship.at) == sector && !target->isInHyperspace())
        return {};
    return situation.approach(sector.centre(), 3000, 3000);
}

inline Order saveShip(const Situation& situation)
{
    if (situation.ship.damage <= 75)
        return {};
    const Order errand = resupply(situation);
    return errand.verb == Verb::None ? runIfThreatened(situation) : errand;
}

} // namespace muster::empire::tactic
