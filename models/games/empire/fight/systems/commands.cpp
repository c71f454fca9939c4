// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/commands.h"

#include "models/games/empire/fight/systems/beams.h"
#include "models/games/empire/fight/systems/blasts.h"
#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/kills.h"
#include "models/games/empire/fight/systems/movement.h"
#include "models/games/empire/fight/systems/ordnance.h"
#include "models/games/empire/fight/systems/planets.h"
#include "models/games/empire/fight/systems/repair.h"
#include "models/games/empire/fight/systems/upkeep.h"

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

bool isAggression(Verb verb)
{
    return isBetween(verb, FirePhaser, LaunchMissile) || verb == SendTroops || verb == SendFighters;
}

/// Finds what the order's letter or number stands for, and fills in what the game assumes.
void resolve(const Galaxy& galaxy, Ship& ship, Order& order)
{
    const Edition& edition = galaxy.edition;
    if (order.verb == Orbit) {
        order.target
            = order.target == nobody ? planetNumbered(galaxy, ship, static_cast<int>(order.first)) : order.target;
    } else if (order.contact != Order::noContact) {
        assignLetters(galaxy, ship);
        order.target = shipLettered(galaxy, ship, order.contact);
    } else if (order.target != nobody && (galaxy.recorder || !ship.plan->script.empty())) {
        // Letters are kept up for the log's sake only where no command depends on them.
        assignLetters(galaxy, ship);
        order.contact = letterOf(ship, order.target);
    }
    if (order.verb == LaunchMissile && order.first == 0)
        order.first = edition.defaultMissileCharge;
    else if (order.verb == LaunchMissile)
        order.first = std::clamp<double>(order.first, edition.leastMissileCharge, edition.mostMissileCharge);
}

Refusal obstacleToCloak(const Galaxy& galaxy, const Ship& ship)
{
    if (!ship.isFitted(Cloak))
        return galaxy.edition.isMatch ? Refusal::NotInEdition : Refusal::NotFitted;
    if (ship.outage[Cloak] > 0)
        return Refusal::Broken;
    return ship.isInHyperspace() ? Refusal::InHyperspace : Refusal::None;
}

Refusal obstacleToScan(const Galaxy& galaxy, Ship& ship, const Order& order)
{
    const bool isOfShip = order.verb == ScanShip || order.verb == Lock;
    if (ship.outage[Scanners] > 0)
        return Refusal::Broken;
    if (galaxy.edition.jammingHasSeverity ? order.verb == ScanShip && scanIsGarbled(ship) : ship.jamTicks > 0)
        return Refusal::Jammed;
    const bool isMissing = isOfShip && (order.target == nobody || !sees(galaxy, ship, galaxy.ships[order.target]));
    return isMissing ? Refusal::NoContact : Refusal::None;
}

Refusal obstacleToHelm(const Galaxy& galaxy, const Ship& ship, const Order& order)
{
    const Edition& edition = galaxy.edition;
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

Refusal obstacleTo(const Galaxy& galaxy, Ship& ship, const Order& order)
{
    const Verb verb = order.verb;
    const bool needsLife = isBetween(verb, FirePhaser, LaunchZipper) || isBetween(verb, ScanShip, ScanLong)
        || verb == Warp || isAggression(verb);
    if (ship.isDoomed() && (verb == Exit || (needsLife && !galaxy.edition.wrecksCanFight)))
        return Refusal::Doomed;
    if (isBetween(verb, Impulse, Stop))
        return obstacleToHelm(galaxy, ship, order);
    if (isBetween(verb, ScanShip, ScanLong) || verb == Lock)
        return obstacleToScan(galaxy, ship, order);
    switch (verb) {
    case FirePhaser:
        return obstacleToBeam(galaxy, ship);
    case LaunchTorpedo:
    case LaunchMissile:
        return obstacleToLaunch(galaxy, ship, projectileOf(verb), order.target, static_cast<int>(order.first));
    case LayMine:
        return obstacleToMine(galaxy, ship);
    case LaunchDecoy:
        return obstacleToDecoy(galaxy, ship);
    case LaunchJammer:
    case LaunchZipper:
        return obstacleToLauncher(galaxy, ship, verb == LaunchJammer ? Jammers : Zippers);
    case ShieldsUp:
    case ShieldsDown:
        return obstacleToShield(galaxy, ship, verb == ShieldsUp);
    case CloakOn:
        return obstacleToCloak(galaxy, ship);
    case Orbit:
        return obstacleToOrbit(galaxy, ship, order.target);
    case SendTroops:
    case SendFighters:
        return obstacleToAssault(galaxy, ship, armOf(verb), order.first);
    case Maintain:
        return obstacleToMaintenance(galaxy, ship, order.password);
    case Destruct:
        if (galaxy.edition.isMatch)
            return Refusal::NotInEdition;
        return galaxy.shelters(ship.at) ? Refusal::Sanctuary : Refusal::None;
    case Abort:
        return ship.countdown == 0 ? Refusal::NoCountdown : Refusal::None;
    case LoadPod:
        return ship.stock[FluxPods] == 0 ? Refusal::NoStock : Refusal::None;
    case Exit:
        return isHeldByTimer(galaxy, ship) ? Refusal::InCombat : Refusal::None;
    default:
        return Refusal::None;
    }
}

void steer(const Galaxy& galaxy, Ship& ship, const Order& order)
{
    if (order.verb == TurnBy || order.verb == TurnTo) {
        ship.flux -= galaxy.edition.turnCost;
        orderHeading(ship, order.first + (order.verb == TurnBy ? ship.heading : 0));
        return;
    }
    orderSpeed(ship, order.first * (order.verb == Warp ? warpOne : 10));
    if (order.second)
        orderHeading(ship, ship.heading + *order.second);
}

void deploy(Galaxy& galaxy, Ship& ship, const Order& order)
{
    expend(galaxy, ship,
        std::array{Mines, Decoys, Jammers, Zippers}[static_cast<int>(order.verb) - static_cast<int>(LayMine)]);
    if (order.verb == LaunchDecoy) {
        addDecoy(ship);
        return;
    }
    startTimer(galaxy, ship);
    if (order.verb == LayMine)
        galaxy.mines.push_back({ship.at, static_cast<int>(order.first), ship.index});
    else if (order.verb == LaunchJammer)
        jam(galaxy, ship);
    else
        zip(galaxy, ship);
}

void carryOut(Galaxy& galaxy, Ship& ship, const Order& order)
{
    const Verb verb = order.verb;
    if (isBetween(verb, Impulse, Stop))
        steer(galaxy, ship, order);
    else if (isBetween(verb, ScanShip, ScanLong))
        reportScan(galaxy, ship, order);
    else if (isBetween(verb, LayMine, LaunchZipper))
        deploy(galaxy, ship, order);
    switch (verb) {
    case FirePhaser:
        fireBeam(galaxy, ship, order.first, static_cast<int>(order.second.value_or(1)));
        break;
    case LaunchTorpedo:
    case LaunchMissile:
        launch(galaxy, ship, projectileOf(verb), galaxy.ships[order.target], static_cast<int>(order.first));
        break;
    case ShieldsUp:
    case ShieldsDown:
        ship.shield.state = verb == ShieldsUp ? Shield::State::Up : Shield::State::Down;
        break;
    case CloakOn:
        ship.cloakAge = std::max(0, ship.cloakAge);
        break;
    case CloakOff:
        ship.isCloakFading = ship.isCloakFading || (ship.isCloaked() && galaxy.edition.cloakFadesOut);
        ship.cloakAge = Ship::uncloaked;
        break;
    case Lock:
    case Unlock:
        ship.lock = order.target;
        ship.lockHiddenFor = 0;
        break;
    case Orbit:
        enterOrbit(galaxy, ship, order.target);
        break;
    case SendTroops:
    case SendFighters:
        assault(
            galaxy, ship, armOf(verb), order.first == Order::all ? ship.stock[armOf(verb)] : std::llround(order.first));
        break;
    case Maintain:
        startMaintenance(galaxy, ship);
        break;
    case Destruct:
    case Abort:
        ship.countdown = verb == Destruct ? movesToSelfDestruct : 0;
        break;
    case LoadPod:
        loadPod(ship);
        break;
    case Exit:
        leave(galaxy, ship);
        break;
    default:
        break;
    }
}

Deed deedOf(const Ship& ship, Verb verb)
{
    // The first verb of each run, and what the log calls the run.
    static constexpr std::pair<Verb, Deed> runs[] = {{FirePhaser, Deed::PhaserShot},
        {LaunchTorpedo, Deed::TorpedoLaunch}, {LaunchMissile, Deed::MissileLaunch}, {LayMine, Deed::MineLaid},
        {LaunchDecoy, Deed::DecoyLaunch}, {LaunchJammer, Deed::JammerLaunch}, {LaunchZipper, Deed::ZipperLaunch},
        {ShieldsUp, Deed::ShieldOrder}, {CloakOn, Deed::CloakOrder}, {Lock, Deed::LockOrder}, {ScanShip, Deed::Scan},
        {Impulse, Deed::HelmOrder}, {SendTroops, Deed::Assault}, {Maintain, Deed::Maintenance},
        {Destruct, Deed::SelfDestruct}, {LoadPod, Deed::PodLoaded}, {Exit, Deed::Exit}};
    if (verb == FirePhaser && ship.isInHyperspace())
        return Deed::HyperPhaserShot;
    return std::prev(std::ranges::upper_bound(runs, verb, {}, &std::pair<Verb, Deed>::first))->second;
}

void noteCommand(const Galaxy& galaxy, const Ship& ship, const Order& order, Motive motive, Refusal refusal)
{
    const bool isAtPlanet = order.verb == Orbit && order.target != nobody;
    galaxy.note(refusal == Refusal::None ? deedOf(ship, order.verb) : Deed::Refused, ship.index,
        isAtPlanet ? galaxy.pieceOf(order.target) : order.target,
        {logged(order.verb), order.first, order.second.value_or(0), logged(order.second.has_value()),
            logged(order.contact), logged(motive.doctrine), logged(motive.rule), logged(refusal)});
}

} // namespace

Refusal obstacleToShield(const Galaxy& galaxy, const Ship& ship, bool raises)
{
    if (ship.shield.mark == 0)
        return Refusal::NotFitted;
    if (ship.shield.state == Shield::State::Broken && (raises || !galaxy.edition.lowersBrokenShields))
        return Refusal::Broken;
    if (!raises)
        return Refusal::None;
    if (ship.isInHyperspace())
        return Refusal::InHyperspace;
    const int floor = galaxy.edition.shieldFluxFloor;
    return floor > 0 && ship.flux <= floor ? Refusal::NoFlux : Refusal::None;
}

bool command(Galaxy& galaxy, Ship& ship, Order order, Motive motive)
{
    resolve(galaxy, ship, order);
    const bool isSacrilege = isAggression(order.verb) && galaxy.shelters(ship.at);
    const Refusal refusal = isSacrilege ? Refusal::Sanctuary : obstacleTo(galaxy, ship, order);
    // The game's own pilots try many things that come to nothing.
    if (galaxy.recorder && (refusal == Refusal::None || ship.isPlayer()))
        noteCommand(galaxy, ship, order, motive, refusal);
    if (refusal == Refusal::None)
        carryOut(galaxy, ship, order);
    else if (isSacrilege)
        suffer(galaxy, ship, Hazard::Sanctuary, galaxy.board.sanctuaryPenalty);
    else if (order.verb == LaunchTorpedo || order.verb == LaunchMissile)
        fumbleLaunch(galaxy, ship, order.target, refusal);
    if (galaxy.recorder)
        galaxy.recorder->readGauges(galaxy, ship.index);
    return refusal == Refusal::None;
}

} // namespace muster::empire
