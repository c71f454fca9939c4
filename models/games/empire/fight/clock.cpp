// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/clock.h"

#include "models/games/empire/fight/arena.h"
#include "models/games/empire/fight/pilots/captain.h"
#include "models/games/empire/fight/pilots/robots.h"
#include "models/games/empire/fight/systems/blasts.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/kills.h"
#include "models/games/empire/fight/systems/movement.h"
#include "models/games/empire/fight/systems/ordnance.h"
#include "models/games/empire/fight/systems/planets.h"
#include "models/games/empire/fight/systems/repair.h"
#include "models/games/empire/fight/systems/upkeep.h"

namespace muster::empire {
namespace {

/// Commands that arrive within one second do so in no fixed order.
void takeCommands(Galaxy& galaxy)
{
    const int count = static_cast<int>(galaxy.slotOrder.size());
    int slot = galaxy.scenario.drawsClocks ? roll(galaxy.dice, count) : 0;
    for (int turn = 0; turn < count; ++turn) {
        if (Ship& ship = galaxy.ships[galaxy.slotOrder[slot]]; ship.isPlayer())
            giveOrders(galaxy, ship, slot);
        slot = slot + 1 < count ? slot + 1 : 0;
    }
}

/// The distance between the nearest two enemies, for the log; 0 if there are none.
double narrowestGap(const Galaxy& galaxy)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Ship& ship : galaxy.ships) {
        for (const Ship& other : galaxy.ships) {
            if (ship.isInPlay() && other.isInPlay() && ship.side() != other.side())
                least = std::min(least, squaredDistance(ship.at, other.at));
        }
    }
    return std::isinf(least) ? 0 : std::sqrt(least);
}

void noteTick(const Galaxy& galaxy)
{
    const int number = (galaxy.now + tickSeconds - 1) / tickSeconds;
    if (galaxy.recorder)
        galaxy.recorder->add(galaxy, Deed::Tick, 0, nobody, nobody, {logged(number), narrowestGap(galaxy)});
}

void tickShip(Galaxy& galaxy, Ship& ship)
{
    const Edition& edition = galaxy.edition;
    loadPodIfLow(galaxy, ship);
    superviseMaintenance(galaxy, ship);
    if (edition.reviewsLocks)
        reviewLock(galaxy, ship);
    // Letters are only kept up where a command or the log needs them.
    if (!ship.plan->script.empty() || (galaxy.recorder && ship.isPlayer()))
        assignLetters(galaxy, ship);

    if (edition.wrecksCanFight || !ship.isDoomed()) {
        keepShield(galaxy, ship);
        keepCloak(galaxy, ship);
        // Nothing between here and classic's sixth step uses flux.
        regainFlux(galaxy, ship);
    }
    ship.usedThisTick = {};
    ship.combatTicks = std::max(0, ship.combatTicks - 1);
    flyInbound(galaxy, ship, Torpedoes);
    flyInbound(galaxy, ship, Missiles);
    ageDecoys(galaxy, ship);
    ageVeils(galaxy, ship);
    fireIonCannon(galaxy, ship);
    if (ship.isDoomed())
        destroy(galaxy, ship);
    else
        repair(galaxy, ship);
}

void runTick(Galaxy& galaxy)
{
    galaxy.nextTickAt += tickSeconds;
    ++galaxy.ticks;
    galaxy.mayBeOver = true;
    noteTick(galaxy);
    burnFuses(galaxy);
    for (const int index : galaxy.slotOrder) {
        if (galaxy.ships[index].isInPlay())
            tickShip(galaxy, galaxy.ships[index]);
    }
}

} // namespace

void runOpeningSecond(Galaxy& galaxy)
{
    if (galaxy.recorder)
        galaxy.recorder->endSecond(galaxy);
    noteTick(galaxy);
    for (const Ship& ship : galaxy.ships) {
        if (ship.plan->drawsPhaser || ship.plan->drawsShield)
            galaxy.notice(Notice::MarksDrawn, ship.index, nobody, ship.phaserMark, ship.shield.mark);
    }
    takeCommands(galaxy);
}

void runSecond(Galaxy& galaxy)
{
    ++galaxy.now;
    takeCommands(galaxy);
    const int count = static_cast<int>(galaxy.slotOrder.size());
    for (int slot = (galaxy.now + galaxy.movePhase) % moveSeconds; slot < count; slot += moveSeconds) {
        if (Ship& ship = galaxy.ships[galaxy.slotOrder[slot]]; ship.isInPlay())
            moveShip(galaxy, ship);
    }
    if (galaxy.now == galaxy.nextTickAt)
        runTick(galaxy);
    for (const int index : galaxy.slotOrder) {
        if (Ship& ship = galaxy.ships[index]; galaxy.now >= ship.mind.wakesAt && !ship.isPlayer() && ship.isInPlay())
            decide(galaxy, ship);
    }
    if (galaxy.scenario.isMatch)
        runMatch(galaxy);
}

} // namespace muster::empire
