// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/blasts.h"

#include "models/games/empire/fight/systems/damage.h"
#include "models/games/empire/fight/systems/ordnance.h"

namespace muster::empire {
namespace {

bool isInBlast(const Galaxy& galaxy, const Ship& ship, Point centre)
{
    return ship.isInPlay() && isNearer(ship.at, centre, blastRadius) && !galaxy.shelters(ship.at);
}

bool earnsCredit(const Galaxy& galaxy, const Mine& mine, const Ship& victim)
{
    if (!galaxy.edition.guardsCredit)
        return true;
    if (!galaxy.isAround(mine.layer) || mine.layer == victim.index)
        return false;
    const Ship& layer = galaxy.ships[mine.layer];
    return layer.isPlayer() || victim.isPlayer() || layer.type().faction != victim.type().faction;
}

void detonate(Galaxy& galaxy, const Mine& mine)
{
    galaxy.note(Deed::MineBlast, mine.layer);
    if (galaxy.recorder)
        galaxy.recorder->flash({BlastLayer, mine.layer, mine.at, {}, blastRadius / 4});
    for (Ship& ship : galaxy.ships) {
        if (!isInBlast(galaxy, ship, mine.at))
            continue;
        const double distance = distanceBetween(mine.at, ship.at);
        const int rollOf5 = roll(ship.dice, 5);
        const Blow blow = mineBlow(galaxy.rules, distance, ship.vulnerability(), ship.shield.raisedMark(), rollOf5);
        ship.lastAttacker = earnsCredit(galaxy, mine, ship) ? mine.layer : ship.lastAttacker;
        noteHit(galaxy, Deed::MineHit, mine.layer, ship, strike(ship, blow), distance, rollOf5);
        riskLocation(galaxy, ship, blow.hull);
    }
}

void warnOf(Galaxy& galaxy, const Mine& mine)
{
    for (Ship& ship : galaxy.ships) {
        if (!ship.isInPlay() || ship.jamTicks > 0 || !isNearer(ship.at, mine.at, blastRadius))
            continue;
        ship.wasWarnedOfMine = true;
        galaxy.notice(Notice::MineWarning, ship.index, nobody, distanceBetween(ship.at, mine.at));
    }
}

} // namespace

Refusal obstacleToMine(const Galaxy& galaxy, const Ship& ship)
{
    if (const Refusal refusal = obstacleToLauncher(galaxy, ship, Mines); refusal != Refusal::None)
        return refusal;
    if (galaxy.shelters(ship.at))
        return Refusal::Sanctuary;
    const bool isAtLimit = std::ssize(galaxy.mines) >= galaxy.board.minesInGalaxy
        || std::ranges::count(galaxy.mines, ship.index, &Mine::layer) >= galaxy.board.minesPerShip;
    return isAtLimit ? Refusal::TooManyOut : Refusal::None;
}

void zip(Galaxy& galaxy, const Ship& ship)
{
    int cut = 0;
    for (Mine& mine : galaxy.mines) {
        if (isNearer(ship.at, mine.at, ship.scanRange)) {
            mine.fuse = 1;
            ++cut;
        }
    }
    galaxy.noticeEffect(Notice::FusesCut, ship.index, nobody, cut);
}

void burnFuses(Galaxy& galaxy)
{
    for (Mine& mine : galaxy.mines) {
        if (--mine.fuse == 0)
            detonate(galaxy, mine);
        else if (mine.fuse % 5 == 0)
            warnOf(galaxy, mine);
    }
    std::erase_if(galaxy.mines, [](const Mine& mine) { return mine.fuse == 0; });
}

void countDown(Galaxy& galaxy, Ship& ship)
{
    const bool isCancelled = galaxy.shelters(ship.at);
    ship.countdown = isCancelled ? 0 : ship.countdown - 1;
    if (isCancelled || ship.countdown > 0)
        return;
    doom(galaxy, ship, Hazard::OwnBlast);
    ship.lastAttacker = galaxy.edition.guardsCredit ? ship.lastAttacker : nobody;
    if (ship.shield.isUp() && !galaxy.edition.blastGoesByClassNumber)
        return;
    const int might = selfDestructMight(galaxy.rules, ship.type().number, ship.type().damf);
    if (galaxy.recorder)
        galaxy.recorder->flash({BlastLayer, ship.index, ship.at, {}, blastRadius / 4});
    for (Ship& other : galaxy.ships) {
        if (&other == &ship || !isInBlast(galaxy, other, ship.at))
            continue;
        const double distance = distanceBetween(ship.at, other.at);
        const int rollOf5 = roll(other.dice, 5);
        const Blow blow = selfDestructBlow(galaxy.rules, distance, might, other.shield.raisedMark(), rollOf5);
        other.lastAttacker = nobody;
        noteHit(galaxy, Deed::BlastHit, ship.index, other, strike(other, blow), distance, rollOf5, might);
    }
}

} // namespace muster::empire
