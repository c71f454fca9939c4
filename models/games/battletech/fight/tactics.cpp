// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/tactics.h"

namespace muster::battletech {
namespace {

constexpr double never = -HUGE_VAL;

/// The damage that a unit can expect to deal, at its best within a walk of this distance.
template<typename Number>
Number expectedFire(const Unit& shooter, const Number& distance, const Number& defence, const Number& guard)
{
    const AimRules& aim = shooter.rules->aim;
    const Number walk = shooter.stats[Statistic::Walk];
    const Fire<Number> fire = shooter.arms.at(least(most(distance - walk, shooter.arms.bestRange), distance + walk));
    return fire.steady * guard * roughChance(aim, shooter.traits.baseChance, fire.modifier + defence);
}

[[gnu::noinline]] int nearestLastKnown(const Situation& situation, const Unit& unit, Slots enemies)
{
    int nearest = -1;
    double shortest = HUGE_VAL;
    for (; enemies != 0; enemies &= enemies - 1) {
        const int enemy = situation.field.of(opposite(unit.side))[std::countr_zero(enemies)];
        const Point way = situation.contacts.lastKnown(situation.field[enemy]) - unit.at;
        nearest = dot(way, way) < shortest ? enemy : nearest;
        shortest = least(shortest, dot(way, way));
    }
    return nearest;
}

} // namespace

Doctrine doctrineNow(const Situation& situation, const Unit& unit)
{
    const Sketch& side = situation.contacts.sketch(unit.side);
    if (!situation.hasOpenedFire && unit.doctrine == Doctrine::Ambush)
        return Doctrine::Ambush;
    if (!has(side.armed, unit.slot))
        return Doctrine::Spot;
    if (unit.doctrine == Doctrine::Spot && side.shooters != 0)
        return Doctrine::Spot;
    if (unit.doctrine == Doctrine::Support && unit.arms.indirect > 0 && side.escorts != 0)
        return Doctrine::Support;
    return has(side.brawlers, unit.slot) ? Doctrine::Brawl : Doctrine::Hold;
}

double supportRange(const Situation& situation, int index, const Unit& enemy)
{
    const Unit& unit = situation.field[index];
    return hides(unit, Doctrine::Support) && situation.contacts.outlook(index).isBlocked(enemy) ? unit.arms.longest
                                                                                                : unit.arms.holdRange;
}

double openingRange(const Situation& situation, int index, const Unit& enemy)
{
    const Unit& unit = situation.field[index];
    if (unit.doctrine == Doctrine::Support)
        return unit.design->keepRange.value_or(supportRange(situation, index, enemy));
    return least(unit.design->keepRange.value_or(most(unit.arms.longest, 6 * hexMetres)),
        most(situation.contacts.sightReach(index, enemy), 3 * hexMetres));
}

int focusOf(const Situation& situation, int index)
{
    const Contacts& contacts = situation.contacts;
    const Unit& unit = situation.field[index];
    const Side side = opposite(unit.side);
    const Sketch& enemies = contacts.sketch(side);
    const Slots wanted = enemies.armed != 0 ? enemies.armed : enemies.fighting;
    if ((wanted & contacts.known(side)) == 0)
        return nearestLastKnown(situation, unit, wanted);
    if (const Slots known = wanted & contacts.known(side); std::has_single_bit(known))
        return situation.field.of(side)[std::countr_zero(known)];
    return onLanes(contacts.crowd(), [&situation, &contacts, &unit, &enemies, index, side, wanted]<typename Number>() {
        using Flag = FlagOf<Number>;
        const Outlook& outlook = contacts.outlook(index);
        const double walk = unit.stats[Statistic::Walk];
        // One behind a hill is not worth running past another that it could fire on.
        const double overHills = most(unit.arms.indirect, 0.1);
        Highest best;
        for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
            const Number distance(outlook.distance, first);
            const Flag isInReach = Flag::of(contacts.targetable(side), first)
                || (distance - walk < Number(outlook.own.sight, first) && !Flag::of(contacts.hidden(side), first));
            const Number fire = choose(outlook.isBlocked<Number>(first), overHills, 1)
                * expectedFire<Number>(unit, distance, {enemies.defence, first}, {enemies.guard, first});
            const Number blow = choose(distance < walk + hexMetres, contacts.sketch(unit.side).blow[unit.slot] / 2, 0);
            // Of two that are much alike, it takes the nearer.
            const Number weight = choose(isInReach, Number(enemies.worth, first) * 600 / (600 + distance), 0);
            const Number good = most(blow, fire) * weight - distance * 1e-6;
            best.offer(choose(Flag::of(wanted & contacts.known(side), first), good, never), first);
        }
        return situation.field.of(side)[best.place];
    });
}

bool gainsByActingEarly(const Situation& situation, int index)
{
    const Unit& unit = situation.field[index];
    return std::ranges::any_of(situation.field.fighting(opposite(unit.side)), [&](int other) {
        const Unit& enemy = situation.field[other];
        return situation.contacts.mayFireOn(enemy) && situation.contacts.distance(index, enemy) <= unit.arms.bestRange;
    });
}

Target chooseTarget(const Situation& situation, int index)
{
    return onLanes(situation.contacts.crowd(), [&situation, index]<typename Number>() {
        using Flag = FlagOf<Number>;
        const Contacts& contacts = situation.contacts;
        const Unit& unit = situation.field[index];
        const Rules& rules = *unit.rules;
        const Side side = opposite(unit.side);
        const Sketch& enemies = contacts.sketch(side);
        const Outlook& outlook = contacts.outlook(index);
        const double trigger = triggerRange(unit, unit.doctrine == Doctrine::Ambush && !situation.hasOpenedFire);
        PerSlot damage; // only what is stored is read
        Highest best;
        for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
            const auto read = [first](const PerSlot& figure) { return Number(figure, first); };
            const Number distance = read(outlook.distance);
            const Fire<Number> fire = unit.arms.at(distance);
            const Flag isBlocked = outlook.isBlocked<Number>(first);
            Number modifier = roughModifier(unit, outlook, enemies, read)
                + choose(isBlocked, rules.aim.indirect, read(outlook.obstruction) * rules.aim.obstructed);
            if (rules.detection == Detection::LowVisibility)
                modifier += choose(outlook.isInSight<Number>(outlook.own, first), 0, rules.mod.noVisuals);
            const Flag isBehind = read(enemies.facingEast) * (read(enemies.east) - unit.at.x)
                    + read(enemies.facingSouth) * (read(enemies.south) - unit.at.y)
                > quadrantEdge * distance;
            const Number expected = epsilon
                + fire.within(unit.heatRoom())
                    * (choose(isBlocked, unit.arms.indirect, 1) * choose(isBehind, 1, read(enemies.guard)))
                    * roughChance(rules.aim, unit.traits.baseChance, modifier + fire.modifier);
            expected.store(damage, first);
            // What is down can be aimed at, which is as good as a shot from behind.
            const Number worth = read(enemies.worth) * choose(isBehind || Flag::of(enemies.down, first), worthOfRear, 1)
                * choose(Flag::of(enemies.armed, first), 1, epsilon);
            const Flag hasShot = Flag::of(contacts.targetable(side), first)
                && !(isBlocked && Flag::of(enemies.immune & ~enemies.locked, first))
                && isWithin(
                    distance, choose(isBlocked, least(unit.indirectReach, trigger), least(unit.reach, trigger)));
            best.offer(expected * choose(hasShot, worth, 0), first);
        }
        if (best.score <= 0)
            return Target();
        const int chosen = situation.field.of(side)[best.place];
        return Target{chosen,
            enemiesBehind<Number>(situation, index, situation.field[chosen].at - unit.at,
                static_cast<double>(outlook.distance[best.place])),
            static_cast<double>(damage[best.place])};
    });
}

Point facingFor(const Situation& situation, const Unit& unit, Point ahead, Slots behind)
{
    const Point aside{-ahead.y, ahead.x};
    double pull = 0;
    for (; behind != 0; behind &= behind - 1) {
        const Unit& enemy = situation.field[situation.field.of(opposite(unit.side))[std::countr_zero(behind)]];
        pull += std::copysign(enemy.arms.peak, dot(aside, enemy.at - unit.at));
    }
    if (pull == 0 || unit.chassis != Chassis::Mech || unit.stats[Statistic::Walk] <= 0)
        return ahead;
    const Point twist = situation.prepared->twist;
    return ahead * twist.x + aside * std::copysign(twist.y, pull);
}

PerSlot gainsOfLocks(const Situation& situation, int index)
{
    return onLanes(situation.contacts.crowd(), [&situation, index]<typename Number>() {
        using Flag = FlagOf<Number>;
        const Contacts& contacts = situation.contacts;
        const Rules& rules = situation.field.rules();
        const Side own = situation.field[index].side;
        const Side side = opposite(own);
        const Sketch& enemies = contacts.sketch(side);
        const Slots waiting = contacts.sketch(own).awake & ~situation.advances[indexOf(own)].acted;
        PerSlot gains{};
        for (int first = 0; first < Number::upTo(enemies.count); first += laneCount) {
            const auto read = [first](const PerSlot& figure) { return Number(figure, first); };
            Number fire; // that lancemates have yet to give
            Number blindFire; // the same, less what they could give anyway by moving into sight
            Flag isFeared;
            for (const int mate : situation.field.fighting(own)) {
                const Unit& unit = situation.field[mate];
                const Outlook& outlook = contacts.outlook(mate);
                const Number distance = read(outlook.distance);
                isFeared = isFeared || distance <= read(enemies.longest) + read(enemies.walk);
                if (mate == index || !has(waiting, unit.slot) || doctrineNow(situation, unit) == Doctrine::Ambush)
                    continue;
                const Number its = choose(outlook.isBlocked<Number>(first), unit.arms.indirect, 1)
                    * expectedFire(unit, distance, read(enemies.defence), read(enemies.guard));
                const Flag wouldSee = distance - unit.stats[Statistic::Walk] < read(outlook.own.sight)
                    && !Flag::of(contacts.hidden(side), first);
                fire += its;
                blindFire += its * choose(wouldSee, 0.4, 1);
            }
            // Not every lancemate would choose this enemy.
            const Number byPips
                = fire * least(read(enemies.pips), rules.move.lockedPips) * (rules.aim.perPip * rules.aim.perPoint);
            const Number bySight = blindFire * (contacts.targetable(side) != 0 ? 0.15 : 1);
            const Number spared
                = choose(isFeared, read(enemies.peak), 0) * (rules.aim.sensorLocked * rules.aim.perPoint / 2);
            (choose(Flag::of(contacts.targetable(side), first), byPips, bySight) + spared).store(gains, first);
        }
        return gains;
    });
}

} // namespace muster::battletech
