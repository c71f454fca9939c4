// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

// The ships that the game flies: Cybertrons and droids.

namespace muster::empire {

/// One decision, which also sets the time of the next.
void decide(State& state, Ship& robot);

/// Each returns its wait.
int decideAsClassicCybertron(State& state, Ship& robot);
int decideAsClassicDroid(State& state, Ship& robot);
int decideAsNextCybertron(State& state, Ship& robot);
int decideAsNextDroid(State& state, Ship& robot);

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
    double headingTo(const Ship& other) const { return headingBetween(ship.at, other.at); }

    /// Whether it fires on this ship unasked. `ownTimerCounts` is whether its own combat timer is reason enough.
    bool isEligible(const Ship& other, bool ownTimerCounts) const;
    /// The quarry, if it is still in the game.
    Ship* quarry() const;
    void chooseQuarry() const;
    void giveUp() const;

    void fly(double heading, double speed) const;
    /// Sets a speed without accelerating.
    void leap(double heading, double speed) const;
    /// At its rated speed, and without steering for some decisions.
    void bolt(Notice why, double heading, int decisions) const;
    void fireAt(const Ship& target) const;
    void launchAt(Verb verb, const Ship& target) const;
    void order(Verb verb, double number = 0) const;
    void layMine() const { order(Verb::LayMine, 10); }
    void raiseShields(bool evenBroken = false) const;
};

} // namespace muster::empire
