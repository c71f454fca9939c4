// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

#include "models/games/empire/fight/systems/detection.h"
#include "models/games/empire/fight/systems/ordnance.h"

namespace muster::empire {
namespace {

class ClassicCybertron : Robot
{
public:
    using Robot::Robot;

    int decide()
    {
        bool hasEngaged = false;
        if (ship.jamTicks > 0)
            runFromJamming();
        else
            hasEngaged = engageAll();
        if (ship.damage > 75 && oneIn(10))
            flee();
        if (mind.hold > 0)
            --mind.hold;
        else if (ship.jamTicks == 0)
            pursue();
        if (!hasEngaged && ship.combatTicks == 0)
            return 5 * (6 + roll(6));
        return (isTough() ? 2 : 6) + roll(6);
    }

private:
    bool isTough() const { return ship.type().toughness == 1; }
    bool blunders() const { return oneIn(mind.skill); }
    bool isKeenOn(const Ship& player) const { return isTough() || player.plan->standing.kills > 30 || oneIn(3); }

    bool engageAll()
    {
        bool hasEngaged = false;
        for (const Ship& player : state.ships) {
            if (!player.isPlayer() || !sees(state, ship, player) || state.shelters(ship.at) || state.shelters(player.at)
                || !isEligible(player, ship.isInHyperspace()))
                continue;
            hasEngaged = true;
            if (!ship.isInHyperspace() && !player.isInHyperspace())
                fight(player);
            else if (ship.isInHyperspace() && player.isInHyperspace() && isKeenOn(player) && sectorsTo(player) < 3)
                fireAt(player);
        }
        return hasEngaged;
    }

    void fight(const Ship& player)
    {
        if (isKeenOn(player) && !blunders())
            fireAt(player);
        if (isKeenOn(player) && ship.isFitted(TorpedoTubes)) {
            for (int salvo = roll(isTough() || player.plan->standing.kills >= 60 ? 6 : 2); salvo > 0; --salvo)
                launchAt(Verb::LaunchTorpedo, player);
        }
        if (ship.isFitted(DecoyRack) && !blunders()) {
            while (ship.decoys.size() < 5)
                addDecoy(ship);
        }
        raiseShields(true);
        if (oneIn(20)) {
            dash();
        } else if (ship.wasWarnedOfMine && ship.isFitted(ZipperRack) && ship.stock[Zippers] > 0 && oneIn(10)) {
            if (oneIn(3))
                order(Verb::LaunchZipper);
            dash();
        }
    }

    void boltAtRandom(Notice why, int decisions) const { bolt(why, anyHeading(), decisions); }
    void dash() { boltAtRandom(Notice::Dashes, 3 + roll(10)); }

    void runFromJamming()
    {
        if (oneIn(5))
            layMine();
        if (ship.orderedSpeed < ratedSpeed())
            boltAtRandom(Notice::Flees, 0);
    }

    void flee()
    {
        if (oneIn(5))
            layMine();
        if (oneIn(100))
            order(Verb::LaunchJammer);
        boltAtRandom(Notice::Flees, 5 + roll(10));
    }

    void pursue()
    {
        if (!quarry())
            chooseQuarry();
        const Ship* prey = quarry();
        if (!prey)
            return;
        if (prey->isHidden()) {
            mind.hold = 5 + roll(5);
            if (oneIn(10))
                giveUp();
            return;
        }
        const double sectors = sectorsTo(*prey);
        if (sectors >= state.bbs.farPursuit)
            leap(headingTo(*prey), 2000 * sectors);
        else
            fly(headingTo(*prey), speedToward(*prey, sectors));
        if (sectors < state.bbs.nearPursuit)
            raiseShields();
    }

    double speedToward(const Ship& prey, double sectors) const
    {
        if (sectors > 3)
            return ratedSpeed();
        if (prey.isInHyperspace())
            return prey.orderedSpeed > ratedSpeed() ? ratedSpeed() : 1.25 * prey.orderedSpeed;
        return sectors <= 0.5 ? 500 * ship.dice.fraction() : fullImpulse;
    }
};

} // namespace

int decideAsClassicCybertron(State& state, Ship& robot)
{
    return ClassicCybertron(state, robot).decide();
}

int decideAsClassicDroid(State& state, Ship& robot)
{
    const Robot droid(state, robot);
    const Temper temper = robot.type().temper;
    if (robot.combatTicks > 0 && temper != Temper::Scow && !state.shelters(robot.at)) {
        droid.order(Verb::FirePhaser);
        if (const Ship* attacker = droid.quarry(); attacker && temper == Temper::Drone && droid.oneIn(2))
            droid.launchAt(Verb::LaunchTorpedo, *attacker);
        droid.raiseShields();
    }
    if (temper == Temper::Drone && robot.damage > 75 && !std::exchange(robot.mind.isFleeing, true)) {
        droid.layMine();
        droid.order(Verb::LaunchJammer);
        droid.bolt(Notice::Flees, droid.anyHeading(), 0);
    }
    return 6 + droid.roll(6);
}

} // namespace muster::empire
