// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/contacts.h"

// What a pilot chooses. Nothing here changes the battle.

namespace muster::battletech {

/// What a pilot keeps in mind from one activation to the next.
struct Mind
{
    double lag = 0; ///< how far it has yet to go before it can fight
    int idle = 0; ///< activations in a row in which it knew of an enemy, and did not attack
    int ventWait = 0; ///< activations until it may vent again
    int pingWait = 0;
    bool hasActed = false; ///< in this round
    bool hasDropped = false; ///< on an enemy, in this activation
};

/// The battle as a pilot finds it.
struct Situation
{
    const Prepared& prepared;
    const Battlefield& field;
    const Contacts& contacts;
    std::span<const Mind> minds;
    bool hasOpenedFire = false; ///< by anyone, which ends every ambush
};

struct Move
{
    Gait gait = Gait::Still;
    Point to;
    Footing footing;
    double metres = 0;
    bool strikes = false; ///< the enemy in focus, at its end
    double give = 0; ///< the damage that it can expect to deal from there
    double take = 0; ///< and to take there
    double score = -HUGE_VAL;
};

Doctrine doctrineNow(const Situation& situation, int index);
/// The distance within which it opens fire.
inline double triggerRange(const Unit& unit, Doctrine doctrine)
{
    return doctrine == Doctrine::Ambush
        ? unit.design->keepRange.value_or(std::max(unit.arms.holdRange, hexMetres) + hexMetres)
        : HUGE_VAL;
}
/// How much heat a mech may add in this activation.
double heatRoom(const Unit& unit);
/// What a hit from behind is worth, where there is no guard and little armor.
constexpr double worthOfRear = 1.4;
/// What the pair adds to any shot, but for range, ground and the want of sight.
double roughModifier(const Situation& situation, int index, int target);
/// The damage that a unit can expect to deal, at its best within `leeway` of this distance.
double expectedFire(const Unit& shooter, const Unit& target, double distance, double leeway);
/// How far off fire support may stay: to a frail carrier, a hill between them is worth the long range.
double supportRange(const Situation& situation, int index, int enemy);
/// How far from an enemy a unit can begin to fight.
double openingRange(const Situation& situation, int index, int enemy);

/// The enemy on which it can do most good this round, or else the nearest.
int focusOf(const Situation& situation, int index);
/// Until it has an enemy in range, it does better to let the enemy move first.
bool gainsByActingEarly(const Situation& situation, int index);
/// `hand`, 1 or -1, is the side on which it would rather pass the enemy.
Move chooseMove(const Situation& situation, int index, int focus, double hand, bool hasFired = false);

/// The way to face when firing in this direction: as far round as its arc allows, if that hides its back from an enemy.
Point facingFor(const Situation& situation, int index, Point ahead);

/// What its side gains in this round by a Sensor Lock on an enemy, in damage.
double gainOfLock(const Situation& situation, int index, int target);

} // namespace muster::battletech
