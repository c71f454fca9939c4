// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {
namespace {

class ClassicCybertron : Robot
{
public:
    using Robot::Robot;

    int decide()
    {
        if (ship.jamTicks > 0)
            runFromJamming();
        else
            engageAll();
        if (ship.damage > 75 && mind.quarry != nobody && oneIn(10))
            flee();
        if (mind.hold > 0)
            --mind.hold;
        else
            pursue();
        if (ship.combatTicks == 0)
            return 5 * (6 + roll(6));
        return (isTough() ? 2 : 6) + roll(6);
    }

private:
    bool isTough() const { return toughness() == 1; }
    bool blunders() const { return oneIn(mind.skill); }
    bool isKeenOn(const Ship& player) const { return isTough() || player.plan->standing.kills > 30 || oneIn(3); }

    void engageAll()
    {
        for (const Ship& player : state.ships) {
            if (!player.isPlayer() || !sees(state, ship, player) || state.shelters(ship.at))
                continue;
            if (isTough() && oneIn(500)) {
                mind.quarry = nobody;
                fly(ratedSpeed());
            }
            // Taking a bearing shifts a ship a hair, which decides whether it counts one at just half a sector as near.
            if (!ship.isInHyperspace() && !player.isInHyperspace())
                ship.at = ship.at + Point{0.01, 0.01};
            if (ship.isInHyperspace() != player.isInHyperspace() || !isEligible(player, ship.isInHyperspace()))
                continue;
            if (!ship.isInHyperspace())
                fight(player);
            else if (isKeenOn(player) && sectorsTo(player) < 3)
                fireAt(player);
        }
    }

    void fight(const Ship& player)
    {
        if (isKeenOn(player) && !blunders())
            fireAt(player);
        if (isKeenOn(player) && ship.isFitted(TorpedoTubes)) {
            for (int salvo = roll(isTough() || player.plan->standing.kills >= 60 ? 6 : 2); salvo > 0; --salvo) {
                ship.stock[Torpedoes] = 1 + roll(5);
                launchAt(Verb::LaunchTorpedo, player);
            }
        }
        for (const bool refills = !blunders(); refills && ship.decoys.size() < 5;)
            addDecoy(ship);
        raiseShields();
        if (ship.wasWarnedOfMine && ship.isFitted(ZipperRack) && oneIn(10)) {
            if (oneIn(3)) {
                ++ship.stock[Zippers];
                order(Verb::LaunchZipper);
                ship.stock[Zippers] = ship.plan->stock[Zippers];
                ship.wasWarnedOfMine = false;
            }
            boltAtRandom(Notice::Dashes, 3 + roll(20));
        }
        if (oneIn(20))
            boltAtRandom(Notice::Dashes, 3 + roll(10));
    }

    void boltAtRandom(Notice why, int decisions) const { bolt(why, anyHeading(), decisions); }

    void runFromJamming()
    {
        if (oneIn(5))
            layMine();
        if (ship.acceleration() > 0 && ship.orderedSpeed < ratedSpeed())
            state.notice(Notice::Flees, ship.index);
        fly(ratedSpeed() + upTo(3000));
        // This decision counts one off.
        mind.hold = 1 + 5 + roll(10);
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
        if (mind.quarry != nobody && !quarry()) {
            fly(upTo(ratedSpeed()));
            return;
        }
        if (!quarry())
            chooseQuarry();
        const Ship* prey = quarry();
        if (prey && prey->isHidden()) {
            fly(upTo(ratedSpeed()));
            mind.hold = 5 + roll(5);
            if (oneIn(10))
                giveUp();
        } else if (prey) {
            steerAfter(*prey, sectorsTo(*prey));
        }
    }

    void steerAfter(const Ship& prey, double sectors)
    {
        if (sectors >= state.bbs.farPursuit) {
            leap(headingTo(prey), 2000 * sectors);
            return;
        }
        const bool isNear = sectors < state.bbs.nearPursuit;
        setSpeed(state, ship, std::min(ship.speed, isNear ? ratedSpeed() : 20'000));
        fly(headingTo(prey), isNear ? speedToward(prey, sectors) : ratedSpeed());
        if (isNear)
            raiseShields();
    }

    double speedToward(const Ship& prey, double sectors) const
    {
        if (sectors > 3)
            return ratedSpeed();
        if (prey.isInHyperspace())
            return prey.orderedSpeed > ratedSpeed() ? ratedSpeed() : 1.25 * prey.orderedSpeed;
        return sectors <= 0.5 ? upTo(500) : fullImpulse;
    }
};

class ClassicDroid : Robot
{
public:
    using Robot::Robot;

    int decide()
    {
        const bool isJammed = ship.jamTicks > 0;
        const bool seesPlayer = !isJammed && std::ranges::any_of(state.ships, [&](const Ship& other) {
            return other.isPlayer() && other.isInPlay() && isNearer(ship.at, other.at, ship.scanRange);
        });
        const bool answers = !isJammed && !is(Temper::Scow) && ship.combatTicks > 0 && ship.lastAttacker != nobody;
        if (isJammed)
            settleOn(is(Temper::Scow) ? belowWarp : ratedSpeed());
        if (is(Temper::Transport) && seesPlayer && !isSet())
            fly(upTo(belowWarp));
        if (answers)
            answer(state.ships[ship.lastAttacker]);
        if (is(Temper::Scow) || answers || seesPlayer)
            raiseShields();
        return (6 + roll(6)) * (ship.combatTicks > 0 || seesPlayer ? 1 : 3);
    }

private:
    static constexpr double belowWarp = 999.9;

    bool is(Temper temper) const { return ship.type().temper == temper; }
    /// It never counts a hold down, so it swerves only once.
    bool isSet() const { return mind.hold > 0; }
    void settleOn(double speed) const
    {
        fly(speed);
        mind.hold = 1;
    }

    void answer(const Ship& attacker) const
    {
        const bool isDrone = is(Temper::Drone);
        const bool mayFire = attacker.isInPlay() && !state.shelters(ship.at);
        if (ship.isInHyperspace() && attacker.isInHyperspace()) {
            if (mayFire && sectorsTo(attacker) < 3)
                fireAt(attacker);
        } else if (!ship.isInHyperspace() && !attacker.isInHyperspace()) {
            if (mayFire && !attacker.isHidden())
                command(state, ship, {Verb::FirePhaser, 0, 2});
            if (isDrone && mayFire && oneIn(2))
                launchAt(Verb::LaunchTorpedo, attacker);
            if (!isSet() && oneIn(isDrone ? 20 : 10)) {
                orderHeading(ship, anyHeading());
                settleOn(upTo(isDrone ? 5000 : 10'000));
                state.notice(Notice::Dashes, ship.index);
            }
        }
        if (!ship.missiles.empty() && (isDrone || ship.isInHyperspace()))
            settleOn(isDrone ? 5000 + upTo(5900) : upTo(999));
        if (isDrone && ship.damage > 75) {
            layMine();
            order(Verb::LaunchJammer);
            bolt(Notice::Flees, anyHeading(), mind.hold);
        }
    }
};

} // namespace

int decideAsClassicCybertron(State& state, Ship& robot)
{
    return ClassicCybertron(state, robot).decide();
}

int decideAsClassicDroid(State& state, Ship& robot)
{
    return ClassicDroid(state, robot).decide();
}

} // namespace muster::empire
