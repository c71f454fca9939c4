// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/intent.h"

namespace muster::battletech {
namespace {

// What a hex outside the range that it wants costs, as a share of its firepower.
constexpr double strayCost = 0.045;
constexpr double spotterStrayCost = 0.12; ///< for that range is its whole task
constexpr double disobeyCost = 0.6; ///< where the player gave the range
constexpr int ambushPatience = 3;

double leadAt(const Intent& intent, double range)
{
    return intent.unit.arms.at(range).steady - intent.enemy.arms.at(range).steady;
}

/// The range of a unit that holds off by its own choice.
double rangeToHold(const Intent& intent)
{
    const Firepower& arms = intent.unit.arms;
    // It stands off only from an enemy that loses more by the range than it does.
    const double atHold = leadAt(intent, arms.holdRange);
    const double atBest = leadAt(intent, arms.bestRange);
    const bool standsOff = (arms.bestRange >= arms.holdRange) | (atHold > most(atBest, 0));
    const double range = most(standsOff ? arms.holdRange : arms.bestRange, hexMetres);
    // Backing away from an enemy that can follow, and is no weaker further off, only leads into a corner.
    const bool backsOff = (intent.unit.stats[Statistic::Walk] > intent.enemy.stats[Statistic::Walk])
        | ((standsOff ? atHold : atBest) > leadAt(intent, intent.distance)) | intent.enemy.traits.wouldRatherBrawl;
    return least(range, backsOff ? range : most(intent.distance, arms.minRange + hexMetres) / slack);
}

/// The range that a unit's doctrine asks for.
double rangeFor(const Intent& intent)
{
    const Unit& unit = intent.unit;
    if (intent.doctrine == Doctrine::Hold && unit.design->doctrine != Doctrine::Hold) {
        // A side that is far ahead presses on. The book's concealment fails in the first third of a weapon's range.
        const double pressing = intent.situation.advances[indexOf(unit.side)].isAhead ? unit.arms.brawlRange : HUGE_VAL;
        const double unveiling = intent.enemy.suite.isConcealed() ? unit.arms.longest / 3 : HUGE_VAL;
        return least(rangeToHold(intent), most(least(pressing, unveiling), unit.arms.minRange + hexMetres));
    }
    const double brawl = unit.traits.wouldRatherStrike ? hexMetres : unit.arms.brawlRange;
    return most(intent.doctrine == Doctrine::Brawl ? brawl : unit.arms.holdRange, hexMetres);
}

[[gnu::noinline]] double rangeToSpot(const Intent& intent, double sight)
{
    const Battlefield& field = intent.situation.field;
    const Contacts& contacts = intent.situation.contacts;
    double sideReach = 3 * hexMetres;
    for (const int mate : field.fighting(intent.unit.side))
        sideReach = most(sideReach, field[mate].arms.longest);
    const bool locks
        = intent.unit.pilot.has(Ability::SensorLock) && contacts.mayLock(intent.unit, intent.index, intent.enemy);
    return least(locks ? most(sight, contacts.sensorReach(intent.unit, intent.index, intent.enemy)) : sight, sideReach);
}

void chooseBand(Intent& intent)
{
    const Situation& situation = intent.situation;
    const Contacts& contacts = situation.contacts;
    const Unit& unit = intent.unit;
    const Unit& enemy = intent.enemy;
    const Rules& rules = *unit.rules;
    const Doctrine doctrine = intent.doctrine;
    const std::optional<double>& ordered = unit.design->keepRange;
    intent.stray = unit.traits.stake
        * (ordered ? disobeyCost : (doctrine == Doctrine::Spot ? spotterStrayCost : strayCost)) * (1 / hexMetres);
    if (!intent.hasContact) {
        const bool supports = doctrine == Doctrine::Support;
        intent.nearest = supports ? ordered.value_or(unit.arms.holdRange) : hexMetres;
        intent.furthest = supports ? ordered.value_or(supportRange(situation, intent.index, enemy)) : hexMetres;
        return;
    }
    intent.furthest = ordered ? *ordered : rangeFor(intent);
    intent.isSpotted = firesAtBlips(rules) || contacts.isSeenByOthers(unit, enemy);
    // Deep in a wood, it has to come nearer than its sight reaches in the open.
    const Outlook& outlook = intent.outlook;
    auto sight = static_cast<double>(outlook.own.sight[enemy.slot]);
    if (const auto length = static_cast<double>(outlook.length[enemy.slot]);
        length > intent.distance && !outlook.isBlocked(enemy))
        sight *= intent.distance / length;
    if (doctrine == Doctrine::Spot) {
        intent.furthest = ordered ? *ordered : rangeToSpot(intent, sight);
    } else {
        const bool wantsSight = (doctrine != Doctrine::Support)
            & (!intent.isSpotted | (rules.detection == Detection::LowVisibility && !ordered));
        const double toSee = most(sight, intent.isSpotted ? unit.arms.minRange + hexMetres : 0);
        intent.furthest = least(intent.furthest, wantsSight ? toSee : HUGE_VAL);
    }
    // Only from inside its field can an enemy under the stock ECM be made out.
    if (has(contacts.hidden(enemy.side), enemy.slot) && doctrine != Doctrine::Support)
        intent.furthest = least(intent.furthest, 2 * hexMetres);
    intent.nearest
        = least(doctrine == Doctrine::Brawl ? hexMetres : most(unit.arms.minRange, intent.furthest * (2.0 / 3)),
            intent.furthest * 0.8);
    if (doctrine == Doctrine::Support && !ordered)
        intent.furthest = supportRange(situation, intent.index, enemy);
    // With the enemy upon it, an ambusher comes out if it has much evasion to gain by that.
    intent.staysInCover = isCover(unit.footing.ground) && unit.doctrine == Doctrine::Ambush
        && situation.minds[intent.index].idle < ambushPatience
        && (doctrine == Doctrine::Ambush
            || (!unit.traits.wouldRatherStrike
                && (intent.distance > enemy.stats[Statistic::Walk]
                    || unit.stats[Statistic::Walk] <= rules.move.pipMetres[2])));
}

/// A unit comes little nearer to the fight than the rest of its side will be by the end of the round.
void keepWithTheSide(Intent& intent, double sideLag)
{
    const double behind = sideLag - (intent.doctrine == Doctrine::Spot ? 1.5 : 1) * toleratedLag;
    if (behind <= 0 || intent.unit.doctrine == Doctrine::Ambush)
        return;
    const double line = openingRange(intent.situation, intent.index, intent.enemy) + behind;
    // It waits for them, and falls back only out of the fight.
    intent.nearest = most(
        intent.nearest, least(line, most(intent.distance, intent.hasContact ? line - behind + 4 * hexMetres : 0)));
    intent.furthest = most(intent.furthest, intent.nearest + (intent.hasContact ? hexMetres : 0));
}

} // namespace

Intent::Intent(const Situation& itsSituation, int itsIndex, int focus, bool itHasFired, double sideLag)
    : situation(itsSituation)
    , unit(situation.field[itsIndex])
    , enemy(situation.field[focus])
    , outlook(situation.contacts.outlook(itsIndex))
    , enemies(situation.contacts.sketch(enemy.side))
    , index(itsIndex)
    , doctrine(doctrineNow(situation, unit))
    , hasContact(situation.contacts.isKnown(enemy))
    , hasFired(itHasFired)
    , mayFire(hasContact && !hasFired && !has(situation.contacts.hidden(enemy.side), enemy.slot))
    , goal(situation.contacts.lastKnown(enemy) - unit.at)
    , distance(hasContact ? static_cast<double>(outlook.distance[enemy.slot]) : lengthOf(goal))
{
    chooseBand(*this);
    keepWithTheSide(*this, sideLag);
}

} // namespace muster::battletech
