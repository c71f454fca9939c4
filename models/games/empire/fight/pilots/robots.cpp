// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

#include "models/games/empire/fight/systems/beams.h"
#include "models/games/empire/fight/systems/commands.h"
#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/movement.h"

namespace muster::empire {
namespace {

int quotaOf(const Ship& player)
{
    const int quota = player.type().pursuers;
    if (!player.has(Transponder))
        return quota;
    return std::clamp(quota + (player.plan->lures ? 1 : -1) * (quota > 2 ? 2 : 1), 0, 5);
}

} // namespace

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
    robot.wasWarnedOfMine = false;
}

bool Robot::isEligible(const Ship& other, bool ownTimerCounts) const
{
    return other.type().drawsFire || other.combatTicks > 0 || (ownTimerCounts && ship.combatTicks > 0)
        || isNearer(ship.at, other.at, state.bbs.tooClose * (1 + ship.dice.fraction()));
}

Ship* Robot::quarry() const
{
    if (mind.quarry != nobody && !state.ships[mind.quarry].isInPlay())
        mind.quarry = nobody;
    return mind.quarry == nobody ? nullptr : &state.ships[mind.quarry];
}

void Robot::chooseQuarry() const
{
    std::array<int, mostShips> pursuers{};
    for (const Ship& other : state.ships) {
        if (other.isInPlay() && other.type().pilot == Pilot::Cybertron && other.mind.quarry != nobody)
            ++pursuers[other.mind.quarry];
    }
    const auto nearest = [&](const auto& suits) {
        for (const Ship& other : state.ships) {
            if (suits(other) && isVisible(state, ship, other)
                && (!quarry() || squaredDistance(ship.at, other.at) < squaredDistance(ship.at, quarry()->at)))
                mind.quarry = other.index;
        }
    };
    nearest([&](const Ship& other) {
        return other.isPlayer() && other.type().number >= ship.type().lowestPursued
            && pursuers[other.index] < quotaOf(other);
    });
    if (!quarry() && state.edition.npcsHaveStocks && roll(10) < state.bbs.droidAppetite)
        nearest([](const Ship& other) { return other.type().pilot == Pilot::Droid && other.type().drawsFire; });
    mind.quarryHiddenFor = 0;
    if (quarry())
        state.notice(Notice::Pursues, ship.index, mind.quarry);
}

void Robot::giveUp() const
{
    state.notice(Notice::GivesUp, ship.index, std::exchange(mind.quarry, nobody));
}

void Robot::fly(double heading, double speed) const
{
    if (ship.outage[Helm] > 0 || ship.acceleration() == 0)
        return;
    orderHeading(ship, heading);
    orderSpeed(ship, speed);
}

void Robot::leap(double heading, double speed) const
{
    if (ship.type().warp == 0)
        return;
    fly(heading, speed);
    setSpeed(state, ship, ship.orderedSpeed);
}

void Robot::bolt(Notice why, double heading, int decisions) const
{
    fly(heading, std::max(fullImpulse, ratedSpeed()));
    mind.hold = decisions;
    if (ship.acceleration() > 0)
        state.notice(why, ship.index);
}

void Robot::fireAt(const Ship& target) const
{
    if (obstacleToBeam(state, ship) != Refusal::None)
        return;
    Order shot{Verb::FirePhaser, ship.bearingOf(target.at)};
    if (!ship.isInHyperspace())
        shot.second = ship.plan->conduct.spread;
    command(state, ship, shot);
}

void Robot::launchAt(Verb verb, const Ship& target) const
{
    const double charge = verb == Verb::LaunchMissile ? ship.plan->conduct.charge : 0;
    command(state, ship, {.verb = verb, .first = charge, .target = target.index});
}

void Robot::order(Verb verb, double number) const
{
    command(state, ship, {verb, number});
}

void Robot::raiseShields(bool evenBroken) const
{
    if (ship.isInHyperspace())
        return;
    if (evenBroken && ship.shield.state == Shield::State::Broken)
        ship.shield.state = Shield::State::Down;
    if (ship.shield.state == Shield::State::Down)
        order(Verb::ShieldsUp);
}

} // namespace muster::empire
