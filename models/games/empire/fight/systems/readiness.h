// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// Whether a ship's own state lets it do something. Pilots ask this every second, so it is inline.

namespace muster::empire {

inline constexpr int blindingSeverity = 8;
inline constexpr int hamperingSeverity = 3;

/// Whether `floor` flux is there, or a pod would be loaded to make it so.
inline bool hasFlux(const State& state, const Ship& ship, int floor)
{
    return ship.flux >= floor || (state.edition.loadsPodsOnDemand && ship.stock[FluxPods] > 0);
}

/// Whether the combat timer stops the ship from leaving, and from maintenance.
inline bool isHeldByTimer(const State& state, const Ship& ship)
{
    return ship.combatTicks > 0 && !(state.edition.easesCombatTimer && state.shelters(ship.at) && !ship.isUnderFire());
}

/// No scan of a ship can succeed.
inline bool isBlind(const State& state, const Ship& ship)
{
    return ship.outage[Scanners] > 0
        || (state.edition.jammingHasSeverity ? ship.jamSeverity >= blindingSeverity : ship.jamTicks > 0);
}

/// Rolls whether jamming spoils a scan that is not bound to fail.
inline bool scanIsGarbled(Ship& ship)
{
    return ship.jamSeverity >= hamperingSeverity && oneIn(ship.dice, std::max(1, 9 - ship.jamSeverity));
}

inline bool jammingBlocksLaunch(const State& state, const Ship& ship)
{
    return state.edition.jammingHasSeverity ? ship.jamSeverity >= hamperingSeverity : ship.jamTicks > 0;
}

inline Refusal obstacleToShield(const State& state, const Ship& ship, bool raises)
{
    if (ship.shield.mark == 0)
        return Refusal::NotFitted;
    if (ship.shield.state == Shield::State::Broken && (raises || !state.edition.lowersBrokenShields))
        return Refusal::Broken;
    if (!raises)
        return Refusal::None;
    if (ship.isInHyperspace())
        return Refusal::InHyperspace;
    const int floor = state.edition.shieldFluxFloor;
    return floor > 0 && ship.flux <= floor ? Refusal::NoFlux : Refusal::None;
}

/// The phaser, or in hyperspace the hyper-phaser, as it would fire now.
inline Beam beamOf(const Ship& ship, int spread)
{
    return {ship.isInHyperspace(), ship.phaserMark, ship.phaserCharge, spread};
}

inline Refusal obstacleToBeam(const State& state, const Ship& ship)
{
    const Edition& edition = state.edition;
    if (!ship.isFitted(Phaser))
        return Refusal::NotFitted;
    if (ship.isCloaked() || ship.isCloakFading)
        return Refusal::Cloaked;
    if (ship.outage[Phaser] > 0 && (!ship.isInHyperspace() || edition.hyperPhaserNeedsPhaser))
        return Refusal::Broken;
    if (!ship.isInHyperspace())
        return ship.phaserCharge < leastPhaserCharge ? Refusal::NotCharged : Refusal::None;
    // A classic Cybertron's hyper-phaser needs no cooling.
    if (ship.usedThisTick[Phaser] > 0 && (ship.isPlayer() || edition.npcsHaveStocks))
        return Refusal::Reloading;
    return hasFlux(state, ship, edition.hyperPhaserFluxFloor) ? Refusal::None : Refusal::NoFlux;
}

inline bool isEndless(const State& state, const Ship& ship, Item item)
{
    return !ship.isPlayer() && !state.edition.npcsHaveStocks && item == Torpedoes;
}

/// The classic Survey Drone sends torpedoes although its class has no tube.
inline bool hasLauncher(const State& state, const Ship& ship, Item item)
{
    return ship.isFitted(*launcherOf(item)) || (isEndless(state, ship, item) && ship.type().temper == Temper::Drone);
}

/// What stops any launcher: its state, the cloak, its stock.
inline Refusal obstacleToLauncher(const State& state, const Ship& ship, Item item)
{
    const System launcher = *launcherOf(item);
    if (!hasLauncher(state, ship, item))
        return Refusal::NotFitted;
    if (ship.outage[launcher] > 0)
        return Refusal::Broken;
    if (ship.isCloaked() || ship.isCloakFading)
        return Refusal::Cloaked;
    if (ship.isInHyperspace() && (item == Torpedoes || item == Decoys))
        return Refusal::InHyperspace;
    if (state.edition.launchersReload && ship.usedThisTick[launcher] >= ship.type().fitted[launcher])
        return Refusal::Reloading;
    return ship.stock[item] > 0 || isEndless(state, ship, item) ? Refusal::None : Refusal::NoStock;
}

} // namespace muster::empire
