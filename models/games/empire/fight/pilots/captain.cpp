// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/pilots/captain.h"

#include "models/games/empire/fight/systems/systems.h"

#include <bit>

namespace muster::empire {
namespace {

double worthAs(Prey prey, const Ship& ship)
{
    if (prey == Prey::Richest)
        return static_cast<double>(ship.stock[Gold]);
    return prey == Prey::Dearest ? ship.type().points : 0;
}

/// Within five degrees.
bool isAlong(Point course, Point direction)
{
    const double along = dot(course, direction);
    return along >= 0 && along * along >= 0.9924 * dot(direction, direction);
}

/// The moves that a ship makes before its captain can next change its speed.
double movesUnattended(const Conduct& conduct)
{
    return 1 + (conduct.reaction + 1.0) / moveSeconds;
}

/// What a macro can type within one second.
constexpr int mostCommandsAtOnce = 12;

void giveTimedOrders(State& state, Ship& ship)
{
    const std::vector<TimedOrder>& script = ship.plan->script;
    for (int& next = ship.mind.nextTimedOrder; next < std::ssize(script) && script[next].second <= state.now; ++next) {
        if (ship.isInPlay())
            command(state, ship, script[next].order);
    }
    const std::optional<int> hangsUpAt = ship.plan->hangsUpAt;
    if (hangsUpAt == state.now)
        disconnect(state, ship);
    const int next = ship.mind.nextTimedOrder;
    ship.mind.nextTimeOnList
        = std::min(next < std::ssize(script) ? script[next].second : never, hangsUpAt > state.now ? *hangsUpAt : never);
}

/// The seconds to a captain's next command. Hands and lines are never quite even, not even under a macro.
int drawnPause(const State& state, Ship& ship)
{
    const int reaction = ship.plan->conduct.reaction;
    if (!state.setup.drawsClocks)
        return reaction;
    const double seconds = std::max(0.0, reaction + (2 * ship.dice.fraction() - 1) * std::max(2, reaction / 2));
    return wholeAs(seconds + ship.dice.fraction());
}

/// Returns whether a command was given.
bool consultDoctrine(State& state, Ship& ship)
{
    const Conduct& conduct = ship.plan->conduct;
    const bool retreats = ship.damage >= conduct.retreatAt && conduct.retreatAt < fatalDamage;
    const Doctrine doctrine = retreats ? Doctrine::Flee : conduct.doctrine;
    const Situation situation(state, ship, preyOf(doctrine), !isBlind(state, ship) && !scanIsGarbled(ship));
    if (situation.nearest) {
        ship.mind.lastSeen = situation.nearest->at;
        ship.mind.lastSeenAt = state.now;
    }
    Order order;
    const int rule = follow(doctrine, situation, order);
    if (rule == 0 || order.verb == Verb::Wait)
        return false;
    ship.mind.isFleeing |= doctrine == Doctrine::Flee && (order.verb == Verb::Warp || order.verb == Verb::Impulse);
    if (order.verb == Verb::FirePhaser && conduct.aimError > 0)
        order.first = std::round(asBearing(order.first + conduct.aimError * (2 * ship.dice.fraction() - 1)));
    return command(state, ship, order, {doctrine, rule});
}

/// The timed commands that are due, and then what the doctrine says.
void giveOrders(State& state, Ship& ship, int slot)
{
    const ShipPlan& plan = *ship.plan;
    if (state.now >= ship.mind.nextTimeOnList)
        giveTimedOrders(state, ship);
    if (plan.conduct.doctrine == Doctrine::Commands || !ship.isInPlay())
        ship.mind.wakesAt = never;
    if (state.now < ship.mind.wakesAt)
        return;
    // With nothing to do, a captain looks again after the ship's next move or the next tick.
    ship.mind.wakesAt = 1 + std::min(state.nextMoveOf(slot), state.nextTickAt);
    // Two captains who are waiting for each other do not both look in the second after a tick.
    const bool isDuel = state.setup.drawsClocks && state.players > 1;
    ship.mind.wakesAt += isDuel ? roll(ship.dice, moveSeconds) : 0;
    ship.mind.isKeen = !isDuel || oneIn(ship.dice, 6);
    for (int given = 0;
        given < mostCommandsAtOnce && ship.isInPlay() && (state.edition.wrecksCanFight || !ship.isDoomed()); ++given) {
        if (!consultDoctrine(state, ship))
            break;
        ship.mind.wakesAt = state.now + drawnPause(state, ship);
        if (ship.mind.wakesAt > state.now)
            break;
    }
}

} // namespace

[[gnu::always_inline]] inline Situation::Situation(const State& world, const Ship& own, Prey wanted, bool canScan)
    : state(world)
    , ship(own)
    , conduct(own.plan->conduct)
    , prey(wanted)
    , isScanning(canScan)
{
    if (!canScan)
        return;
    double toNearest = 0;
    std::pair<double, double> best;
    for (std::uint64_t enemies = ship.mind.enemies; enemies != 0; enemies &= enemies - 1) {
        const Ship& other = state.ships[std::countr_zero(enemies)];
        if (!sees(state, ship, other) || other.isDoomed())
            continue;
        const double squared = squaredDistance(ship.at, other.at);
        if (!nearest || squared < toNearest) {
            nearest = &other;
            toNearest = squared;
        }
        if (prey == Prey::Nearest)
            continue;
        const std::pair rank(-worthAs(prey, other), squared);
        if (isPrey(other) && (!target || rank < best)) {
            target = &other;
            best = rank;
        }
    }
    target = prey == Prey::Nearest ? nearest : target;
    distance = std::sqrt(prey == Prey::Nearest ? toNearest : best.second);
}

const Ship* Situation::nearestMark() const
{
    const Ship* found = nullptr;
    for (const Ship& other : state.ships) {
        if (isScanning && isPrey(other) && showsOnLongScan(state, ship, other)
            && (!found || squaredDistance(ship.at, other.at) < squaredDistance(ship.at, found->at)))
            found = &other;
    }
    return found;
}

Order Situation::steer(Point direction, double speed) const
{
    const bool mustDropOut = speed < warpOne && ship.isInHyperspace() && !state.edition.takesImpulseInHyperspace;
    const double step = speed >= warpOne || mustDropOut ? warpOne : 10;
    const double setting = std::floor(speed / step);
    const bool isOnCourse = setting == 0 || isAlong(ship.orderedCourse, direction);
    if ((ship.orderedSpeed == setting * step && isOnCourse) || ship.outage[Helm] > 0 || ship.acceleration() == 0)
        return {Verb::Wait};
    Order order{step == warpOne ? Verb::Warp : Verb::Impulse, setting};
    if (!isOnCourse)
        order.second = std::round(asBearing(headingBetween({}, direction) - ship.heading));
    return order;
}

Order Situation::approach(Point place, double dropOut, double stopAt) const
{
    const double away = distanceBetween(ship.at, place);
    if (away <= stopAt)
        return stop();
    const double moves = movesUnattended(conduct);
    double speed = std::clamp((away - stopAt) * speedPerUnit / moves, 300 / moves, fullImpulse);
    if (away > dropOut && ship.warpRating > 0 && !ship.isCloaked()) {
        // The speed v at which moves × v + v² ÷ 4a, over 6.5, is the room that is left.
        const double braking = 2 * moves * ship.acceleration();
        const double room = (away - dropOut) * speedPerUnit;
        const double fastest
            = std::min(topSpeed(), std::sqrt(braking * braking + 4 * ship.acceleration() * room) - braking);
        // Hyperspace costs the shields, so a ship enters it only for warp 2 or its best.
        speed = fastest >= (ship.isInHyperspace() ? warpOne : std::min(2 * warpOne, topSpeed())) ? fastest : speed;
    }
    return steer(place - ship.at, speed);
}

Order Situation::runFrom(Point place, double speed) const
{
    const double away = distanceBetween(ship.at, place);
    const Point offset = ship.at - place;
    Point direction = away > 0 ? Point{offset.x / away, offset.y / away} : ship.course;
    if (state.bbs.galaxyWraps == 0) {
        const double reach = (1 + movesUnattended(conduct)) * speed / speedPerUnit + sectorSize;
        const auto keptInside = [&](double coordinate, double component) {
            if (coordinate + reach > state.setup.upperEdge())
                return std::min(component, -0.3);
            return coordinate - reach < state.setup.lowerEdge() ? std::max(component, 0.3) : component;
        };
        direction = {keptInside(ship.at.x, direction.x), keptInside(ship.at.y, direction.y)};
    }
    return steer(direction, speed);
}

Point Situation::wayOut() const
{
    if (ship.mind.isFleeing)
        return ship.orderedCourse;
    const auto peril = [&](Point course) {
        double sum = 0;
        for (const Ship& other : state.ships) {
            const double away = 1 + distanceBetween(ship.at, other.at);
            // The more an enemy lies ahead, and the nearer, the worse.
            if (isEnemy(other) && sees(state, ship, other))
                sum += std::exp(2 * dot(course, other.at - ship.at) / away) / away;
        }
        return sum;
    };
    const double straight = headingBetween(nearest->at, ship.at);
    Point best = stepFrom({}, straight, 1);
    double least = peril(best);
    for (int turn = 30; turn < 360 && std::popcount(ship.mind.enemies) > 1; turn += 30) {
        const Point course = stepFrom({}, asHeading(straight + turn), 1);
        // Of two courses that mirror each other, rounding must not choose.
        if (const double its = peril(course); its < least * (1 - 1e-9))
            std::tie(best, least) = std::pair(course, its);
    }
    return best;
}

/// Commands that arrive within one second do so in no fixed order.
void takeCommands(State& state, Dice dice)
{
    int slot = state.setup.drawsClocks && state.players > 1 ? roll(dice, static_cast<int>(state.slotOrder.size())) : 0;
    state.nextOrdersAt = never;
    for (int turn = state.players; turn > 0; --turn, ++slot) {
        slot = slot < state.players ? slot : 0;
        Ship& ship = state.ships[state.slotOrder[slot]];
        if (state.now >= ship.mind.nextOrdersAt())
            giveOrders(state, ship, slot);
        state.nextOrdersAt = std::min(state.nextOrdersAt, ship.mind.nextOrdersAt());
    }
}

} // namespace muster::empire
