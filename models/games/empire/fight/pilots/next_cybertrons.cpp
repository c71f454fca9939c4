// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {
namespace {

class NextCybertron : Robot
{
public:
    using Robot::Robot;

    int decide()
    {
        if (quarry() && ship.outage[Scanners] > 0)
            giveUp();
        engage([&](const Ship& other) {
            const bool isPrey = other.isPlayer() || other.index == mind.quarry
                || (other.type().pilot == Pilot::Droid && other.type().drawsFire && state.bbs.droidAppetite > 0);
            return isPrey && isEligible(other, true);
        });
        if (ship.jamTicks > 0 && oneIn(5)) {
            layMine();
            bolt(Notice::Flees, ship.orderedHeading, 6 + roll(10));
        }
        considerFlight();
        if (mind.hold > 0)
            mind.isFleeing = --mind.hold > 0 && mind.isFleeing;
        else
            pursue();
        raiseShields();
        return waitInNext();
    }

private:
    template<typename Test>
    void engage(const Test& isFairGame)
    {
        if (ship.jamSeverity >= 4 || state.shelters(ship.at))
            return;
        for (const Ship& other : state.ships) {
            if (&other == &ship || !isNearer(ship.at, other.at, 30'000 + 2000 * toughness())
                || !sees(state, ship, other) || state.shelters(other.at) || !isFairGame(other))
                continue;
            const bool acts = usesItsBeam();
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
        launchTorpedoesAt(target);
        for (int tube = 0; tube < ship.type().fitted[MissileTubes]; ++tube) {
            if (oneIn(12 - 2 * toughness()))
                launchAt(Verb::LaunchMissile, target);
        }
        if (hasJustBeenWarned(target) && oneIn(12 - 2 * toughness()))
            order(Verb::LaunchZipper);
        topUpDecoys();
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

    void pursue()
    {
        const auto mayChoose = [&] { return !quarry() && ship.damage <= 75 && ship.outage[Scanners] == 0; };
        if (mayChoose())
            chooseQuarry();
        if (mayChoose())
            pursueNearest([&](const Ship& other) {
                return other.type().pilot == Pilot::Droid && other.type().drawsFire && fanciesAnNpc();
            });
        const Ship* prey = quarry();
        if (!prey)
            return;
        mind.quarryHiddenFor = isVisible(state, ship, *prey) ? 0 : mind.quarryHiddenFor + 1;
        if (mind.quarryHiddenFor > 10)
            giveUp();
        else if (mind.quarryHiddenFor == 0 && ship.acceleration() > 0)
            steerAfter(*prey, sectorsTo(*prey));
    }

    bool dropsOutToShoot() const
    {
        if (ship.phaserCharge >= leastPhaserCharge && ship.type().maxPhaser >= state.bbs.markToReachWarp)
            return true;
        return ship.isFitted(MissileTubes) && ship.stock[Missiles] > 0 && oneIn(5 - (toughness() + 1) / 2);
    }

    void steerAfter(const Ship& prey, double sectors)
    {
        const double heading = headingTo(prey);
        const bool fearsMissile = toughness() >= 2
            && std::ranges::any_of(ship.missiles, [](const Inbound& inbound) { return inbound.projectile.gap < 5000; });
        constexpr double leapSpeed = 54'321;
        const bool isLeaping = ship.speed >= leapSpeed && ship.speed > ratedSpeed();
        if (sectors >= state.bbs.farPursuit) {
            leap(heading, leapSpeed * std::max(1.0, whole(sectors / 30)));
        } else if (isLeaping) {
            leap(heading, sectors >= state.bbs.nearPursuit ? leapSpeed : ratedSpeed());
        } else if (sectors > 2.85 + 175.0 * ship.type().warp / ship.acceleration() && !fearsMissile) {
            fly(heading, ratedSpeed());
        } else if (prey.isInHyperspace() && !fearsMissile) {
            const bool standsToShoot = sectors < 2 && dot(prey.course, ship.at - prey.at) > 0 && dropsOutToShoot();
            fly(heading,
                standsToShoot ? fullImpulse : std::min(ratedSpeed(), warpOne * whole(1.25 * prey.speed / warpOne)));
        } else if (!isEligible(prey, true)) {
            drift(anyHeading());
        } else if (!ship.isInHyperspace() && !fearsMissile && prey.speed >= fullImpulse && sectors > 1.5) {
            fly(heading, ratedSpeed());
            mind.hold = 1;
        } else if (sectors > 0.5) {
            fly(heading, fullImpulse);
        } else {
            const std::array courses{heading + swerve(30), heading + 180 + swerve(45), anyHeading()};
            drift(courses[roll(3)]);
        }
    }
};

} // namespace

int decideAsNextCybertron(State& state, Ship& robot)
{
    return NextCybertron(state, robot).decide();
}

} // namespace muster::empire
