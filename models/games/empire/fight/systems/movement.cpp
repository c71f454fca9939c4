// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

int wholeWarp(double speed)
{
    return static_cast<int>(speed / warpOne);
}

void turn(Ship& ship)
{
    if (ship.heading == ship.orderedHeading)
        return;
    const double wanted = asBearing(ship.orderedHeading - ship.heading);
    const double most = ship.acceleration() / 10.0;
    const bool arrives = std::abs(wanted) <= most;
    ship.heading = arrives ? ship.orderedHeading : asHeading(ship.heading + std::copysign(most, wanted));
    ship.course = arrives ? ship.orderedCourse : stepFrom({}, ship.heading, 1);
}

void starveEngines(const State& state, Ship& ship)
{
    if (std::exchange(ship.orderedSpeed, 0) > 0)
        state.notice(Notice::EnginesStarved, ship.index);
}

void speedUp(const State& state, Ship& ship)
{
    const Edition& edition = state.edition;
    const double next = std::min(ship.orderedSpeed, ship.speed + ship.acceleration());
    const bool isLast = next == ship.orderedSpeed;
    const bool costs = edition.chargesForAllTravel ? ship.orderedSpeed >= warpOne : ship.isInHyperspace() && !isLast;
    if (costs && !pay(state, ship, 120, edition.fluxReserve)) {
        starveEngines(state, ship);
        return;
    }
    const bool entersNewWarp = wholeWarp(next) > wholeWarp(ship.speed);
    setSpeed(state, ship, next);
    if (!edition.missilesChase && !isLast && entersNewWarp && wholeWarp(next) >= 4 + roll(ship.dice, 4))
        shakeOff(state, ship, Missiles);
}

void payForTravel(const State& state, Ship& ship, bool isSlowing)
{
    bool isPaid = true;
    if (state.edition.chargesForAllTravel)
        isPaid = isSlowing || pay(state, ship, ship.isInHyperspace() ? wholeWarp(ship.speed) + 10 : 1);
    else if (ship.speed > warpOne)
        isPaid = pay(state, ship, 10, state.edition.fluxReserve) && ship.flux >= 3000;
    if (!isPaid)
        starveEngines(state, ship);
}

void wreckDrive(const State& state, Ship& ship)
{
    ship.warpRating = 0;
    ship.orderedSpeed = 0;
    suffer(state, ship, Hazard::WreckedDrive, roll(ship.dice, 20));
}

void riskStrikes(const State& state, Ship& ship, bool isSlowing)
{
    constexpr int fatalStrike = 6;
    const int warp = wholeWarp(ship.speed);
    if (warp > ship.warpRating) {
        if (isSlowing || !oneIn(ship.dice, std::max(1, 60 - 100 * (warp - ship.warpRating) / warp)))
            return;
        state.notice(Notice::DriveStrained, ship.index, nobody, ++ship.strain);
        if (ship.strain >= fatalStrike)
            wreckDrive(state, ship);
    } else if (ship.strain > 0 && ship.speed > warpOne) {
        ship.warpRating /= std::exchange(ship.strain, 0);
        ship.orderedSpeed = warpOne * ship.warpRating;
        state.notice(Notice::DriveDerated, ship.index, nobody, ship.warpRating);
    }
}

void wearDrive(const State& state, Ship& ship)
{
    const int warp = wholeWarp(ship.speed);
    if (warp <= ship.warpRating || wholeWarp(ship.orderedSpeed) <= ship.warpRating)
        return;
    const double rating = ship.type().warp * (1 - ship.strain / 10'000.0);
    const int excess = rating < 1 ? 0 : wholeAs(100 * warp / rating - 100);
    if (rating < 1 || excess >= 110) {
        wreckDrive(state, ship);
        return;
    }
    if (std::exchange(ship.warpRating, wholeAs(rating)) != wholeAs(rating))
        state.notice(Notice::DriveDerated, ship.index, nobody, ship.warpRating);
    ship.strain += roll(ship.dice, (ship.has(NeutronCore) ? excess / 2 : excess) + 1);
}

void passThrough(State& state, Ship& ship, const Wormhole& wormhole)
{
    state.jump(ship, wormhole.exit);
    suffer(state, ship, Hazard::Wormhole, 5.5);
    if (!state.edition.wormholesShakeOff) {
        disownProjectiles(state, ship.index);
        return;
    }
    shakeOff(state, ship, Torpedoes);
    shakeOff(state, ship, Missiles);
    ship.jamTicks = ship.jamSeverity = 0;
}

void meetBodies(State& state, Ship& ship)
{
    constexpr double touching = 25;
    for (const Planet& planet : state.planets) {
        if (isNearer(ship.at, planet.plan->at, touching) && !ship.isDoomed())
            doom(state, ship, Hazard::Collision);
    }
    const auto wormhole = std::ranges::find_if(
        state.setup.wormholes, [&](const Wormhole& each) { return isNearer(ship.at, each.mouth, touching); });
    if (wormhole != state.setup.wormholes.end())
        passThrough(state, ship, *wormhole);
}

void meetBoundary(const State& state, Ship& ship)
{
    const double lower = state.setup.lowerEdge();
    const double upper = state.setup.upperEdge();
    const auto isBeyond = [&](double coordinate) { return coordinate < lower || coordinate > upper; };
    const int axes = (isBeyond(ship.at.x) ? 1 : 0) + (isBeyond(ship.at.y) ? 1 : 0);
    if (axes == 0)
        return;
    const int radius = state.setup.galaxyRadius;
    const bool turnsBack = state.edition.boundaryTurnsShipsBack;
    const double inside = sectorSize * (radius - 2 - (turnsBack ? std::min(wholeWarp(ship.speed), radius / 3) : 0));
    const auto mended = [&](double coordinate) {
        if (!isBeyond(coordinate))
            return coordinate;
        return state.bbs.galaxyWraps != 0 ? coordinate - std::copysign(upper - lower, coordinate)
                                          : std::copysign(inside, coordinate);
    };
    state.jump(ship, {mended(ship.at.x), mended(ship.at.y)});
    if (state.bbs.galaxyWraps != 0)
        return;
    halt(ship);
    if (turnsBack) {
        orderHeading(ship, headingBetween(ship.at, Sector().centre()));
        ship.heading = ship.orderedHeading;
        ship.course = ship.orderedCourse;
    }
    if (ship.isPlayer() || !turnsBack)
        suffer(state, ship, Hazard::Boundary, 17 * (turnsBack ? 1 : axes));
}

void travel(State& state, Ship& ship, bool isSlowing)
{
    if (ship.isPlayer()) {
        payForTravel(state, ship, isSlowing);
        if (state.edition.overspeedWears)
            wearDrive(state, ship);
        else
            riskStrikes(state, ship, isSlowing);
    }
    const double covered = ship.speed / speedPerUnit;
    ship.at = {ship.at.x + covered * ship.course.x, ship.at.y + covered * ship.course.y};
    meetBoundary(state, ship);
    if (ship.isPlayer() && !ship.isInHyperspace())
        meetBodies(state, ship);
    if (ship.isHidden())
        leakBearing(state, ship);
}

} // namespace

void orderHeading(Ship& ship, double heading)
{
    if (const double wanted = asHeading(heading); std::exchange(ship.orderedHeading, wanted) != wanted)
        ship.orderedCourse = stepFrom({}, wanted, 1);
}

void orderSpeed(Ship& ship, double speed)
{
    ship.orderedSpeed = speed;
    ship.orbit = speed > 0 ? nobody : ship.orbit;
}

void setSpeed(const State& state, Ship& ship, double speed)
{
    const bool wasInHyperspace = ship.isInHyperspace();
    ship.speed = speed;
    if (ship.isInHyperspace() == wasInHyperspace)
        return;
    if (wasInHyperspace) {
        // ge-next's tougher Cybertrons do not wait for their next decision.
        if (ship.type().pilot == Pilot::Cybertron && state.edition.npcsHaveStocks && ship.type().toughness >= 2
            && ship.shield.mark > 0 && ship.shield.state == Shield::State::Down)
            ship.shield.state = Shield::State::Up;
        state.notice(Notice::LeavesHyperspace, ship.index);
        return;
    }
    dropShield(ship);
    ship.cloakAge = Ship::uncloaked;
    ship.decoys.clear();
    state.notice(Notice::EntersHyperspace, ship.index);
    shakeOff(state, ship, Torpedoes);
}

void halt(Ship& ship)
{
    ship.speed = ship.orderedSpeed = 0;
}

[[gnu::flatten]] void moveShip(State& state, Ship& ship)
{
    turn(ship);
    const bool isSlowing = ship.speed > ship.orderedSpeed;
    if (isSlowing)
        setSpeed(state, ship, std::max(ship.orderedSpeed, ship.speed - 2 * ship.acceleration()));
    else if (ship.speed < ship.orderedSpeed)
        speedUp(state, ship);
    if (ship.speed > 0)
        travel(state, ship, isSlowing);
    if (ship.countdown > 0)
        countDown(state, ship);
}

} // namespace muster::empire
