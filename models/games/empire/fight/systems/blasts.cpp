// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/blasts.h"

#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/ordnance.h"

namespace muster::empire {
namespace {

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
    state.note(Deed::MineBlast, mine.layer);
    if (state.recorder)
        state.recorder->flash({BlastLayer, mine.layer, mine.at, {}, blastRadius / 4});
    for (Ship& ship : state.ships) {
        if (!isInBlast(state, ship, mine.at))
            continue;
        const double distance = distanceBetween(mine.at, ship.at);
        const int rollOf5 = roll(ship.dice, 5);
        const Blow blow = mineBlow(state.rules, distance, ship.vulnerability(), ship.shield.raisedMark(), rollOf5);
        ship.lastAttacker = earnsCredit(state, mine, ship) ? mine.layer : ship.lastAttacker;
        noteHit(state, Deed::MineHit, mine.layer, ship, strike(ship, blow), distance, rollOf5);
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

void countDown(State& state, Ship& ship)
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
    if (state.recorder)
        state.recorder->flash({BlastLayer, ship.index, ship.at, {}, blastRadius / 4});
    for (Ship& other : state.ships) {
        if (&other == &ship || !isInBlast(state, other, ship.at))
            continue;
        const double distance = distanceBetween(ship.at, other.at);
        const int rollOf5 = roll(other.dice, 5);
        const Blow blow = selfDestructBlow(state.rules, distance, might, other.shield.raisedMark(), rollOf5);
        other.lastAttacker = nobody;
        noteHit(state, Deed::BlastHit, ship.index, other, strike(other, blow), distance, rollOf5, might);
    }
}

} // namespace muster::empire
