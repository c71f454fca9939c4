// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// What a captain knows at one moment, and the helm orders that follow from it. Each of those gives Verb::Wait if the
/// ship is already doing as wished.
struct Situation
{
    Situation(const State& world, const Ship& own, Prey wanted, bool canScan);

    const State& state;
    const Ship& ship;
    const Conduct& conduct;
    Prey prey;
    bool isScanning;
    const Ship* target = nullptr;
    const Ship* nearest = nullptr; ///< enemy in contact
    double distance = 0; ///< to the target

    bool isEnemy(const Ship& other) const { return (ship.mind.enemies >> other.index & 1U) != 0; }
    bool isHostile(const Mine& mine) const { return mine.layer == nobody || isEnemy(state.ships[mine.layer]); }
    bool isPrey(const Ship& other) const { return isEnemy(other) && (prey != Prey::Bases || other.type().isBase()); }
    bool hasEnemyWithin(double limit) const { return nearest && isNearer(ship.at, nearest->at, limit); }
    /// The nearest anonymous mark of the long scan that is not a friend's.
    const Ship* nearestMark() const;

    Order steer(Point direction, double speed) const;
    Order stop() const { return steer({}, 0); }
    /// At warp while the place is more than `dropOut` away and there is room to brake; then at impulse, until `stopAt`.
    Order approach(Point place, double dropOut, double stopAt) const;
    /// Directly away, but never into the boundary.
    Order runFrom(Point place, double speed) const;
    /// The course that leads best away from all enemies in contact, or the one that it has already taken. There is one.
    Point wayOut() const;
    double topSpeed() const { return std::max(fullImpulse, warpOne * ship.warpRating); }
};

/// The number of the first tactic that applies, from 1, and its command in `order`; 0 if none does.
/// plan/doctrines.cpp has their words.
int follow(Doctrine doctrine, const Situation& situation, Order& order);

/// What the players type in this second. `dice` decide who is first.
void takeCommands(State& state, Dice dice);

} // namespace muster::empire
