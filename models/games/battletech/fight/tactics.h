// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/prepared.h"

// What a pilot chooses. Nothing here changes the battle.

namespace muster::battletech {

/// What a pilot keeps in mind from one activation to the next.
struct Mind
{
    int idle = 0; ///< activations in a row in which it knew of an enemy, and did not attack
    int ventWait = 0; ///< activations until it may vent again
    int pingWait = 0;
    bool hasDropped = false; ///< on an enemy, in this activation
};

/// How far a unit may be ahead of its side before it waits; a spotter half as far again.
constexpr double toleratedLag = 3 * hexMetres;

/// How far one side has come.
struct Advance
{
    alignas(Sketch) PerSlot lag{}; ///< how far each has yet to go before it can fight
    Slots lagging = 0; ///< by more than is tolerated
    Slots acted = 0; ///< in this round
    bool isAhead = false; ///< with half as much armor again as the enemy, when the round began
};

/// The battle as a pilot finds it.
struct Situation
{
    Contacts contacts;
    std::array<Advance, 2> advances;
    const Prepared* prepared;
    Battlefield field;
    std::vector<Mind> minds;
    bool hasOpenedFire = false; ///< by anyone, which ends every ambush
};

struct Move
{
    Gait gait = Gait::Still;
    bool strikes = false; ///< the enemy in focus, at its end
    Footing footing;
    Point to;
    double metres = 0;
    double take = 0; ///< the damage that it can expect to take there
    double score = -HUGE_VAL;
};

struct Target
{
    int unit = -1; ///< if it has no shot
    Slots behind = 0; ///< the enemies that it would turn its back on
    double expected = 0; ///< damage
};

Doctrine doctrineNow(const Situation& situation, const Unit& unit);
/// The distance within which it opens fire.
inline double triggerRange(const Unit& unit, bool waits)
{
    constexpr double anyRange = 1e6;
    return waits ? unit.design->keepRange.value_or(std::max(unit.arms.holdRange, hexMetres) + hexMetres) : anyRange;
}
/// What a hit from behind is worth, where there is no guard and little armor.
constexpr double worthOfRear = 1.4;
/// The cosine of half a quadrant.
constexpr double quadrantEdge = 0.71;
/// Whether it is fire support too frail to be seen.
inline bool hides(const Unit& unit, Doctrine doctrine)
{
    return doctrine == Doctrine::Support && unit.chassis != Chassis::Mech;
}

/// What a unit and its enemies add to any shot, but for range, ground and the want of sight. `read` takes the enemies
/// in question from a figure of their side.
auto roughModifier(const Unit& unit, const Outlook& outlook, const Sketch& enemies, const auto& read)
{
    auto byGear = read(outlook.withoutLock);
    if (unit.rules->detection == Detection::LowVisibility)
        byGear = choose(Outlook::clearsCheck(unit, read(outlook.own.score)), read(outlook.withLock), byGear);
    return read(enemies.defence) + byGear
        + (unit.stats[Statistic::Accuracy] + (unit.hasStoodUp ? unit.rules->aim.stoodUp : 0));
}

/// How far off fire support may stay: to a frail carrier, a hill between them is worth the long range.
double supportRange(const Situation& situation, int index, const Unit& enemy);
/// How far from an enemy a unit can begin to fight.
double openingRange(const Situation& situation, int index, const Unit& enemy);

/// The enemy on which it can do most good this round, or else the nearest.
int focusOf(const Situation& situation, int index);
/// Until it has an enemy in range, it does better to let the enemy move first.
bool gainsByActingEarly(const Situation& situation, int index);
/// `hand`, 1 or -1, is the side on which it would rather pass the enemy.
Move chooseMove(const Situation& situation, int index, int focus, double hand, bool hasFired = false);
/// From where it stands.
Target chooseTarget(const Situation& situation, int index);

/// The known enemies in the rear quadrant of a unit that faces this way.
template<typename Number>
Slots enemiesBehind(const Situation& situation, int index, Point ahead, double length = 1)
{
    const Unit& unit = situation.field[index];
    const Sketch& enemies = situation.contacts.sketch(opposite(unit.side));
    const Number edge = -quadrantEdge * length;
    Slots behind = 0;
    for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
        const Number along = (Number(enemies.east, first) - unit.at.x) * ahead.x
            + (Number(enemies.south, first) - unit.at.y) * ahead.y;
        behind |= (along < edge * Number(situation.contacts.outlook(index).distance, first)).asSet(first);
    }
    return behind & situation.contacts.known(opposite(unit.side));
}
/// The way to face when firing in this direction: as far round as its arc allows, to hide its back from those `behind`.
[[gnu::noinline]] Point facingFor(const Situation& situation, const Unit& unit, Point ahead, Slots behind);

/// What its side gains in this round by a Sensor Lock on each enemy, in damage.
PerSlot gainsOfLocks(const Situation& situation, int index);

} // namespace muster::battletech
