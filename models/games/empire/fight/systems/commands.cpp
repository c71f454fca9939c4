// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

#include "models/text/assert.h"

namespace muster::empire {
namespace {

using enum Verb;

bool isBetween(Verb verb, Verb first, Verb last)
{
    return verb >= first && verb <= last;
}

Item armOf(Verb verb)
{
    return verb == SendTroops ? Troops : Fighters;
}

Item projectileOf(Verb verb)
{
    return verb == LaunchTorpedo ? Torpedoes : Missiles;
}

Item deployedBy(Verb verb)
{
    if (verb == LayMine || verb == LaunchDecoy)
        return verb == LayMine ? Mines : Decoys;
    return verb == LaunchJammer ? Jammers : Zippers;
}

bool isAggression(Verb verb)
{
    return isBetween(verb, FirePhaser, LaunchMissile) || verb == SendTroops || verb == SendFighters;
}

/// Finds what the order's letter or number stands for, and fills in what the game assumes.
void resolve(const State& state, Ship& ship, Order& order)
{
    const Edition& edition = state.edition;
    if (order.verb == Orbit) {
        order.target
            = order.target == nobody ? planetNumbered(state, ship, static_cast<int>(order.first)) : order.target;
    } else if (order.contact != Order::noContact) {
        assignLetters(state, ship);
        order.target = shipLettered(state, ship, order.contact);
    } else if (order.target != nobody && (state.recorder || ship.hasTimedOrdersLeft())) {
        // The log names the target by its letter. A ship with timed commands to come keeps its letters without a log
        // too.
        assignLetters(state, ship);
        order.contact = letterOf(ship, order.target);
    }
    if (order.verb == LaunchMissile && order.first == 0)
        order.first = edition.defaultMissileCharge;
    else if (order.verb == LaunchMissile)
        order.first = std::clamp<double>(order.first, edition.leastMissileCharge, edition.mostMissileCharge);
}

Refusal obstacleToCloak(const State& state, const Ship& ship)
{
    if (!ship.isFitted(Cloak))
        return state.edition.isMatch ? Refusal::NotInEdition : Refusal::NotFitted;
    if (ship.outage[Cloak] > 0)
        return Refusal::Broken;
    return ship.isInHyperspace() ? Refusal::InHyperspace : Refusal::None;
}

Refusal obstacleToScan(const State& state, Ship& ship, const Order& order)
{
    const bool isOfShip = order.verb == ScanShip || order.verb == Lock;
    if (ship.outage[Scanners] > 0)
        return Refusal::Broken;
    if (state.edition.jammingHasSeverity ? order.verb == ScanShip && scanIsGarbled(ship) : ship.jamTicks > 0)
        return Refusal::Jammed;
    const bool isMissing = isOfShip && (order.target == nobody || !sees(state, ship, state.ships[order.target]));
    return isMissing ? Refusal::NoContact : Refusal::None;
}

Refusal obstacleToHelm(const State& state, const Ship& ship, const Order& order)
{
    const Edition& edition = state.edition;
    if (order.verb == Stop)
        return edition.hasStopOrder ? Refusal::None : Refusal::NotInEdition;
    if (ship.outage[Helm] > 0)
        return Refusal::Broken;
    if (order.verb == Impulse)
        return ship.isInHyperspace() && !edition.takesImpulseInHyperspace ? Refusal::InHyperspace : Refusal::None;
    if (order.verb == Warp)
        return order.first > 1.5 * ship.warpRating ? Refusal::TooFast : Refusal::None;
    return edition.turnCost > 0 && ship.flux < edition.turnCost + edition.fluxReserve ? Refusal::NoFlux : Refusal::None;
}

Refusal obstacleTo(const State& state, Ship& ship, const Order& order)
{
    const Verb verb = order.verb;
    const bool needsLife = isBetween(verb, FirePhaser, LaunchZipper) || isBetween(verb, ScanShip, ScanLong)
        || verb == Warp || isAggression(verb);
    if (ship.isDoomed() && (verb == Exit || (needsLife && !state.edition.wrecksCanFight)))
        return Refusal::Doomed;
    if (isBetween(verb, Impulse, Stop))
        return obstacleToHelm(state, ship, order);
    if (isBetween(verb, ScanShip, ScanLong) || verb == Lock)
        return obstacleToScan(state, ship, order);
    switch (verb) {
    case FirePhaser:
        return obstacleToBeam(state, ship);
    case LaunchTorpedo:
    case LaunchMissile:
        return obstacleToLaunch(state, ship, projectileOf(verb), order.target, static_cast<int>(order.first));
    case LayMine:
        return obstacleToMine(state, ship);
    case LaunchDecoy:
        return obstacleToDecoy(state, ship);
    case LaunchJammer:
    case LaunchZipper:
        return obstacleToLauncher(state, ship, deployedBy(verb));
    case ShieldsUp:
    case ShieldsDown:
        return obstacleToShield(state, ship, verb == ShieldsUp);
    case CloakOn:
        return obstacleToCloak(state, ship);
    case Orbit:
        return obstacleToOrbit(state, ship, order.target);
    case SendTroops:
    case SendFighters:
        return obstacleToAssault(state, ship, armOf(verb), order.first);
    case Maintain:
        return obstacleToMaintenance(state, ship, order.password);
    case Destruct:
        if (state.edition.isMatch)
            return Refusal::NotInEdition;
        return state.shelters(ship.at) ? Refusal::Sanctuary : Refusal::None;
    case Abort:
        return ship.countdown == 0 ? Refusal::NoCountdown : Refusal::None;
    case LoadPod:
        return ship.stock[FluxPods] == 0 ? Refusal::NoStock : Refusal::None;
    case Exit:
        return isHeldByTimer(state, ship) ? Refusal::InCombat : Refusal::None;
    default:
        return Refusal::None;
    }
}

void steer(const State& state, Ship& ship, const Order& order)
{
    if (order.verb == TurnBy || order.verb == TurnTo) {
        ship.flux -= state.edition.turnCost;
        orderHeading(ship, order.first + (order.verb == TurnBy ? ship.heading : 0));
        return;
    }
    orderSpeed(ship, order.first * (order.verb == Warp ? warpOne : 10));
    if (order.second)
        orderHeading(ship, ship.heading + *order.second);
}

void deploy(State& state, Ship& ship, const Order& order)
{
    expend(state, ship, deployedBy(order.verb));
    if (order.verb == LaunchDecoy) {
        addDecoy(ship);
        return;
    }
    startTimer(state, ship);
    if (order.verb == LayMine)
        state.mines.push_back({ship.at, static_cast<int>(order.first), ship.index});
    else if (order.verb == LaunchJammer)
        jam(state, ship);
    else
        zip(state, ship);
}

void carryOut(State& state, Ship& ship, const Order& order)
{
    const Verb verb = order.verb;
    if (isBetween(verb, Impulse, Stop))
        steer(state, ship, order);
    else if (isBetween(verb, ScanShip, ScanLong))
        reportScan(state, ship, order);
    else if (isBetween(verb, LayMine, LaunchZipper))
        deploy(state, ship, order);
    switch (verb) {
    case FirePhaser:
        fireBeam(state, ship, order.first, static_cast<int>(order.second.value_or(1)));
        break;
    case LaunchTorpedo:
    case LaunchMissile:
        launch(state, ship, projectileOf(verb), state.ships[order.target], static_cast<int>(order.first));
        break;
    case ShieldsUp:
    case ShieldsDown:
        ship.shield.state = verb == ShieldsUp ? Shield::State::Up : Shield::State::Down;
        break;
    case CloakOn:
        ship.cloakAge = std::max(0, ship.cloakAge);
        break;
    case CloakOff:
        ship.isCloakFading = ship.isCloakFading || (ship.isCloaked() && state.edition.cloakFadesOut);
        ship.cloakAge = Ship::uncloaked;
        break;
    case Lock:
    case Unlock:
        ship.lock = order.target;
        ship.lockHiddenFor = 0;
        break;
    case Orbit:
        enterOrbit(state, ship, order.target);
        break;
    case SendTroops:
    case SendFighters:
        assault(
            state, ship, armOf(verb), order.first == Order::all ? ship.stock[armOf(verb)] : std::llround(order.first));
        break;
    case Maintain:
        startMaintenance(state, ship);
        break;
    case Destruct:
    case Abort:
        ship.countdown = verb == Destruct ? movesToSelfDestruct : 0;
        break;
    case LoadPod:
        loadPod(ship);
        break;
    case Exit:
        leave(state, ship);
        break;
    default:
        break;
    }
}

template<typename Kind>
void noteAs(const State& state, const events::Command& command, int actor, int target)
{
    state.note(Kind{command}, actor, target);
}

auto loggerOf(const Ship& ship, Verb verb)
{
    using namespace events;
    // Each entry covers its verb, and those that follow up to the next entry's.
    static constexpr std::pair<Verb, decltype(&noteAs<Scan>)> runs[] = {{FirePhaser, noteAs<PhaserShot>},
        {LaunchTorpedo, noteAs<TorpedoLaunch>}, {LaunchMissile, noteAs<MissileLaunch>}, {LayMine, noteAs<MineLaid>},
        {LaunchDecoy, noteAs<DecoyLaunch>}, {LaunchJammer, noteAs<JammerLaunch>}, {LaunchZipper, noteAs<ZipperLaunch>},
        {ShieldsUp, noteAs<ShieldOrder>}, {CloakOn, noteAs<CloakOrder>}, {Lock, noteAs<LockOrder>},
        {ScanShip, noteAs<Scan>}, {Impulse, noteAs<HelmOrder>}, {SendTroops, noteAs<Assault>},
        {Maintain, noteAs<Maintenance>}, {Destruct, noteAs<SelfDestruct>}, {LoadPod, noteAs<PodLoaded>},
        {Exit, noteAs<Leaving>}};
    if (verb == FirePhaser && ship.isInHyperspace())
        return &noteAs<HyperPhaserShot>;
    return std::prev(std::ranges::upper_bound(runs, verb, {}, [](const auto& run) { return run.first; }))->second;
}

void noteCommand(const State& state, const Ship& ship, const Order& order, OrderSource source, Refusal refusal)
{
    const bool isAtPlanet = order.verb == Orbit && order.target != nobody;
    const auto note = refusal == Refusal::None ? loggerOf(ship, order.verb) : noteAs<events::Refused>;
    note(state,
        {order.verb, order.first, order.second.value_or(0), order.second.has_value(), order.contact, source.doctrine,
            source.rule, refusal},
        ship.index, isAtPlanet ? state.pieceOf(order.target) : order.target);
}

} // namespace

bool command(State& state, Ship& ship, Order order, OrderSource source)
{
    MUSTER_ASSERT(ship.isInPlay());
    resolve(state, ship, order);
    const bool violatesSanctuary = isAggression(order.verb) && state.shelters(ship.at);
    const Refusal refusal = violatesSanctuary ? Refusal::Sanctuary : obstacleTo(state, ship, order);
    // The game's own pilots try many things that come to nothing.
    if (state.recorder && (refusal == Refusal::None || ship.isPlayer()))
        noteCommand(state, ship, order, source, refusal);
    if (refusal == Refusal::None)
        carryOut(state, ship, order);
    else if (violatesSanctuary)
        suffer(state, ship, Hazard::Sanctuary, state.bbs.sanctuaryPenalty);
    else if (order.verb == LaunchTorpedo || order.verb == LaunchMissile)
        fumbleLaunch(state, ship, order.target, refusal);
    if (state.recorder)
        state.recorder->readGauges(state, ship.index);
    return refusal == Refusal::None;
}

} // namespace muster::empire
