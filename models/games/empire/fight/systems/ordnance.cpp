// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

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

[[gnu::noinline]] double impact(const State& state, const Inbound& inbound, Ship& target)
{
    const Projectile& projectile = inbound.projectile;
    const bool isTorpedo = projectile.kind == Torpedoes;
    const double u = target.dice.fraction();
    const Blow blow = isTorpedo
        ? torpedoBlow(state.rules, target.vulnerability(), target.shield.isUp(), u, roll(target.dice, 20))
        : missileBlow(
              state.rules, projectile.charge, target.vulnerability(), target.shield.isUp(), u, target.dice.fraction());
    target.lastAttacker = state.isAround(inbound.owner) ? inbound.owner : nobody;
    const Wound wound = strike(target, blow);
    if (isTorpedo)
        noteHit(state, events::ByTorpedo{u, projectile.charge}, inbound.owner, target, wound);
    else
        noteHit(state, events::ByMissile{u, projectile.charge}, inbound.owner, target, wound);
    state.flash({BlastLayer, inbound.owner, target.at, {}, 400});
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

bool isInBlast(const State& state, const Ship& ship, Point centre)
{
    return ship.isInPlay() && isNearer(ship.at, centre, blastRadius) && !state.shelters(ship.at);
}

bool earnsCredit(const State& state, const Mine& mine, const Ship& victim)
{
    if (!state.edition.guardsCredit)
        return true;
    if (!state.isAround(mine.layer) || mine.layer == victim.index)
        return false;
    const Ship& layer = state.ships[mine.layer];
    return layer.isPlayer() || victim.isPlayer() || layer.type().faction != victim.type().faction;
}

void detonate(State& state, const Mine& mine)
{
    state.note(events::MineBlast(), mine.layer);
    state.flash({BlastLayer, mine.layer, mine.at, {}, blastRadius / 4});
    for (Ship& ship : state.ships) {
        if (!isInBlast(state, ship, mine.at))
            continue;
        const double distance = distanceBetween(mine.at, ship.at);
        const int rollOf5 = roll(ship.dice, 5);
        const Blow blow = mineBlow(state.rules, distance, ship.vulnerability(), ship.shield.raisedMark(), rollOf5);
        ship.wasWarnedOfMine = false;
        ship.lastAttacker = earnsCredit(state, mine, ship) ? mine.layer : ship.lastAttacker;
        noteHit(state, events::ByMine{rollOf5}, mine.layer, ship, strike(ship, blow), distance);
        riskLocation(state, ship, blow.hull);
    }
}

void warnOf(State& state, const Mine& mine)
{
    for (Ship& ship : state.ships) {
        if (!ship.isInPlay() || ship.jamTicks > 0 || !isNearer(ship.at, mine.at, blastRadius))
            continue;
        ship.wasWarnedOfMine = true;
        state.notice(Notice::MineWarning, ship.index, nobody, distanceBetween(ship.at, mine.at));
    }
}

} // namespace

void expend(const State& state, Ship& ship, Item item)
{
    ship.stock[item]
        -= isEndless(state, ship, item) && (ship.stock[item] == 0 || ship.type().pilot == Pilot::Droid) ? 0 : 1;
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
        ship.noteOpening(state.now);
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
        const auto end = [&](const auto& event) {
            state.note(event, target.index, inbound.owner);
            return false;
        };
        if (inbound.isStalled)
            return true;
        if (hasLostTrack(state, inbound, target))
            return end(events::ProjectileLost{kind, inbound.projectile.gap});
        if (state.edition.flightsKeepTimerRunning)
            startTimer(state, target);
        if (inbound.projectile.hits(state.rules)) {
            hullDamage += impact(state, inbound, target);
            return false;
        }
        if (inbound.projectile.meetsDecoys() && isDecoyed(state, target))
            return end(events::Decoyed{kind, inbound.projectile.gap});
        const Projectile::Course course = inbound.projectile.close(state.rules, target.speed);
        inbound.isStalled = course == Projectile::Course::Stalled;
        return course == Projectile::Course::Flying || end(events::ProjectileLost{kind, inbound.projectile.gap})
            || inbound.isStalled;
    });
    riskLocation(state, target, hullDamage);
}

void shakeOff(const State& state, Ship& target, Item kind)
{
    for (const Inbound& inbound : target.inbound(kind))
        state.note(events::ProjectileLost{kind, inbound.projectile.gap}, target.index, inbound.owner);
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

Refusal obstacleToMine(const State& state, const Ship& ship)
{
    if (const Refusal refusal = obstacleToLauncher(state, ship, Mines); refusal != Refusal::None)
        return refusal;
    if (state.shelters(ship.at))
        return Refusal::Sanctuary;
    const bool isAtLimit = std::ssize(state.mines) >= state.bbs.minesInGalaxy
        || std::ranges::count(state.mines, ship.index, &Mine::layer) >= state.bbs.minesPerShip;
    return isAtLimit ? Refusal::TooManyOut : Refusal::None;
}

void zip(State& state, const Ship& ship)
{
    int cut = 0;
    for (Mine& mine : state.mines) {
        if (isNearer(ship.at, mine.at, ship.scanRange)) {
            mine.fuse = 1;
            ++cut;
        }
    }
    state.noticeEffect(Notice::FusesCut, ship.index, nobody, cut);
}

void burnFuses(State& state)
{
    for (Mine& mine : state.mines) {
        if (--mine.fuse == 0)
            detonate(state, mine);
        else if (mine.fuse % 5 == 0)
            warnOf(state, mine);
    }
    std::erase_if(state.mines, [](const Mine& mine) { return mine.fuse == 0; });
}

[[gnu::noinline]] void countDown(State& state, Ship& ship)
{
    const bool isCancelled = state.shelters(ship.at);
    ship.countdown = isCancelled ? 0 : ship.countdown - 1;
    if (isCancelled || ship.countdown > 0)
        return;
    doom(state, ship, Hazard::OwnBlast);
    ship.lastAttacker = state.edition.guardsCredit ? ship.lastAttacker : nobody;
    if (ship.shield.isUp() && !state.edition.blastGoesByClassNumber)
        return;
    const int might = selfDestructMight(state.rules, ship.type().number, ship.type().damf);
    state.flash({BlastLayer, ship.index, ship.at, {}, blastRadius / 4});
    for (Ship& other : state.ships) {
        if (&other == &ship || !isInBlast(state, other, ship.at))
            continue;
        const double distance = distanceBetween(ship.at, other.at);
        const int rollOf5 = roll(other.dice, 5);
        const Blow blow = selfDestructBlow(state.rules, distance, might, other.shield.raisedMark(), rollOf5);
        other.lastAttacker = nobody;
        noteHit(state, events::ByBlast{rollOf5, might}, ship.index, other, strike(other, blow), distance);
    }
}

} // namespace muster::empire
