// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/ordnance.h"

#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {
namespace {

bool isEndless(const State& state, const Ship& ship, Item item)
{
    return !ship.isPlayer() && !state.edition.npcsHaveStocks && item == Torpedoes;
}

/// The classic Survey Drone sends torpedoes although its class has no tube.
bool hasLauncher(const State& state, const Ship& ship, Item item)
{
    return ship.isFitted(*launcherOf(item)) || (isEndless(state, ship, item) && ship.type().temper == Temper::Drone);
}

/// Classic lets a missile overdraw the flux, though not as far as 3000.
int overdraft(const State& state)
{
    return state.edition.missileCostsItsCharge ? 0 : 2999;
}

bool hasLostTrack(const State& state, const Inbound& inbound, const Ship& target)
{
    if (!state.edition.projectilesLoseTrack)
        return false;
    if (inbound.projectile.gap < 5000)
        return state.shelters(target.at);
    return inbound.owner != nobody && state.ships[inbound.owner].isInPlay()
        && nebulaHides(state, state.ships[inbound.owner].at, target.at);
}

double impact(const State& state, const Inbound& inbound, Ship& target)
{
    const Projectile& projectile = inbound.projectile;
    const bool isTorpedo = projectile.kind == Torpedoes;
    const double u = target.dice.fraction();
    const Blow blow = isTorpedo
        ? torpedoBlow(state.rules, target.vulnerability(), target.shield.isUp(), u, roll(target.dice, 20))
        : missileBlow(
            state.rules, projectile.charge, target.vulnerability(), target.shield.isUp(), u, target.dice.fraction());
    target.lastAttacker = state.isAround(inbound.owner) ? inbound.owner : nobody;
    noteHit(state, isTorpedo ? Deed::TorpedoHit : Deed::MissileHit, inbound.owner, target, strike(target, blow), 0, u,
        projectile.charge);
    if (state.recorder)
        state.recorder->flash({BlastLayer, inbound.owner, target.at, {}, 400});
    riskOutage(state, target);
    return blow.hull;
}

bool isDecoyed(const State& state, Ship& target)
{
    for (int decoy = 0; decoy < target.decoys.size(); ++decoy) {
        if (oneIn(target.dice, state.bbs.decoyOdds)) {
            int index = 0;
            target.decoys.keepIf([&](int) { return index++ != decoy; });
            return true;
        }
    }
    return false;
}

} // namespace

Refusal obstacleToLauncher(const State& state, const Ship& ship, Item item)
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

void expend(const State& state, Ship& ship, Item item)
{
    ship.stock[item] -= isEndless(state, ship, item) ? 0 : 1;
    ++ship.record.spent[item];
    ++ship.usedThisTick[*launcherOf(item)];
}

Refusal obstacleToLaunch(const State& state, const Ship& ship, Item kind, int target, int charge)
{
    if (const Refusal refusal = obstacleToLauncher(state, ship, kind); refusal != Refusal::None)
        return refusal;
    if (kind == Missiles && charge == 0)
        return Refusal::NeedsCharge;
    if (jammingBlocksLaunch(state, ship))
        return Refusal::Jammed;
    if (target == nobody || !sees(state, ship, state.ships[target]))
        return Refusal::NoContact;
    const Ship& victim = state.ships[target];
    if (state.shelters(victim.at))
        return Refusal::TargetSheltered;
    if (!isNearer(ship.at, victim.at, lockLimit(state.rules, kind, ship.speed, victim.speed)))
        return Refusal::NoLock;
    if (victim.inbound(kind).isFull())
        return Refusal::TooManyInbound;
    const bool canPay = kind == Torpedoes || !ship.isPlayer()
        || hasFlux(state, ship, missileFlux(state.rules, charge) - overdraft(state));
    return canPay ? Refusal::None : Refusal::NoFlux;
}

void launch(State& state, Ship& ship, Item kind, Ship& target, int charge)
{
    expend(state, ship, kind);
    if (ship.isPlayer()) {
        dropShield(ship);
        if (kind == Missiles)
            pay(state, ship, missileFlux(state.rules, charge), -overdraft(state));
    }
    target.inbound(kind).add(
        {Projectile::launchedAt(kind, distanceBetween(ship.at, target.at), charge), ship.index, false, ship.at});
    startTimer(state, ship);
    startTimer(state, target);
    provoke(state, target, ship);
}

void fumbleLaunch(State& state, Ship& ship, int target, Refusal refusal)
{
    using enum Refusal;
    static constexpr std::array afterTheDrop{NoStock, NoContact, TargetSheltered, NoLock, TooManyInbound};
    if (!state.edition.failedLaunchesCount || std::ranges::count(afterTheDrop, refusal) == 0)
        return;
    if (ship.isPlayer())
        dropShield(ship);
    if (refusal != NoLock)
        return;
    startTimer(state, ship);
    startTimer(state, state.ships[target]);
    provoke(state, state.ships[target], ship);
}

Refusal obstacleToDecoy(const State& state, const Ship& ship)
{
    const Refusal refusal = obstacleToLauncher(state, ship, Decoys);
    return refusal == Refusal::None && ship.decoys.isFull() ? Refusal::TooManyOut : refusal;
}

void addDecoy(Ship& ship)
{
    constexpr int ticksOfLife = 15;
    ship.decoys.add(ticksOfLife);
}

void ageDecoys(const State& state, Ship& ship)
{
    const bool sweeps = !state.edition.sweepsDecoysInBatches || state.ticks % 5 == 0;
    ship.decoys.keepIf([&](int& ticksLeft) { return --ticksLeft > 0 || !sweeps; });
}

void flyInbound(const State& state, Ship& target, Item kind)
{
    if (target.inbound(kind).empty())
        return;
    double hullDamage = 0;
    target.inbound(kind).keepIf([&](Inbound& inbound) {
        const auto end = [&](Deed deed) {
            state.note(deed, target.index, inbound.owner, {logged(kind), logged(inbound.projectile.gap)});
            return false;
        };
        if (inbound.isStalled)
            return true;
        if (hasLostTrack(state, inbound, target))
            return end(Deed::ProjectileLost);
        if (state.edition.flightsKeepTimerRunning)
            startTimer(state, target);
        if (inbound.projectile.hits(state.rules)) {
            hullDamage += impact(state, inbound, target);
            return false;
        }
        if (inbound.projectile.meetsDecoys() && isDecoyed(state, target))
            return end(Deed::Decoyed);
        const Projectile::Course course = inbound.projectile.close(state.rules, target.speed);
        inbound.isStalled = course == Projectile::Course::Stalled;
        return course == Projectile::Course::Flying || end(Deed::ProjectileLost) || inbound.isStalled;
    });
    riskLocation(state, target, hullDamage);
}

void shakeOff(const State& state, Ship& target, Item kind)
{
    for (const Inbound& inbound : target.inbound(kind))
        state.note(Deed::ProjectileLost, target.index, inbound.owner, {logged(kind), logged(inbound.projectile.gap)});
    target.inbound(kind).clear();
}

void disownProjectiles(State& state, int owner)
{
    for (Ship& ship : state.ships) {
        for (const Item kind : {Torpedoes, Missiles}) {
            for (Inbound& inbound : ship.inbound(kind))
                inbound.owner = inbound.owner == owner ? nobody : inbound.owner;
        }
    }
}

} // namespace muster::empire
