// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/systems/systems.h"

// The ships that the game flies: Cybertrons and droids.

namespace muster::empire {

/// One decision, which also sets the time of the next.
void decide(State& state, Ship& robot);

/// What the editions' pilots have in common.
class Robot
{
public:
    Robot(State& world, Ship& own)
        : state(world)
        , ship(own)
        , mind(own.mind)
    {
    }

    State& state;
    Ship& ship;
    Mind& mind;

    int roll(int count) const { return empire::roll(ship.dice, count); }
    bool oneIn(int count) const { return roll(count) == 0; }
    double anyHeading() const { return 360 * ship.dice.fraction(); }
    double ratedSpeed() const { return warpOne * ship.type().warp; }
    double sectorsTo(const Ship& other) const { return distanceBetween(ship.at, other.at) / sectorSize; }
    double headingTo(const Ship& other) const { return ship.headingTo(other.at); }

    /// Whether it fires on this ship unasked. `ownTimerCounts` is whether its own combat timer is reason enough.
    bool isEligible(const Ship& other, bool ownTimerCounts) const
    {
        return other.type().drawsFire || other.combatTicks > 0 || (ownTimerCounts && ship.combatTicks > 0)
            || isNearer(ship.at, other.at, state.bbs.tooClose * (1 + ship.dice.fraction()));
    }
    /// The quarry, if it is still in the game.
    Ship* quarry() const
    {
        if (mind.quarry != nobody && !state.ships[mind.quarry].isInPlay())
            mind.quarry = nobody;
        return mind.quarry == nobody ? nullptr : &state.ships[mind.quarry];
    }
    void chooseQuarry() const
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
                && pursuers[other.index] < pursuerLimitOf(other);
        });
        if (!quarry() && state.edition.npcsHaveStocks && roll(10) < state.bbs.droidAppetite)
            nearest([](const Ship& other) { return other.type().pilot == Pilot::Droid && other.type().drawsFire; });
        mind.quarryHiddenFor = 0;
        if (quarry())
            state.notice(Notice::Pursues, ship.index, mind.quarry);
    }
    void giveUp() const { state.notice(Notice::GivesUp, ship.index, std::exchange(mind.quarry, nobody)); }

    void fly(double heading, double speed) const
    {
        if (ship.outage[Helm] > 0 || ship.acceleration() == 0)
            return;
        orderHeading(ship, heading);
        orderSpeed(ship, speed);
    }
    /// Sets a speed without accelerating.
    void leap(double heading, double speed) const
    {
        if (ship.type().warp == 0)
            return;
        fly(heading, speed);
        setSpeed(state, ship, ship.orderedSpeed);
    }
    /// At its rated speed, and without steering for some decisions.
    void bolt(Notice why, double heading, int decisions) const
    {
        fly(heading, std::max(fullImpulse, ratedSpeed()));
        mind.hold = decisions;
        if (ship.acceleration() > 0)
            state.notice(why, ship.index);
    }
    void fireAt(const Ship& target) const
    {
        if (obstacleToBeam(state, ship) != Refusal::None)
            return;
        Order shot{Verb::FirePhaser, ship.bearingOf(target.at)};
        if (!ship.isInHyperspace())
            shot.second = ship.plan->conduct.spread;
        command(state, ship, shot);
    }
    void launchAt(Verb verb, const Ship& target) const
    {
        const double charge = verb == Verb::LaunchMissile ? ship.plan->conduct.charge : 0;
        command(state, ship, {.verb = verb, .first = charge, .target = target.index});
    }
    void order(Verb verb, double number = 0) const { command(state, ship, {verb, number}); }
    void layMine() const { order(Verb::LayMine, 10); }
    void raiseShields(bool evenBroken = false) const
    {
        if (ship.isInHyperspace())
            return;
        if (evenBroken && ship.shield.state == Shield::State::Broken)
            ship.shield.state = Shield::State::Down;
        if (ship.shield.state == Shield::State::Down)
            order(Verb::ShieldsUp);
    }

private:
    static int pursuerLimitOf(const Ship& player)
    {
        const int quota = player.type().pursuers;
        if (!player.has(Transponder))
            return quota;
        return std::clamp(quota + (player.plan->lures ? 1 : -1) * (quota > 2 ? 2 : 1), 0, 5);
    }
};

} // namespace muster::empire
