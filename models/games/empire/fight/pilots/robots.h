// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/systems/systems.h"

// The ships that the game flies: Cybertrons and droids.

namespace muster::empire {

/// One decision, which also sets the time of the next.
void decide(State& state, Ship& robot);
/// Its marks, stocks and skill, as far as the plan leaves them open.
void drawOutfit(const State& state, Ship& robot);

// Each way of deciding returns the seconds to wait until the next decision.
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
    double upTo(double most) const { return most * ship.dice.fraction(); }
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
    template<typename Test>
    void pursueNearest(const Test& suits) const
    {
        for (const Ship& other : state.ships) {
            if (isVisible(state, ship, other) && suits(other)
                && (!quarry() || squaredDistance(ship.at, other.at) < squaredDistance(ship.at, quarry()->at)))
                mind.quarry = other.index;
        }
        mind.quarryHiddenFor = 0;
        if (quarry())
            state.notice(Notice::Pursues, ship.index, mind.quarry);
    }
    /// Among the players.
    void chooseQuarry() const;
    void giveUp() const { state.notice(Notice::GivesUp, ship.index, std::exchange(mind.quarry, nobody)); }

    /// Classic's take no notice of a broken helm.
    bool steers() const { return ship.acceleration() > 0 && (ship.outage[Helm] == 0 || !state.edition.npcsHaveStocks); }
    void fly(double heading, double speed) const
    {
        if (!steers())
            return;
        orderHeading(ship, heading);
        orderSpeed(ship, speed);
    }
    /// On the course that it has.
    void fly(double speed) const
    {
        if (steers())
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
    /// Classic's raise even broken ones.
    void raiseShields() const
    {
        if (ship.isInHyperspace())
            return;
        if (!state.edition.npcsHaveStocks && ship.shield.state == Shield::State::Broken)
            ship.shield.state = Shield::State::Down;
        if (ship.shield.state == Shield::State::Down)
            order(Verb::ShieldsUp);
    }

    // What ge-next's Cybertrons and droids share.
    int toughness() const { return ship.type().toughness; }
    bool usesItsBeam() const { return oneIn(4 - toughness() / 2); }
    double swerve(double most) const { return most * (2 * ship.dice.fraction() - 1); }
    void drift(double heading) const { fly(heading, 150 + roll(351)); }
    /// Rolls whether it takes one of the game's own ships as a candidate for its quarry.
    bool fanciesAnNpc() const;
    int waitInNext() const;
    void launchTorpedoesAt(const Ship& target) const;
    void topUpDecoys() const;
    /// Of a mine.
    bool hasJustBeenWarned(const Ship& other) const;
};

} // namespace muster::empire
