// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/arena.h"

#include "models/games/empire/fight/opening.h"

namespace muster::empire {
namespace {

Sector anySector(const State& state, Dice& dice)
{
    const int radius = state.setup.galaxyRadius;
    return {roll(dice, 2 * radius + 1) - radius, roll(dice, 2 * radius + 1) - radius};
}

void respawn(State& state, Ship& ship)
{
    resetShip(state, ship, Condition::Fresh);
    ship.at = anywhereIn(anySector(state, ship.dice), ship.dice);
    if (state.recorder)
        state.recorder->jump(ship.index);
    state.notice(Notice::Respawns, ship.index, nobody, sectorOf(ship.at).x, sectorOf(ship.at).y);
}

void restock(State& state)
{
    for (int index = 0; index < std::ssize(state.planets); ++index) {
        Planet& planet = state.planets[index];
        if (planet.plan->isRestocked) {
            planet = {planet.plan, planet.owner, planet.plan->stock};
            state.notice(Notice::Restocked, state.pieceOf(index));
        }
    }
}

} // namespace

void runMatch(State& state)
{
    const int played = state.now - state.setup.staging;
    const int left = state.setup.timeLimit - state.now;
    const bool isKing = state.setup.mode == Mode::King && played > 0;
    if (played == 0)
        state.notice(Notice::MatchStarts, nobody);
    if (left == 600 || left == 300)
        restock(state);
    for (Ship& ship : state.ships) {
        if (ship.returnsAt == state.now)
            respawn(state, ship);
        if (isKing && ship.isInPlay() && sectorOf(ship.at) == state.target)
            ++ship.record.matchScore;
    }
    if (isKing && played % 180 == 0 && left > 0) {
        state.target = anySector(state, state.dice);
        state.notice(Notice::TargetMoves, nobody, nobody, state.target.x, state.target.y);
    }
}

std::int64_t matchScoreOf(const State& state, const Ship& player)
{
    if (state.setup.mode == Mode::Hoard)
        return player.isInPlay() ? player.stock[Gold] : 0;
    return state.setup.mode == Mode::Scored ? player.record.points : player.record.matchScore;
}

Point anywhereIn(Sector sector, Dice& dice)
{
    return {(sector.x + dice.fraction()) * sectorSize, (sector.y + dice.fraction()) * sectorSize};
}

} // namespace muster::empire
