// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/gunnery.h"

#include "models/games/empire/fight/systems/beams.h"
#include "models/games/empire/fight/systems/blasts.h"
#include "models/games/empire/fight/systems/commands.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/ordnance.h"
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire::gunnery {
namespace {

bool mayFight(const Outlook& outlook)
{
    return !outlook.galaxy.shelters(outlook.ship.at);
}

bool isUpToSpeed(const Ship& ship)
{
    return ship.speed > 0 && ship.speed == ship.orderedSpeed;
}

bool wouldStrikeFriend(const Outlook& outlook, const Beam& beam, double aim)
{
    const Ship& ship = outlook.ship;
    return !outlook.galaxy.edition.beamsSpareFriends
        && std::ranges::any_of(outlook.galaxy.ships, [&](const Ship& other) {
               return &other != &ship && other.isInPlay() && !outlook.isEnemy(other)
                   && powerAgainst(outlook.galaxy, ship, beam, other)
                   && isInArc(outlook.galaxy.rules, beam, aim, headingBetween(ship.at, other.at));
           });
}

Order shotAt(const Outlook& outlook, const Beam& beam, Point place)
{
    Order order{Verb::FirePhaser, std::round(outlook.ship.bearingOf(place))};
    if (!beam.isHyper)
        order.second = beam.spread;
    return wouldStrikeFriend(outlook, beam, outlook.ship.heading + order.first) ? Order() : order;
}

bool canLaunch(const Outlook& outlook, const Ship& target, Item kind)
{
    return !target.inbound(kind).isFull() && mayFight(outlook)
        && obstacleToLaunch(outlook.galaxy, outlook.ship, kind, target.index, outlook.conduct.charge) == Refusal::None
        && isListed(outlook.galaxy, outlook.ship, target);
}

/// A captain bent on a distant prize still shoots at what is at hand.
template<typename Attempt>
Order againstTargetOrNearest(const Outlook& outlook, const Attempt& attempt)
{
    const Order order = outlook.target ? attempt(*outlook.target) : Order();
    return order.verb == Verb::None && outlook.nearest && outlook.nearest != outlook.target ? attempt(*outlook.nearest)
                                                                                            : order;
}

} // namespace

Order raiseShields(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const bool canRaise = ship.shield.state == Shield::State::Down && ship.orderedSpeed < warpOne
        && obstacleToShield(outlook.galaxy, ship, true) == Refusal::None
        && hasFlux(outlook.galaxy, ship, 100 * ship.shield.mark);
    return {canRaise ? Verb::ShieldsUp : Verb::None};
}

Order fireAtTarget(const Outlook& outlook)
{
    const Galaxy& galaxy = outlook.galaxy;
    const Ship& ship = outlook.ship;
    if (!outlook.nearest || obstacleToBeam(galaxy, ship) != Refusal::None || !mayFight(outlook))
        return {};
    const Beam beam = beamOf(ship, outlook.conduct.spread);
    return againstTargetOrNearest(outlook, [&](const Ship& target) -> Order {
        if (whole(powerAgainst(galaxy, ship, beam, target).value_or(0)) < outlook.conduct.leastShot)
            return {};
        if (isSpared(galaxy, ship, target))
            return {.verb = Verb::Lock, .target = target.index};
        return shotAt(outlook, beam, target.at);
    });
}

Order fireBlind(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const bool isRecent
        = ship.mind.lastSeenAt != nobody && (!outlook.isScanning || outlook.galaxy.now - ship.mind.lastSeenAt <= 60);
    if (outlook.nearest || !isRecent || ship.isInHyperspace() || obstacleToBeam(outlook.galaxy, ship) != Refusal::None
        || !mayFight(outlook) || !isNearer(ship.at, ship.mind.lastSeen, sectorSize))
        return {};
    return shotAt(outlook, beamOf(ship, widestSpread), ship.mind.lastSeen);
}

Order launchTorpedo(const Outlook& outlook)
{
    if (outlook.ship.stock[Torpedoes] == 0 || outlook.ship.isInHyperspace())
        return {};
    return againstTargetOrNearest(outlook, [&](const Ship& target) {
        return Order{
            .verb = canLaunch(outlook, target, Torpedoes) ? Verb::LaunchTorpedo : Verb::None, .target = target.index};
    });
}

Order launchMissile(const Outlook& outlook)
{
    constexpr int fluxToKeep = 5000;
    const Rules& rules = outlook.galaxy.rules;
    const Ship& ship = outlook.ship;
    const int charge = outlook.conduct.charge;
    if (ship.stock[Missiles] == 0 || (ship.stock[FluxPods] == 0 && ship.flux - missileFlux(rules, charge) < fluxToKeep))
        return {};
    return againstTargetOrNearest(outlook, [&](const Ship& target) {
        const bool arrives = canLaunch(outlook, target, Missiles)
            && flightOf(
                rules, Projectile::launchedAt(Missiles, distanceBetween(ship.at, target.at), charge), target.speed)
                   .hits;
        return Order{
            .verb = arrives ? Verb::LaunchMissile : Verb::None, .first = logged(charge), .target = target.index};
    });
}

Order launchDecoy(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    if (ship.stock[Decoys] == 0 || ship.decoys.size() >= outlook.conduct.decoys)
        return {};
    const auto canBeLured
        = [&](const Inbound& inbound) { return !inbound.isStalled && !inbound.projectile.hits(outlook.galaxy.rules); };
    const bool helps
        = std::ranges::any_of(ship.torpedoes, canBeLured) || std::ranges::any_of(ship.missiles, canBeLured);
    return {helps && obstacleToDecoy(outlook.galaxy, ship) == Refusal::None ? Verb::LaunchDecoy : Verb::None};
}

Order zipMines(const Outlook& outlook)
{
    const Galaxy& galaxy = outlook.galaxy;
    const Ship& ship = outlook.ship;
    // The ship makes up to two more moves before the mines go off.
    const double clearance = blastRadius + 2 * std::max(ship.speed, ship.orderedSpeed) / speedPerUnit;
    bool isWorthIt = false;
    for (const Mine& mine : galaxy.mines) {
        if (isNearer(ship.at, mine.at, clearance))
            return {};
        isWorthIt |= outlook.isHostile(mine) && mine.fuse > 1
            && isNearer(ship.at, mine.at, std::min(30'000.0, ship.scanRange));
    }
    return {isWorthIt && obstacleToLauncher(galaxy, ship, Zippers) == Refusal::None ? Verb::LaunchZipper : Verb::None};
}

Order layMine(const Outlook& outlook)
{
    const Galaxy& galaxy = outlook.galaxy;
    const Ship& ship = outlook.ship;
    if (!outlook.hasEnemyWithin(20'000) || !isUpToSpeed(ship) || dot(ship.course, outlook.nearest->at - ship.at) >= 0
        || obstacleToMine(galaxy, ship) != Refusal::None || std::ranges::any_of(galaxy.mines, [&](const Mine& mine) {
               return isNearer(ship.at, mine.at, blastRadius / 2);
           }))
        return {};
    const auto ticksToCover = [](double distance, double speed) { return distance * speedPerUnit / (2 * speed); };
    const double ticksToClear = std::ceil(ticksToCover(blastRadius, ship.speed)) + 1;
    const double ticksToArrive = std::round(
        ticksToCover(distanceBetween(ship.at, outlook.nearest->at), std::max(fullImpulse, outlook.nearest->speed)));
    if (ticksToClear > longestFuse)
        return {};
    return {Verb::LayMine, std::clamp<double>(ticksToArrive, ticksToClear, longestFuse)};
}

Order jamPursuer(const Outlook& outlook)
{
    const bool jams = outlook.hasEnemyWithin(20'000) && outlook.ship.jamTicks == 0 && isUpToSpeed(outlook.ship)
        && obstacleToLauncher(outlook.galaxy, outlook.ship, Jammers) == Refusal::None;
    return {jams ? Verb::LaunchJammer : Verb::None};
}

Order feedCloak(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const bool wouldFail = ship.isCloaked() && ship.stock[FluxPods] > 0
        && !hasFlux(outlook.galaxy, ship, outlook.galaxy.board.cloakFlux + 100 * ship.shield.mark + 100);
    return {wouldFail ? Verb::LoadPod : Verb::None};
}

Order cloak(const Outlook& outlook)
{
    const Ship& ship = outlook.ship;
    const bool cloaks = outlook.target && outlook.distance > outlook.conduct.distance + 1000
        && outlook.distance < 20'000 && !ship.isCloaked() && ship.works(Cloak) && !ship.isInHyperspace()
        && ship.orderedSpeed < warpOne && (ship.stock[FluxPods] > 0 || ship.flux >= 2 * outlook.galaxy.board.cloakFlux);
    return {cloaks ? Verb::CloakOn : Verb::None};
}

Order decloak(const Outlook& outlook)
{
    const bool isTime = outlook.ship.isCloaked() && outlook.target
        && (outlook.distance <= outlook.conduct.distance || outlook.distance > 30'000);
    return {isTime ? Verb::CloakOff : Verb::None};
}

} // namespace muster::empire::gunnery
