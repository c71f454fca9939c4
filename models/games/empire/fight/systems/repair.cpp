// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/repair.h"

#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {
namespace {

constexpr double hullByMaintenance = 3;

std::int64_t maintenanceFee(const State& state, const PlanetPlan& planet)
{
    if (state.edition.isMatch)
        return 0;
    return isInSectorZero(planet.at) && planet.number <= 2 ? 2500 : 200;
}

void restoreDrive(Ship& ship)
{
    ship.warpRating = ship.type().warp;
    ship.strain = 0;
}

void finishMaintenance(const State& state, Ship& ship)
{
    ship.isInMaintenance = false;
    state.notice(Notice::MaintenanceDone, ship.index);
}

/// Returns the points that are left over.
int spendPoints(const State& state, Ship& ship, System system, int points)
{
    const int spent = std::min(points, ship.outage[system]);
    ship.outage[system] -= spent;
    if (spent > 0 && ship.outage[system] == 0)
        state.notice(Notice::SystemMended, ship.index, nobody, system);
    return points - spent;
}

void repairByPoints(const State& state, Ship& ship, int effort)
{
    // The tick's upkeep has made the shield's first step.
    for (int step = 1; step < effort; ++step)
        mendShield(state, ship);
    for (const System system : allSystems)
        effort = spendPoints(state, ship, system, effort);
    if (!ship.isInMaintenance || effort == 0)
        return;
    restoreDrive(ship);
    if (ship.damage == 0 && ship.shield.state != Shield::State::Broken)
        finishMaintenance(state, ship);
}

} // namespace

Refusal obstacleToMaintenance(const State& state, const Ship& ship, int password)
{
    if (ship.orbit == nobody)
        return Refusal::NotInOrbit;
    const Planet& planet = state.planets[ship.orbit];
    if (state.edition.isMatch ? !planet.plan->offersMaintenance : planet.stock[Men] < 25'000)
        return Refusal::NoMaintenance;
    if (planet.plan->password != 0 && planet.plan->password != password)
        return Refusal::WrongPassword;
    if (isHeldByTimer(state, ship))
        return Refusal::InCombat;
    const bool canPay = ship.plan->standing.cash + ship.record.cash >= maintenanceFee(state, *planet.plan);
    return canPay ? Refusal::None : Refusal::NoCash;
}

void startMaintenance(const State& state, Ship& ship)
{
    ship.record.cash -= maintenanceFee(state, *state.planets[ship.orbit].plan);
    ship.isInMaintenance = true;
}

void superviseMaintenance(const State& state, Ship& ship)
{
    if (!ship.isInMaintenance)
        return;
    if (ship.orbit == nobody || isHeldByTimer(state, ship)) {
        ship.isInMaintenance = false;
        state.notice(Notice::MaintenanceCancelled, ship.index);
        return;
    }
    if (state.edition.damagesByLocation)
        return;
    ship.damage = std::max(0.0, ship.damage - hullByMaintenance);
    if (ship.damage >= 6)
        return;
    ship.damage = 0;
    ship.phaserCharge = fullPhaserCharge;
    ship.shield = {ship.shield.mark};
    restoreDrive(ship);
    for (const System system : allSystems)
        ship.outage[system] = system == Cloak ? ship.outage[system] : 0;
    finishMaintenance(state, ship);
}

void repair(const State& state, Ship& ship)
{
    const bool isInDock = ship.isInMaintenance && state.edition.damagesByLocation;
    const int pace = ship.has(DamageControl) ? 2 : 1;
    ship.damage = std::max(0.0, ship.damage - (isInDock ? hullByMaintenance : pace * state.bbs.repairRate / 100.0));
    chargePhaser(state, ship);
    if (state.edition.damagesByLocation) {
        repairByPoints(state, ship, isInDock ? 5 : pace);
        return;
    }
    for (const System system : allSystems)
        spendPoints(state, ship, system, 1);
}

} // namespace muster::empire
