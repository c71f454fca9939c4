// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/arena.h"

#include "models/games/empire/fight/opening.h"

namespace muster::empire {
namespace {

Sector anySector(const Galaxy& galaxy, Dice& dice)
{
    const int radius = galaxy.scenario.galaxyRadius;
    return {roll(dice, 2 * radius + 1) - radius, roll(dice, 2 * radius + 1) - radius};
}

void respawn(Galaxy& galaxy, Ship& ship)
{
    commission(galaxy, ship, Condition::Fresh);
    ship.at = anywhereIn(anySector(galaxy, ship.dice), ship.dice);
    if (galaxy.recorder)
        galaxy.recorder->jump(ship.index);
    galaxy.notice(Notice::Respawns, ship.index, nobody, sectorOf(ship.at).x, sectorOf(ship.at).y);
}

void restock(Galaxy& galaxy)
{
    for (int index = 0; index < std::ssize(galaxy.planets); ++index) {
        Planet& planet = galaxy.planets[index];
        if (planet.plan->isRestocked) {
            planet = {planet.plan, planet.owner, planet.plan->stock};
            galaxy.notice(Notice::Restocked, galaxy.pieceOf(index));
        }
    }
}

} // namespace

void runMatch(Galaxy& galaxy)
{
    const int played = galaxy.now - galaxy.scenario.staging;
    const int left = galaxy.scenario.timeLimit - galaxy.now;
    const bool isKing = galaxy.scenario.mode == Mode::King && played > 0;
    if (played == 0)
        galaxy.notice(Notice::MatchStarts, nobody);
    if (left == 600 || left == 300)
        restock(galaxy);
    for (Ship& ship : galaxy.ships) {
        if (ship.returnsAt == galaxy.now)
            respawn(galaxy, ship);
        if (isKing && ship.isInPlay() && sectorOf(ship.at) == galaxy.target)
            ++ship.record.matchScore;
    }
    if (isKing && played % 180 == 0 && left > 0) {
        galaxy.target = anySector(galaxy, galaxy.dice);
        galaxy.notice(Notice::TargetMoves, nobody, nobody, galaxy.target.x, galaxy.target.y);
    }
}

std::int64_t matchScoreOf(const Galaxy& galaxy, const Ship& player)
{
    if (galaxy.scenario.mode == Mode::Hoard)
        return player.isInPlay() ? player.stock[Gold] : 0;
    return galaxy.scenario.mode == Mode::Scored ? player.record.points : player.record.matchScore;
}

Point anywhereIn(Sector sector, Dice& dice)
{
    return {(sector.x + dice.fraction()) * sectorSize, (sector.y + dice.fraction()) * sectorSize};
}

} // namespace muster::empire
