// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/tactics.h"

#include <numbers>

namespace muster::battletech {

Doctrine doctrineNow(const Situation& situation, int index)
{
    const Battlefield& field = situation.field;
    const Unit& unit = field[index];
    const auto hasMate = [&](auto wanted) {
        return std::ranges::any_of(field.fighting(unit.side), [&](int mate) { return wanted(field[mate]); });
    };
    if (unit.doctrine == Doctrine::Ambush && !situation.hasOpenedFire)
        return Doctrine::Ambush;
    if (!unit.isArmed())
        return Doctrine::Spot;
    // Unless it was told to hold, it goes by the weapons that it has left.
    const bool isFree = unit.design->doctrine != Doctrine::Hold || unit.arms.total == 0;
    const Doctrine byItself = isFree && unit.wouldRatherBrawl() ? Doctrine::Brawl : Doctrine::Hold;
    switch (unit.doctrine) {
    case Doctrine::Spot:
        return hasMate([](const Unit& mate) { return mate.isArmed() && mate.doctrine != Doctrine::Spot; })
            ? Doctrine::Spot
            : byItself;
    case Doctrine::Support:
        return unit.arms.indirect > 0 && hasMate([](const Unit& mate) {
            return mate.doctrine != Doctrine::Support && mate.stats[Statistic::Walk] > 0;
        })
            ? Doctrine::Support
            : byItself;
    case Doctrine::Brawl:
        return Doctrine::Brawl;
    default:
        return byItself;
    }
}

double heatRoom(const Unit& unit)
{
    if (unit.chassis != Chassis::Mech)
        return HUGE_VAL;
    return unit.stats[Statistic::OverheatLevel] + unit.design->heatRisk + cooling(*unit.rules, unit) - unit.heat;
}

double roughModifier(const Situation& situation, int index, int target)
{
    const Unit& unit = situation.field[index];
    const Unit& enemy = situation.field[target];
    const Rules& rules = *unit.rules;
    const double modifier = sizeModifier(rules.aim, enemy) + rules.aim.perPip * enemy.pips
        + enemy.stats[Statistic::ToHitThis] + unit.stats[Statistic::Accuracy]
        + (unit.hasStoodUp ? rules.aim.stoodUp : 0);
    if (rules.detection != Detection::LowVisibility)
        return modifier
            + (enemy.suite.hasStealth || enemy.suite.hasNullSignature || enemy.suite.hasChameleon ? rules.book.point
                                                                                                  : 0);
    const Interference& interference = situation.contacts.sighting(index, target).interference;
    return modifier + interference.mimeticAttack
        + (situation.contacts.contact(index, target).hasLock ? interference.shield : rules.mod.noSensors);
}

double expectedFire(const Unit& shooter, const Unit& target, double distance, double leeway)
{
    const Rules& rules = *shooter.rules;
    const Fire& fire = shooter.arms.at(std::clamp(shooter.arms.bestRange, distance - leeway, distance + leeway));
    const double modifier = static_cast<double>(fire.modifier) + sizeModifier(rules.aim, target)
        + rules.aim.perPip * target.pips + target.stats[Statistic::ToHitThis];
    return static_cast<double>(fire.steady) * roughChance(rules.aim, baseChance(rules.aim, shooter.pilot), modifier)
        * guardFactor(rules.harm, guardLevel(target));
}

double supportRange(const Situation& situation, int index, int enemy)
{
    const Unit& unit = situation.field[index];
    const bool hides
        = unit.chassis != Chassis::Mech && situation.contacts.line(index, enemy).clearance == Clearance::Blocked;
    return hides ? unit.arms.longest : unit.arms.holdRange;
}

double openingRange(const Situation& situation, int index, int enemy)
{
    const Unit& unit = situation.field[index];
    const double reach = unit.design->keepRange.value_or(unit.doctrine == Doctrine::Support
            ? supportRange(situation, index, enemy)
            : std::max(unit.arms.longest, 6 * hexMetres));
    return unit.doctrine == Doctrine::Support
        ? reach
        : std::min(reach, std::max(3 * hexMetres, situation.contacts.sighting(index, enemy).sightReach));
}

int focusOf(const Situation& situation, int index)
{
    const Contacts& contacts = situation.contacts;
    const Unit& unit = situation.field[index];
    const double walk = unit.stats[Statistic::Walk];
    int focus = -1;
    double best = -HUGE_VAL;
    for (const int enemy : situation.field.fighting(opposite(unit.side))) {
        const Unit& target = situation.field[enemy];
        // Each of these counts for more than all that follow it.
        constexpr double armed = 1e7;
        constexpr double known = 1e6;
        constexpr double useful = 1e3;
        double rank = target.isArmed() ? armed : 0;
        if (contacts.isKnown(enemy)) {
            const double distance = contacts.line(index, enemy).distance;
            const bool isInReach = !target.isHidden()
                && (contacts.mayFireOn(enemy) || distance - walk < contacts.sighting(index, enemy).sightReach);
            const double blow = unit.strikes() && distance - hexMetres < walk ? unit.blow.damage / 2 : 0;
            // One behind a hill is not worth running past another that it could fire on.
            const bool isBlocked = contacts.line(index, enemy).clearance == Clearance::Blocked && unit.arms.total > 0;
            const double share = isBlocked ? std::max(0.1, unit.arms.indirect / unit.arms.total) : 1;
            const double good
                = isInReach ? std::max(blow, share * expectedFire(unit, target, distance, walk)) * target.worth : 0;
            // Of two that are much alike, it takes the nearer.
            rank += known + useful * good * 600 / (600 + distance) - distance / 1000;
        } else {
            rank -= lengthOf(contacts.lastKnown(enemy) - unit.at);
        }
        if (rank > best) {
            best = rank;
            focus = enemy;
        }
    }
    return focus;
}

bool gainsByActingEarly(const Situation& situation, int index)
{
    const Unit& unit = situation.field[index];
    return std::ranges::any_of(situation.field.fighting(opposite(unit.side)), [&](int enemy) {
        return situation.contacts.mayFireOn(enemy)
            && situation.contacts.line(index, enemy).distance <= unit.arms.bestRange;
    });
}

Point facingFor(const Situation& situation, int index, Point ahead)
{
    const Unit& unit = situation.field[index];
    const Point aside{-ahead.y, ahead.x};
    double pull = 0;
    for (const int enemy : situation.field.fighting(opposite(unit.side))) {
        const Unit& other = situation.field[enemy];
        const Point away = other.at - unit.at;
        if (situation.contacts.isKnown(enemy)
            && dot(ahead, away) < -0.71 * situation.contacts.line(index, enemy).distance)
            pull += std::copysign(other.arms.peak, dot(aside, away));
    }
    if (pull == 0 || unit.chassis != Chassis::Mech || unit.stats[Statistic::Walk] <= 0)
        return ahead;
    const double turn = std::min(unit.rules->move.arc, 90.0) * std::numbers::pi / 180;
    return ahead * std::cos(turn) + aside * std::copysign(std::sin(turn), pull);
}

double gainOfLock(const Situation& situation, int index, int target)
{
    const Battlefield& field = situation.field;
    const Contacts& contacts = situation.contacts;
    const Rules& rules = field.rules();
    const Unit& enemy = field[target];
    const double lostPips = std::min<double>(enemy.pips, rules.move.lockedPips);
    const bool hasOtherTarget
        = std::ranges::any_of(field.of(enemy.side), [&](int other) { return contacts.mayFireOn(other); });
    double gain = 0;
    double feared = 0;
    for (const int mate : field.fighting(field[index].side)) {
        const Unit& unit = field[mate];
        const Line& line = contacts.line(mate, target);
        feared = std::max(feared,
            static_cast<double>(enemy.arms.at(positivePart(line.distance - enemy.stats[Statistic::Walk])).steady));
        if (mate == index || situation.minds[mate].hasActed || unit.isShutDown
            || doctrineNow(situation, mate) == Doctrine::Ambush)
            continue;
        const double walk = unit.stats[Statistic::Walk];
        const double share
            = line.clearance == Clearance::Blocked && unit.arms.total > 0 ? unit.arms.indirect / unit.arms.total : 1;
        const double fire = share * expectedFire(unit, enemy, line.distance, walk);
        if (contacts.mayFireOn(target)) {
            // Not every lancemate would choose this enemy.
            gain += fire * lostPips * rules.aim.perPip * rules.aim.perPoint;
        } else {
            const bool wouldSee
                = !enemy.isHidden() && line.distance - walk < contacts.sighting(mate, target).sightReach;
            gain += fire * (hasOtherTarget ? 0.15 : 1) * (wouldSee ? 0.4 : 1);
        }
    }
    return gain + feared * rules.aim.sensorLocked * rules.aim.perPoint / 2;
}

} // namespace muster::battletech
