// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

#include "models/games/empire/rules/landing.h"

namespace muster::empire {
namespace {

constexpr std::array supplies{Torpedoes, Missiles, Mines, Decoys, Jammers, Zippers, FluxPods, Gold};

bool mayOwnMore(const State& state, const Ship& ship)
{
    return !state.edition.limitsPlanetsOwned
        || ship.plan->standing.planets + ship.record.captures < state.bbs.mostPlanets;
}

void takeSupplies(State& state, Ship& ship, Planet& planet)
{
    for (const Item item : supplies)
        ship.stock[item] += std::exchange(planet.stock[item], 0);
    if (std::exchange(planet.holdsBoosts, false)) {
        const auto boosted = [](int mark, int boost, int most) { return std::max(mark, std::min(mark + boost, most)); };
        ship.phaserMark = boosted(ship.phaserMark, planet.plan->phaserBoost, ship.type().maxPhaser);
        ship.shield.mark = boosted(ship.shield.mark, planet.plan->shieldBoost, ship.type().maxShield);
        ship.upgrades |= planet.plan->upgrades & ship.type().loadout;
        ship.scanRange = state.setup.scanRangeOf(*ship.plan, ship.upgrades);
    }
    state.noticeEffect(Notice::Supplied, ship.index, state.pieceOf(ship.orbit), ship.phaserMark, ship.shield.mark);
}

} // namespace

int planetNumbered(const State& state, const Ship& ship, int number)
{
    const auto found = std::ranges::find_if(state.planets, [&](const Planet& planet) {
        return planet.plan->number == number && sectorOf(planet.plan->at) == sectorOf(ship.at);
    });
    return found == state.planets.end() ? nobody : static_cast<int>(found - state.planets.begin());
}

Refusal obstacleToOrbit(const State& state, const Ship& ship, int planet)
{
    if (ship.isInHyperspace())
        return Refusal::InHyperspace;
    const bool isInReach = planet != nobody && distanceBetween(ship.at, state.planets[planet].plan->at) <= orbitReach;
    return isInReach ? Refusal::None : Refusal::NoPlanet;
}

void enterOrbit(State& state, Ship& ship, int planet)
{
    halt(ship);
    ship.orbit = planet;
    if (holdsSupplies(state, state.planets[planet]))
        takeSupplies(state, ship, state.planets[planet]);
}

bool holdsSupplies(const State& state, const Planet& planet)
{
    const PlanetPlan& plan = *planet.plan;
    const bool hasBoosts = planet.holdsBoosts && (plan.phaserBoost > 0 || plan.shieldBoost > 0 || plan.upgrades != 0);
    return state.edition.isMatch
        && (hasBoosts || std::ranges::any_of(supplies, [&](Item item) { return planet.stock[item] > 0; }));
}

Refusal obstacleToAssault(const State& state, const Ship& ship, Item arm, double number)
{
    if (state.edition.isMatch || (number == Order::all && !state.edition.takesAllForANumber))
        return Refusal::NotInEdition;
    if (!canLand(state.rules, ship.type(), arm))
        return Refusal::NotFitted;
    if (ship.isCloaked() || ship.isCloakFading)
        return Refusal::Cloaked;
    if (ship.orbit == nobody)
        return Refusal::NotInOrbit;
    if (state.planets[ship.orbit].owner == ship.side())
        return Refusal::OwnPlanet;
    return logged(ship.stock[arm]) < std::max(1.0, number) ? Refusal::NoStock : Refusal::None;
}

void assault(State& state, Ship& ship, Item arm, std::int64_t sent)
{
    Planet& planet = state.planets[ship.orbit];
    const Stock before = planet.stock;
    const LandingRolls rolls = LandingRolls::drawn(arm, ship.dice);
    const Landing landing = land(state.rules, arm, sent, planet.stock, rolls);
    ship.stock[arm] -= sent - landing.survivors;
    ship.record.spent[arm] += sent - landing.survivors;
    const bool isTaken = landing.takesPlanet && mayOwnMore(state, ship);
    if (isTaken) {
        planet.owner = ship.side();
        ++ship.record.captures;
    }
    startTimer(state, ship);
    ship.ionSource = planet.stock[IonCannons] > 0 && !isTaken ? ship.orbit : nobody;
    ship.ionSector = sectorOf(ship.at);
    state.mayBeOver = true;
    state.noteEffect(events::Landed{arm, sent, landing.survivors, landing.killed, landing.isRout, landing.isVictory,
                         isTaken, before[Troops], before[Fighters], rolls.defence, rolls.attack},
        ship.index, state.pieceOf(ship.orbit));
}

bool canHurt(const State& state, const Ship& ship, Item arm, const Planet& planet)
{
    return ship.stock[arm] > 0 && planet.owner != ship.side() && canLand(state.rules, ship.type(), arm)
        && !state.shelters(planet.plan->at) && (planet.stock[arm] > 0 || mayOwnMore(state, ship))
        && isWorthSending(state.rules, arm, ship.stock[arm], planet.stock);
}

void fireIonCannon(const State& state, Ship& ship)
{
    if (ship.ionSource == nobody)
        return;
    const Planet& planet = state.planets[ship.ionSource];
    const double distance = distanceBetween(planet.plan->at, ship.at);
    if (planet.owner == ship.side() || planet.stock[IonCannons] == 0 || sectorOf(ship.at) != ship.ionSector
        || distance > 1000) {
        ship.ionSource = nobody;
        return;
    }
    const double u = ship.dice.fraction();
    const Blow blow = ionBlow(state.rules, ship.shield.isUp(), u, roll(ship.dice, 50));
    ship.lastAttacker = nobody;
    noteHit(state, events::ByIonCannon{u}, state.pieceOf(ship.ionSource), ship, strike(ship, blow), distance);
    state.flash({IonLayer, state.pieceOf(ship.ionSource), planet.plan->at, ship.at});
    riskLocation(state, ship, blow.hull);
}

} // namespace muster::empire
