// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/tactics.h"

namespace muster::battletech {

/// A unit aims this far inside its limit, so that a short step by the enemy leaves it there.
constexpr double slack = 0.8;

/// What a pilot wants of its move.
struct Intent
{
    /// `sideLag` is how far the rest of its side will have yet to go at the end of the round.
    Intent(const Situation& itsSituation, int itsIndex, int focus, bool itHasFired, double sideLag);

    double range() const { return most(nearest, furthest * slack); }

    const Situation& situation;
    const Unit& unit;
    const Unit& enemy; ///< in focus
    const Outlook& outlook;
    const Sketch& enemies;
    int index;
    Doctrine doctrine;
    bool hasContact;
    bool hasFired;
    bool mayFire;
    bool isSpotted = false; ///< its side may fire on that enemy, whether this unit sees it or not
    bool staysInCover = false;
    Point goal; ///< where that enemy was last known, as seen from the unit
    double distance;

    // The distances from the goal that its doctrine wants, and the cost of a metre outside them.
    double nearest = 0;
    double furthest = 0;
    double stray = 0;
};

} // namespace muster::battletech
