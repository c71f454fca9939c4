// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/pilots/captain.h"
#include "models/games/empire/fight/systems/systems.h"

// When a captain uses weapons and countermeasures. They are inline so that tactics.cpp can flatten each doctrine.

namespace muster::empire::tactic {

inline bool mayFight(const Situation& situation)
{
    return !situation.state.shelters(situation.ship.at);
}

inline bool isUpToSpeed(const Ship& ship)
{
    return ship.speed > 0 && ship.speed == ship.orderedSpeed;
}

inline bool wouldStrikeFriend(const Situation& situation, const Beam& beam, double aim)
{
    const Ship& ship = situation.ship;
    return !situation.state.edition.beamsSpareFriends
        && std::ranges::any_of(situation.state.ships, [&](const Ship& other) {
               return &other != &ship && other.isInPlay() && !situation.isEnemy(other)
                   && powerAgainst(situation.state, ship, beam, other)
                   && isInArc(situation.state.rules, beam, aim, headingBetween(ship.at, other.at));
           });
}

inline Order shotAt(const Situation& situation, const Beam& beam, Point place)
{
    Order order{Verb::FirePhaser, std::round(situation.ship.bearingOf(place))};
    if (!beam.isHyper)
        order.second = beam.spread;
    return wouldStrikeFriend(situation, beam, situation.ship.heading + order.first) ? Order() : order;
}

/// Whether the captain has had the time to read of another's last shot, and to answer it.
inline bool hasNoticed(const Situation& situation, const Ship& other)
{
    constexpr int secondsToRead = 2;
    return situation.state.now - other.openedAt >= secondsToRead + situation.conduct.reaction;
}

/// A shot opens the shields, so a captain waits for the enemy players to have spent their phasers. As they may wait
/// too, it now and then goes first. The game's own ships fire when they will, so waiting for them gains nothing.
inline bool isTimeToOpen(const Situation& situation)
{
    const Ship& ship = situation.ship;
    return ship.mind.isKeen || !ship.shield.isUp()
        || std::ranges::none_of(situation.state.ships, [&](const Ship& other) {
               return other.isPlayer() && situation.isEnemy(other) && other.isInPlay() && other.works(Phaser)
                   && other.plan->conduct.doctrine != Doctrine::Flee
                   && (other.phaserCharge >= leastPhaserCharge || !hasNoticed(situation, other))
                   && powerAgainst(
                          situation.state, other, {other.isInHyperspace(), other.phaserMark, fullPhaserCharge, 1}, ship)
                          .value_or(0)
                   >= 1;
           });
}

/// Whether a beam of this power is worth opening the shields for.
inline bool getsThrough(const Situation& situation, const Beam& beam, const Ship& target, int power)
{
    const Ship& ship = situation.ship;
    const bool isOpen = !target.shield.isUp()
        && (target.shield.state == Shield::State::Broken || !target.isPlayer() || hasNoticed(situation, target));
    if (beam.isHyper || isOpen || !ship.shield.isUp())
        return true;
    // In classic, even a deflected hit can break a system of a damaged ship.
    if (!situation.state.edition.damagesByLocation && target.damage > 20)
        return isTimeToOpen(situation);
    const auto isFriend
        = [&](const Ship& other) { return other.isInPlay() && !situation.isEnemy(other) && other.works(Phaser); };
    constexpr int usualTorpedo = 20;
    const int own = target.shield.drainOf(power);
    const auto drain = own * std::ranges::count_if(situation.state.ships, isFriend)
        + target.torpedoes.size() * target.shield.drainOf(usualTorpedo);
    const int ticksToCharge = (beam.charge + 10 * beam.mark - 1) / (10 * beam.mark);
    return own > 0 && (drain >= target.shield.charge - 2 || drain > 3 * target.shield.mark * ticksToCharge)
        && isTimeToOpen(situation);
}

inline bool canLaunch(const Situation& situation, const Ship& target, Item kind)
{
    return !target.inbound(kind).isFull() && mayFight(situation)
        && obstacleToLaunch(situation.state, situation.ship, kind, target.index, situation.conduct.charge)
        == Refusal::None
        && isListed(situation.state, situation.ship, target) && isTimeToOpen(situation);
}

/// If the target cannot be attacked, the nearest enemy is tried.
template<typename Attempt>
Order againstTargetOrNearest(const Situation& situation, const Attempt& attempt)
{
    const Order order = situation.target ? attempt(*situation.target) : Order();
    return order.verb == Verb::None && situation.nearest && situation.nearest != situation.target
        ? attempt(*situation.nearest)
        : order;
}

inline Order raiseShields(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool canRaise = ship.shield.state == Shield::State::Down && ship.orderedSpeed < warpOne
        && obstacleToShield(situation.state, ship, true) == Refusal::None
        && hasFlux(situation.state, ship, 100 * ship.shield.mark);
    return {canRaise ? Verb::ShieldsUp : Verb::None};
}

inline Order fireAtTarget(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (!situation.nearest || obstacleToBeam(state, ship) != Refusal::None || !mayFight(situation))
        return {};
    const Beam beam = beamOf(ship, situation.conduct.spread);
    return againstTargetOrNearest(situation, [&](const Ship& target) -> Order {
        const int power = wholeAs(powerAgainst(state, ship, beam, target).value_or(0));
        if (power < situation.conduct.leastShot || !getsThrough(situation, beam, target, power))
            return {};
        if (isSpared(state, ship, target))
            return {.verb = Verb::Lock, .target = target.index};
        return shotAt(situation, beam, target.at);
    });
}

inline Order fireBlind(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool isRecent
        = ship.mind.lastSeenAt != nobody && (!situation.isScanning || situation.state.now - ship.mind.lastSeenAt <= 60);
    if (situation.nearest || !isRecent || ship.isInHyperspace()
        || obstacleToBeam(situation.state, ship) != Refusal::None || !mayFight(situation)
        || !isNearer(ship.at, ship.mind.lastSeen, sectorSize))
        return {};
    return shotAt(situation, beamOf(ship, widestSpread), ship.mind.lastSeen);
}

inline Order launchTorpedo(const Situation& situation)
{
    if (situation.ship.stock[Torpedoes] == 0 || situation.ship.isInHyperspace())
        return {};
    return againstTargetOrNearest(situation, [&](const Ship& target) {
        return Order{
            .verb = canLaunch(situation, target, Torpedoes) ? Verb::LaunchTorpedo : Verb::None, .target = target.index};
    });
}

inline Order launchMissile(const Situation& situation)
{
    constexpr int fluxToKeep = 5000;
    const Rules& rules = situation.state.rules;
    const Ship& ship = situation.ship;
    const int charge = situation.conduct.charge;
    if (ship.stock[Missiles] == 0 || (ship.stock[FluxPods] == 0 && ship.flux - missileFlux(rules, charge) < fluxToKeep))
        return {};
    return againstTargetOrNearest(situation, [&](const Ship& target) {
        const bool arrives = canLaunch(situation, target, Missiles)
            && flightOf(
                rules, Projectile::launchedAt(Missiles, distanceBetween(ship.at, target.at), charge), target.speed)
                   .hits;
        return Order{
            .verb = arrives ? Verb::LaunchMissile : Verb::None, .first = logged(charge), .target = target.index};
    });
}

inline Order launchDecoy(const Situation& situation)
{
    const Ship& ship = situation.ship;
    if (ship.stock[Decoys] == 0 || ship.decoys.size() >= situation.conduct.decoys)
        return {};
    const auto canBeLured
        = [&](const Inbound& inbound) { return !inbound.isStalled && !inbound.projectile.hits(situation.state.rules); };
    const bool helps
        = std::ranges::any_of(ship.torpedoes, canBeLured) || std::ranges::any_of(ship.missiles, canBeLured);
    return {helps && obstacleToDecoy(situation.state, ship) == Refusal::None ? Verb::LaunchDecoy : Verb::None};
}

inline Order zipMines(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    // The ship makes up to two more moves before the mines go off.
    const double clearance = blastRadius + 2 * std::max(ship.speed, ship.orderedSpeed) / speedPerUnit;
    bool isWorthIt = false;
    for (const Mine& mine : state.mines) {
        if (isNearer(ship.at, mine.at, clearance))
            return {};
        isWorthIt |= situation.isHostile(mine) && mine.fuse > 1
            && isNearer(ship.at, mine.at, std::min(30'000.0, ship.scanRange));
    }
    return {isWorthIt && obstacleToLauncher(state, ship, Zippers) == Refusal::None ? Verb::LaunchZipper : Verb::None};
}

inline Order layMine(const Situation& situation)
{
    const State& state = situation.state;
    const Ship& ship = situation.ship;
    if (!situation.hasEnemyWithin(20'000) || !isUpToSpeed(ship)
        || dot(ship.course, situation.nearest->at - ship.at) >= 0 || obstacleToMine(state, ship) != Refusal::None
        || std::ranges::any_of(
            state.mines, [&](const Mine& mine) { return isNearer(ship.at, mine.at, blastRadius / 2); }))
        return {};
    const auto ticksToCover = [](double distance, double speed) { return distance * speedPerUnit / (2 * speed); };
    const double ticksToClear = std::ceil(ticksToCover(blastRadius, ship.speed)) + 1;
    const double ticksToArrive = std::round(
        ticksToCover(distanceBetween(ship.at, situation.nearest->at), std::max(fullImpulse, situation.nearest->speed)));
    if (ticksToClear > longestFuse)
        return {};
    return {Verb::LayMine, std::clamp<double>(ticksToArrive, ticksToClear, longestFuse)};
}

inline Order jamPursuer(const Situation& situation)
{
    const bool jams = situation.hasEnemyWithin(20'000) && situation.ship.jamTicks == 0 && isUpToSpeed(situation.ship)
        && obstacleToLauncher(situation.state, situation.ship, Jammers) == Refusal::None;
    return {jams ? Verb::LaunchJammer : Verb::None};
}

inline Order feedCloak(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool wouldFail = ship.isCloaked() && ship.stock[FluxPods] > 0
        && !hasFlux(situation.state, ship, situation.state.bbs.cloakFlux + 100 * ship.shield.mark + 100);
    return {wouldFail ? Verb::LoadPod : Verb::None};
}

inline Order cloak(const Situation& situation)
{
    const Ship& ship = situation.ship;
    const bool cloaks = situation.target && situation.distance > situation.conduct.distance + 1000
        && situation.distance < 20'000 && !ship.isCloaked() && ship.works(Cloak) && !ship.isInHyperspace()
        && ship.orderedSpeed < warpOne && (ship.stock[FluxPods] > 0 || ship.flux >= 2 * situation.state.bbs.cloakFlux);
    return {cloaks ? Verb::CloakOn : Verb::None};
}

inline Order decloak(const Situation& situation)
{
    const bool isTime = situation.ship.isCloaked() && situation.target
        && (situation.distance <= situation.conduct.distance || situation.distance > 30'000);
    return {isTime ? Verb::CloakOff : Verb::None};
}

} // namespace muster::empire::tactic
