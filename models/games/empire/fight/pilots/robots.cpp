// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {
namespace {

// Each way of deciding returns the seconds to wait until the next decision.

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

class NextRobot : Robot
{
public:
    using Robot::Robot;

    int decideAsCybertron()
    {
        if (quarry() && ship.outage[Scanners] > 0)
            giveUp();
        engage([&](const Ship& other) {
            const bool isPrey = other.isPlayer() || other.index == mind.quarry
                || (other.type().pilot == Pilot::Droid && other.type().drawsFire && state.bbs.droidAppetite > 0);
            return isPrey && isEligible(other, true);
        });
        if (ship.jamTicks > 0 && oneIn(5))
            layMine();
        considerFlight();
        if (mind.hold > 0)
            mind.isFleeing = --mind.hold > 0 && mind.isFleeing;
        else
            pursue();
        raiseShields();
        return waitAsCybertron();
    }

    int decideAsDroid()
    {
        if (mind.grudges.any()) {
            engage([&](const Ship& other) { return mind.grudges[other.index]; });
            raiseShields();
        }
        return alertWait();
    }

private:
    int toughness() const { return ship.type().toughness; }
    int alertWait() const { return 5 + roll(5 - toughness()); }

    int waitAsCybertron() const
    {
        const bool seesPlayer = std::ranges::any_of(
            state.ships, [&](const Ship& other) { return other.isPlayer() && sees(state, ship, other); });
        if (seesPlayer || (quarry() && quarry()->isPlayer()))
            return alertWait();
        return quarry() ? 3 * (5 + roll(5)) - toughness() : 5 * (5 + roll(5));
    }

    template<typename Test>
    void engage(const Test& isFairGame)
    {
        if (ship.jamSeverity >= 4 || state.shelters(ship.at))
            return;
        for (const Ship& other : state.ships) {
            if (&other == &ship || !isNearer(ship.at, other.at, 30'000 + 2000 * toughness())
                || !sees(state, ship, other) || state.shelters(other.at) || !isFairGame(other))
                continue;
            const bool acts = oneIn(4 - toughness() / 2);
            if (!other.isInHyperspace() && !ship.isInHyperspace())
                fight(other, acts);
            else if (other.isInHyperspace() && acts && ship.works(MissileTubes) && ship.stock[Missiles] > 0
                && oneIn(10))
                launchAt(Verb::LaunchMissile, other);
            else if (other.isInHyperspace() && acts)
                fireAt(other);
        }
    }

    void fight(const Ship& target, bool firesPhaser)
    {
        if (firesPhaser)
            fireAt(target);
        for (int tube = 0; tube < ship.type().fitted[TorpedoTubes]; ++tube) {
            if (oneIn(5 - toughness()))
                launchAt(Verb::LaunchTorpedo, target);
        }
        for (int tube = 0; tube < ship.type().fitted[MissileTubes]; ++tube) {
            if (oneIn(12 - 2 * toughness()))
                launchAt(Verb::LaunchMissile, target);
        }
        const bool wasTargetWarned = std::ranges::any_of(state.mines, [&](const Mine& mine) {
            return mine.fuse % 5 == 0 && target.jamTicks == 0 && isNearer(mine.at, target.at, blastRadius);
        });
        if (wasTargetWarned && oneIn(12 - 2 * toughness()))
            order(Verb::LaunchZipper);
        for (int slot = ship.decoys.size(); slot < 3; ++slot) {
            if (oneIn(50 * (slot + 1))) {
                order(Verb::LaunchDecoy);
                break;
            }
        }
    }

    void considerFlight()
    {
        if (mind.isFleeing && oneIn(8))
            layMine();
        else if (mind.isFleeing && oneIn(40))
            order(Verb::LaunchJammer);
        if (mind.isFleeing || ship.damage <= 75 || !oneIn(10))
            return;
        const double away = quarry() ? headingTo(*quarry()) + 180 + swerve(25) : anyHeading();
        mind.isFleeing = true;
        bolt(Notice::Flees, away, 12 + roll(18));
    }

    double swerve(double most) const { return most * (2 * ship.dice.fraction() - 1); }

    void drift(double heading) const { fly(heading, 150 + roll(351)); }

    void pursue()
    {
        if (!quarry() && ship.damage <= 75 && ship.outage[Scanners] == 0)
            chooseQuarry();
        const Ship* prey = quarry();
        if (!prey)
            return;
        mind.quarryHiddenFor = isVisible(state, ship, *prey) ? 0 : mind.quarryHiddenFor + 1;
        if (mind.quarryHiddenFor > 10)
            giveUp();
        else if (mind.quarryHiddenFor == 0 && ship.acceleration() > 0)
            steerAfter(*prey, sectorsTo(*prey));
    }

    void steerAfter(const Ship& prey, double sectors)
    {
        const double heading = headingTo(prey);
        const bool fearsMissile = toughness() >= 2
            && std::ranges::any_of(ship.missiles, [](const Inbound& inbound) { return inbound.projectile.gap < 5000; });
        if (sectors >= state.bbs.farPursuit) {
            leap(heading, 54'321 * std::max(1.0, whole(sectors / 30)));
        } else if (sectors > 2.85 + 175.0 * ship.type().warp / ship.acceleration() && !fearsMissile) {
            fly(heading, ratedSpeed());
        } else if (prey.isInHyperspace() && !fearsMissile) {
            const bool standsToShoot = sectors < 2 && dot(prey.course, ship.at - prey.at) > 0 && !oneIn(4);
            fly(heading,
                standsToShoot ? fullImpulse : std::min(ratedSpeed(), warpOne * whole(1.25 * prey.speed / warpOne)));
        } else if (!isEligible(prey, true)) {
            drift(anyHeading());
        } else if (sectors > 0.5) {
            fly(heading, fullImpulse);
        } else {
            const std::array courses{heading + swerve(30), heading + 180 + swerve(45), anyHeading()};
            drift(courses[roll(3)]);
        }
    }
};

} // namespace

void decide(State& state, Ship& robot)
{
    const bool isDroid = robot.type().pilot == Pilot::Droid;
    int wait = 0;
    if (!state.edition.npcsHaveStocks)
        wait = isDroid ? decideAsClassicDroid(state, robot) : ClassicCybertron(state, robot).decide();
    else if (!robot.isDoomed())
        wait = isDroid ? NextRobot(state, robot).decideAsDroid() : NextRobot(state, robot).decideAsCybertron();
    robot.mind.wakesAt = state.now + wait + 1;
    robot.flux = freshFlux;
    robot.wasWarnedOfMine = false;
}

} // namespace muster::empire
