// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {

void decide(State& state, Ship& robot)
{
    const bool isDroid = robot.type().pilot == Pilot::Droid;
    int wait = 0;
    if (!state.edition.npcsHaveStocks)
        wait = isDroid ? decideAsClassicDroid(state, robot) : decideAsClassicCybertron(state, robot);
    else if (!robot.isDoomed())
        wait = isDroid ? decideAsNextDroid(state, robot) : decideAsNextCybertron(state, robot);
    robot.mind.wakesAt = state.now + wait + 1;
    robot.flux = freshFlux;
}

void Robot::chooseQuarry() const
{
    std::array<int, mostShips> pursuers{};
    for (const Ship& other : state.ships) {
        if (other.isInPlay() && other.type().pilot == Pilot::Cybertron && other.mind.quarry != nobody)
            ++pursuers[other.mind.quarry];
    }
    pursueNearest([&](const Ship& other) {
        const int quota = other.type().pursuers;
        const int shift = other.has(Transponder) ? (other.plan->lures ? 1 : -1) * (quota > 2 ? 2 : 1) : 0;
        return other.isPlayer() && other.type().number >= ship.type().lowestPursued
            && pursuers[other.index] < (shift == 0 ? quota : std::clamp(quota + shift, 0, 5));
    });
}

bool Robot::fanciesAnNpc() const
{
    constexpr int always = 10;
    const int appetite = state.bbs.droidAppetite;
    const auto huntsOne = [&](const Ship& other) {
        return other.isInPlay() && other.type().pilot == Pilot::Cybertron && other.mind.quarry != nobody
            && !state.ships[other.mind.quarry].isPlayer();
    };
    return appetite >= always
        || (oneIn((always - appetite) * 600) && std::ranges::count_if(state.ships, huntsOne) < appetite);
}

int Robot::waitInNext() const
{
    const bool seesPlayer = std::ranges::any_of(
        state.ships, [&](const Ship& other) { return other.isPlayer() && sees(state, ship, other); });
    if (seesPlayer || (quarry() && quarry()->isPlayer()))
        return 5 + roll(5 - toughness());
    return quarry() ? 3 * (5 + roll(5)) - toughness() : 5 * (5 + roll(5));
}

void Robot::launchTorpedoesAt(const Ship& target) const
{
    for (int tube = 0; tube < ship.type().fitted[TorpedoTubes]; ++tube) {
        if (oneIn(5 - toughness()))
            launchAt(Verb::LaunchTorpedo, target);
    }
}

void Robot::topUpDecoys() const
{
    for (int slot = ship.decoys.size(); slot < 3; ++slot) {
        if (oneIn(50 * (slot + 1))) {
            order(Verb::LaunchDecoy);
            return;
        }
    }
}

bool Robot::hasJustBeenWarned(const Ship& other) const
{
    return other.jamTicks == 0 && std::ranges::any_of(state.mines, [&](const Mine& mine) {
        return mine.fuse % 5 == 0 && isNearer(mine.at, other.at, blastRadius);
    });
}

} // namespace muster::empire
