// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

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
    if (ship.hasOutage()) {
        for (const System system : allSystems)
            effort = spendPoints(state, ship, system, effort);
    }
    if (!ship.isInMaintenance || effort == 0)
        return;
    restoreDrive(ship);
    if (ship.damage == 0 && ship.shield.state != Shield::State::Broken)
        finishMaintenance(state, ship);
}

} // namespace

void loadPod(Ship& ship)
{
    --ship.stock[FluxPods];
    ++ship.record.spent[FluxPods];
    ship.flux = fullFlux;
}

bool pay(const State& state, Ship& ship, int cost, int reserve)
{
    if (!hasFlux(state, ship, cost + reserve))
        return false;
    if (ship.flux < cost + reserve) {
        loadPod(ship);
        state.notice(Notice::PodLoaded, ship.index);
    }
    ship.flux -= cost;
    return true;
}

void loadPodIfLow(const State& state, Ship& ship)
{
    if (state.edition.loadsPodsOnDemand || ship.flux >= 5000 || ship.stock[FluxPods] == 0)
        return;
    loadPod(ship);
    state.notice(Notice::PodLoaded, ship.index);
}

void keepShield(const State& state, Ship& ship)
{
    Shield& shield = ship.shield;
    mendShield(state, ship);
    if (!shield.isUp())
        return;
    const int cost = 100 * shield.mark;
    const int floor = state.edition.shieldFluxFloor;
    if (pay(state, ship, cost, floor > 0 ? floor - cost : 0)) {
        shield.charge = std::min(shield.capacity(), shield.charge + 3 * shield.mark);
    } else {
        shield = {shield.mark};
        state.notice(Notice::ShieldFailed, ship.index);
    }
}

void mendShield(const State& state, Ship& ship)
{
    if (ship.shield.state != Shield::State::Broken)
        return;
    ship.shield.mend();
    if (ship.shield.state == Shield::State::Down)
        state.notice(Notice::ShieldMended, ship.index);
}

void keepCloak(const State& state, Ship& ship)
{
    if (!ship.isCloaked() || pay(state, ship, state.bbs.cloakFlux))
        return;
    ship.cloakAge = Ship::uncloaked;
    state.notice(Notice::CloakFailed, ship.index);
}

void regainFlux(const State& state, Ship& ship)
{
    ship.flux = std::min(fullFlux, ship.flux + state.edition.fluxPerTick);
}

void chargePhaser(const State& state, Ship& ship)
{
    if (ship.phaserCharge < fullPhaserCharge && ship.works(Phaser) && pay(state, ship, 57, state.edition.fluxReserve))
        ship.phaserCharge = std::min(fullPhaserCharge, ship.phaserCharge + phaserRecharge(ship.phaserMark));
}

void dropShield(Ship& ship)
{
    if (ship.shield.isUp())
        ship.shield.state = Shield::State::Down;
}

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
    } else if (ship.hasOutage()) {
        for (const System system : allSystems)
            spendPoints(state, ship, system, 1);
    }
}

// Flattened, since most of its steps end at their first test. The rare and long ones are marked noinline.
[[gnu::flatten]] void tickShip(State& state, Ship& ship)
{
    const Edition& edition = state.edition;
    loadPodIfLow(state, ship);
    superviseMaintenance(state, ship);
    if (edition.reviewsLocks)
        reviewLock(state, ship);
    // Letters are only kept up where a command or the log needs them.
    if (ship.hasTimedOrdersLeft() || (state.recorder && ship.isPlayer()))
        assignLetters(state, ship);

    if (edition.wrecksCanFight || !ship.isDoomed()) {
        keepShield(state, ship);
        keepCloak(state, ship);
        // Nothing between here and classic's sixth step uses flux.
        regainFlux(state, ship);
    }
    ship.usedThisTick = {};
    ship.combatTicks = std::max(0, ship.combatTicks - 1);
    flyInbound(state, ship, Torpedoes);
    flyInbound(state, ship, Missiles);
    ageDecoys(state, ship);
    ageJammingAndCloak(state, ship);
    fireIonCannon(state, ship);
    if (ship.isDoomed())
        destroy(state, ship);
    else
        repair(state, ship);
}

} // namespace muster::empire
