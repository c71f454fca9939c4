// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/ordnance.h"

#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {
namespace {

bool isEndless(const Galaxy& galaxy, const Ship& ship, Item item)
{
    return !ship.isPlayer() && !galaxy.edition.npcsHaveStocks && item == Torpedoes;
}

/// The classic Survey Drone sends torpedoes although its class has no tube.
bool hasLauncher(const Galaxy& galaxy, const Ship& ship, Item item)
{
    return ship.isFitted(*launcherOf(item)) || (isEndless(galaxy, ship, item) && ship.type().temper == Temper::Drone);
}

/// Classic lets a missile overdraw the flux, though not as far as 3000.
int overdraft(const Galaxy& galaxy)
{
    return galaxy.edition.missileCostsItsCharge ? 0 : 2999;
}

bool hasLostTrack(const Galaxy& galaxy, const Inbound& inbound, const Ship& target)
{
    if (!galaxy.edition.projectilesLoseTrack)
        return false;
    if (inbound.projectile.gap < 5000)
        return galaxy.shelters(target.at);
    return inbound.owner != nobody && galaxy.ships[inbound.owner].isInPlay()
        && nebulaHides(galaxy, galaxy.ships[inbound.owner].at, target.at);
}

double impact(const Galaxy& galaxy, const Inbound& inbound, Ship& target)
{
    const Projectile& projectile = inbound.projectile;
    const bool isTorpedo = projectile.kind == Torpedoes;
    const double u = target.dice.fraction();
    const Blow blow = isTorpedo
        ? torpedoBlow(galaxy.rules, target.vulnerability(), target.shield.isUp(), u, roll(target.dice, 20))
        : missileBlow(
            galaxy.rules, projectile.charge, target.vulnerability(), target.shield.isUp(), u, target.dice.fraction());
    target.lastAttacker = galaxy.isAround(inbound.owner) ? inbound.owner : nobody;
    noteHit(galaxy, isTorpedo ? Deed::TorpedoHit : Deed::MissileHit, inbound.owner, target, strike(target, blow), 0, u,
        projectile.charge);
    if (galaxy.recorder)
        galaxy.recorder->flash({BlastLayer, inbound.owner, target.at, {}, 400});
    riskOutage(galaxy, target);
    return blow.hull;
}

bool isDecoyed(const Galaxy& galaxy, Ship& target)
{
    for (int decoy = 0; decoy < target.decoys.size(); ++decoy) {
        if (oneIn(target.dice, galaxy.board.decoyOdds)) {
            int index = 0;
            target.decoys.keepIf([&](int) { return index++ != decoy; });
            return true;
        }
    }
    return false;
}

} // namespace

Refusal obstacleToLauncher(const Galaxy& galaxy, const Ship& ship, Item item)
{
    const System launcher = *launcherOf(item);
    if (!hasLauncher(galaxy, ship, item))
        return Refusal::NotFitted;
    if (ship.outage[launcher] > 0)
        return Refusal::Broken;
    if (ship.isCloaked() || ship.isCloakFading)
        return Refusal::Cloaked;
    if (ship.isInHyperspace() && (item == Torpedoes || item == Decoys))
        return Refusal::InHyperspace;
    if (galaxy.edition.launchersReload && ship.usedThisTick[launcher] >= ship.type().fitted[launcher])
        return Refusal::Reloading;
    return ship.stock[item] > 0 || isEndless(galaxy, ship, item) ? Refusal::None : Refusal::NoStock;
}

void expend(const Galaxy& galaxy, Ship& ship, Item item)
{
    ship.stock[item] -= isEndless(galaxy, ship, item) ? 0 : 1;
    ++ship.record.spent[item];
    ++ship.usedThisTick[*launcherOf(item)];
}

Refusal obstacleToLaunch(const Galaxy& galaxy, const Ship& ship, Item kind, int target, int charge)
{
    if (const Refusal refusal = obstacleToLauncher(galaxy, ship, kind); refusal != Refusal::None)
        return refusal;
    if (kind == Missiles && charge == 0)
        return Refusal::NeedsCharge;
    if (jammingBlocksLaunch(galaxy, ship))
        return Refusal::Jammed;
    if (target == nobody || !sees(galaxy, ship, galaxy.ships[target]))
        return Refusal::NoContact;
    const Ship& victim = galaxy.ships[target];
    if (galaxy.shelters(victim.at))
        return Refusal::TargetSheltered;
    if (!isNearer(ship.at, victim.at, lockLimit(galaxy.rules, kind, ship.speed, victim.speed)))
        return Refusal::NoLock;
    if (victim.inbound(kind).isFull())
        return Refusal::TooManyInbound;
    const bool canPay = kind == Torpedoes || !ship.isPlayer()
        || hasFlux(galaxy, ship, missileFlux(galaxy.rules, charge) - overdraft(galaxy));
    return canPay ? Refusal::None : Refusal::NoFlux;
}

void launch(Galaxy& galaxy, Ship& ship, Item kind, Ship& target, int charge)
{
    expend(galaxy, ship, kind);
    if (ship.isPlayer()) {
        dropShield(ship);
        if (kind == Missiles)
            pay(galaxy, ship, missileFlux(galaxy.rules, charge), -overdraft(galaxy));
    }
    target.inbound(kind).add(
        {Projectile::launchedAt(kind, distanceBetween(ship.at, target.at), charge), ship.index, false, ship.at});
    startTimer(galaxy, ship);
    startTimer(galaxy, target);
    provoke(galaxy, target, ship);
}

void fumbleLaunch(Galaxy& galaxy, Ship& ship, int target, Refusal refusal)
{
    using enum Refusal;
    static constexpr std::array afterTheDrop{NoStock, NoContact, TargetSheltered, NoLock, TooManyInbound};
    if (!galaxy.edition.failedLaunchesCount || std::ranges::count(afterTheDrop, refusal) == 0)
        return;
    if (ship.isPlayer())
        dropShield(ship);
    if (refusal != NoLock)
        return;
    startTimer(galaxy, ship);
    startTimer(galaxy, galaxy.ships[target]);
    provoke(galaxy, galaxy.ships[target], ship);
}

Refusal obstacleToDecoy(const Galaxy& galaxy, const Ship& ship)
{
    const Refusal refusal = obstacleToLauncher(galaxy, ship, Decoys);
    return refusal == Refusal::None && ship.decoys.isFull() ? Refusal::TooManyOut : refusal;
}

void addDecoy(Ship& ship)
{
    constexpr int ticksOfLife = 15;
    ship.decoys.add(ticksOfLife);
}

void ageDecoys(const Galaxy& galaxy, Ship& ship)
{
    const bool sweeps = !galaxy.edition.sweepsDecoysInBatches || galaxy.ticks % 5 == 0;
    ship.decoys.keepIf([&](int& ticksLeft) { return --ticksLeft > 0 || !sweeps; });
}

void flyInbound(const Galaxy& galaxy, Ship& target, Item kind)
{
    if (target.inbound(kind).empty())
        return;
    double hullDamage = 0;
    target.inbound(kind).keepIf([&](Inbound& inbound) {
        const auto end = [&](Deed deed) {
            galaxy.note(deed, target.index, inbound.owner, {logged(kind), logged(inbound.projectile.gap)});
            return false;
        };
        if (inbound.isStalled)
            return true;
        if (hasLostTrack(galaxy, inbound, target))
            return end(Deed::ProjectileLost);
        if (galaxy.edition.flightsKeepTimerRunning)
            startTimer(galaxy, target);
        if (inbound.projectile.hits(galaxy.rules)) {
            hullDamage += impact(galaxy, inbound, target);
            return false;
        }
        if (inbound.projectile.meetsDecoys() && isDecoyed(galaxy, target))
            return end(Deed::Decoyed);
        const Projectile::Course course = inbound.projectile.close(galaxy.rules, target.speed);
        inbound.isStalled = course == Projectile::Course::Stalled;
        return course == Projectile::Course::Flying || end(Deed::ProjectileLost) || inbound.isStalled;
    });
    riskLocation(galaxy, target, hullDamage);
}

void shakeOff(const Galaxy& galaxy, Ship& target, Item kind)
{
    for (const Inbound& inbound : target.inbound(kind))
        galaxy.note(Deed::ProjectileLost, target.index, inbound.owner, {logged(kind), logged(inbound.projectile.gap)});
    target.inbound(kind).clear();
}

void disownProjectiles(Galaxy& galaxy, int owner)
{
    for (Ship& ship : galaxy.ships) {
        for (const Item kind : {Torpedoes, Missiles}) {
            for (Inbound& inbound : ship.inbound(kind))
                inbound.owner = inbound.owner == owner ? nobody : inbound.owner;
        }
    }
}

} // namespace muster::empire
