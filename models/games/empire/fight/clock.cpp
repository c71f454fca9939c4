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
void takeCommands(State& state)
{
    const int count = static_cast<int>(state.slotOrder.size());
    int slot = state.setup.drawsClocks ? roll(state.dice, count) : 0;
    for (int turn = 0; turn < count; ++turn) {
        if (Ship& ship = state.ships[state.slotOrder[slot]]; ship.isPlayer())
            giveOrders(state, ship, slot);
        slot = slot + 1 < count ? slot + 1 : 0;
    }
}

/// The distance between the nearest two enemies, for the log; 0 if there are none.
double narrowestGap(const State& state)
{
    double least = std::numeric_limits<double>::infinity();
    for (const Ship& ship : state.ships) {
        for (const Ship& other : state.ships) {
            if (ship.isInPlay() && other.isInPlay() && ship.side() != other.side())
                least = std::min(least, squaredDistance(ship.at, other.at));
        }
    }
    return std::isinf(least) ? 0 : std::sqrt(least);
}

void noteTick(const State& state)
{
    const int number = (state.now + tickSeconds - 1) / tickSeconds;
    if (state.recorder)
        state.recorder->add(state, Deed::Tick, 0, nobody, nobody, {logged(number), narrowestGap(state)});
}

void tickShip(State& state, Ship& ship)
{
    const Edition& edition = state.edition;
    loadPodIfLow(state, ship);
    superviseMaintenance(state, ship);
    if (edition.reviewsLocks)
        reviewLock(state, ship);
    // Letters are only kept up where a command or the log needs them.
    if (!ship.plan->script.empty() || (state.recorder && ship.isPlayer()))
        assignLetters(state, ship);

    if (edition.wrecksCanFight || !ship.isDoomed()) {
        keepShield(state, ship);
        keepCloak(state, ship);
        // Nothing between here and classic's sixth step uses flux.
        regainFlux(state, ship);
    }
    ship.usedThisTick = {};
    ship.combatTicks = std::max(0, ship.combatTicks - 1);
    flyInbound(state, ship, Torpedoes);
    flyInbound(state, ship, Missiles);
    ageDecoys(state, ship);
    ageJammingAndCloak(state, ship);
    fireIonCannon(state, ship);
    if (ship.isDoomed())
        destroy(state, ship);
    else
        repair(state, ship);
}

void runTick(State& state)
{
    state.nextTickAt += tickSeconds;
    ++state.ticks;
    state.mayBeOver = true;
    noteTick(state);
    burnFuses(state);
    for (const int index : state.slotOrder) {
        if (state.ships[index].isInPlay())
            tickShip(state, state.ships[index]);
    }
}

} // namespace

void runOpeningSecond(State& state)
{
    if (state.recorder)
        state.recorder->endSecond(state);
    noteTick(state);
    for (const Ship& ship : state.ships) {
        if (ship.plan->drawsPhaser || ship.plan->drawsShield)
            state.notice(Notice::MarksDrawn, ship.index, nobody, ship.phaserMark, ship.shield.mark);
    }
    takeCommands(state);
}

void runSecond(State& state)
{
    ++state.now;
    takeCommands(state);
    const int count = static_cast<int>(state.slotOrder.size());
    for (int slot = (state.now + state.movePhase) % moveSeconds; slot < count; slot += moveSeconds) {
        if (Ship& ship = state.ships[state.slotOrder[slot]]; ship.isInPlay())
            moveShip(state, ship);
    }
    if (state.now == state.nextTickAt)
        runTick(state);
    for (const int index : state.slotOrder) {
        if (Ship& ship = state.ships[index]; state.now >= ship.mind.wakesAt && !ship.isPlayer() && ship.isInPlay())
            decide(state, ship);
    }
    if (state.setup.isMatch)
        runMatch(state);
}

} // namespace muster::empire
