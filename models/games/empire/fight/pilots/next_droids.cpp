// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/robots.h"

namespace muster::empire {
namespace {

/// Its quarry is its attacker, or whoever a Defense Drone hunts.
class NextDroid : Robot
{
public:
    using Robot::Robot;

    int decide()
    {
        const bool isGuard = breed() == Breed::DefenseDrone;
        if (ship.outage[Scanners] > 0)
            mind.quarry = nobody;
        else if (isGuard && !quarry())
            hunt();
        const Ship* attacker = quarry();
        if (ship.jamSeverity >= 4) {
            fly(ratedSpeed());
            mind.hold = 12 + roll(18);
        } else if (attacker && (isGuard || ship.combatTicks > 0 || sees(state, ship, *attacker))) {
            react(*attacker);
        } else if (attacker) {
            giveUp();
            mind.hold = 0;
            fly(anyHeading(), upTo(std::max(fullImpulse, ratedSpeed())));
        }
        raiseShields();
        return waitInNext();
    }

private:
    Breed breed() const { return ship.type().breed(); }

    void hunt() const
    {
        constexpr double patience = 50;
        pursueNearest([&](const Ship& other) {
            return other.isPlayer()
                ? other.mind.dislike > patience
                : other.type().pilot == Pilot::Cybertron && other.mind.quarry == nobody && fanciesAnNpc();
        });
    }

    void react(const Ship& attacker)
    {
        if (breed() != Breed::DefenseDrone && std::exchange(mind.distressedBy, attacker.index) != attacker.index)
            state.notice(Notice::CallsForHelp, ship.index, attacker.index);
        if (breed() != Breed::Scow && sectorsTo(attacker) < 3 && sees(state, ship, attacker) && !state.shelters(ship.at)
            && !state.shelters(attacker.at))
            fight(attacker);
        if (mind.hold == 0)
            steerFrom(attacker, headingTo(attacker) + 180);
        else if (--mind.hold == 0 && keepsItsCourses())
            order(Verb::LaunchJammer);
    }

    bool keepsItsCourses() const
    {
        return breed() == Breed::SurveyDrone || breed() == Breed::CivilTransport || breed() == Breed::Freighter;
    }

    void fight(const Ship& attacker) const
    {
        using enum Breed;
        if (usesItsBeam() && (attacker.isInHyperspace() || !ship.isInHyperspace()))
            fireAt(attacker);
        if (breed() != Transport && breed() != CivilTransport && oneIn(2))
            launchTorpedoesAt(attacker);
        if (breed() == CivilTransport || breed() == Freighter)
            topUpDecoys();
        if ((breed() == Freighter || breed() == DefenseDrone) && hasJustBeenWarned(attacker) && oneIn(3))
            order(Verb::LaunchZipper);
    }

    void steerFrom(const Ship& attacker, double away) const
    {
        const auto run = [&](double scatter, bool isAtWarp, double impulse = fullImpulse) {
            fly(away + swerve(scatter), isAtWarp ? std::max(fullImpulse, ratedSpeed()) : impulse);
        };
        switch (breed()) {
        case Breed::Scow:
            run(0, false);
            break;
        case Breed::Transport:
            run(25, ship.damage > 50);
            break;
        case Breed::SurveyDrone:
            run(25, ship.damage >= 67, upTo(fullImpulse));
            if (ship.damage >= 67 && oneIn(3))
                layMine();
            break;
        case Breed::CivilTransport:
            run(25, oneIn(2));
            break;
        case Breed::Freighter:
            run(35, ship.damage >= 33);
            break;
        case Breed::DefenseDrone:
            closeOn(attacker, away);
            break;
        }
        if (keepsItsCourses())
            mind.hold = 10 + roll(15);
    }

    void closeOn(const Ship& attacker, double away) const
    {
        const double sectors = sectorsTo(attacker);
        if (sectors > 2) {
            fly(away + 180, sectors > 5 ? ratedSpeed() : 10 * warpOne);
        } else if (sectors > 0.5) {
            fly(away + 180 + swerve(25), fullImpulse);
        } else if (sectors < 0.3 && oneIn(3)) {
            layMine();
            fly(away, ratedSpeed() / 2);
            mind.hold = 10;
        } else {
            drift(away);
        }
    }
};

} // namespace

int decideAsNextDroid(State& state, Ship& robot)
{
    return NextDroid(state, robot).decide();
}

} // namespace muster::empire
