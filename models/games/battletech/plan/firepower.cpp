// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/firepower.h"

#include "models/games/battletech/rules/lanes.h"

namespace muster::battletech {
namespace {

constexpr double brawlMetres = 180;

double volleyOf(const Ballistics& weapon)
{
    // A COIL's carrier takes care to earn some pips.
    return weapon.damage * weapon.shots * (weapon.isCoil ? 3 : 1);
}

} // namespace

void Firepower::assess(
    const Rules& rules, const UnitStatus& carrier, double cooling, std::span<const Ballistics* const> weapons)
{
    total = indirect = support = close = heat = longest = brawlRange = holdRange = minRange = 0;
    for (const Ballistics* weapon : weapons) {
        const double volley = volleyOf(*weapon);
        total += volley;
        indirect += weapon->isIndirect ? volley : 0;
        support += weapon->category == Category::Support ? volley : 0;
        close += isWithin(weapon->limits[1], brawlMetres) ? volley : 0;
        heat += carrier.chassis == Chassis::Mech ? weapon->heat : 0;
        longest = std::max(longest, weapon->maxRange);
    }
    indirect = total > 0 ? indirect / total : 0;
    chooseRanges(rules, carrier.pilot, weapons);
    // A mech runs a little hot, and lets a weapon rest now and then.
    const double room = cooling + carrier.stats[Statistic::OverheatLevel] / 4;
    onLanes(0, [&]<typename Number>() { fillBands<Number>(rules, carrier, room, weapons); });
}

template<typename Number>
void Firepower::fillBands(
    const Rules& rules, const UnitStatus& carrier, double room, std::span<const Ballistics* const> weapons)
{
    // The last band lies beyond every weapon. Each has the figures of its far edge.
    const double width = hexMetres * std::max(1, ceilOf(longest / hexMetres / (bandCount - 2)));
    m_bandsToMetre = static_cast<float>(1 / width);
    constexpr std::array<float, laneCount> steps{0, 1, 2, 3, 4, 5, 6, 7};
    Number best;
    int first = 0;
    for (; first * width <= longest + epsilon; first += laneCount) {
        const Number metres = (Number(steps, 0) + first) * width;
        Fire<Number> fire;
        for (const Ballistics* weapon : weapons) {
            const auto reaches = isWithin(metres, weapon->maxRange);
            const Number volley = choose(reaches, volleyOf(*weapon), 0);
            Number modifier
                = choose(isWithin(metres, weapon->limits[1]), 0, rules.aim.longRange + weapon->longRangeModifier)
                + (weapon->accuracy + weapon->directAccuracy + (weapon->isInArm ? rules.aim.armMounted : 0));
            if (const double near = weapon->minRange > 0 ? minimumRange(rules, *weapon, carrier.pilot) : 0; near > 0)
                modifier += choose(metres < near + width, rules.aim.tooNear, 0);
            fire.damage += volley;
            fire.heat += choose(reaches, weapon->heat, 0);
            fire.modifier += volley * modifier;
        }
        fire.heat = carrier.chassis == Chassis::Mech ? fire.heat : 0;
        fire.modifier = fire.modifier / most(fire.damage, epsilon);
        fire.steady = fire.within(room);
        fire.usual
            = fire.steady * roughChance(rules.aim, baseChance(rules.aim, carrier.pilot), fire.modifier + usualModifier);
        best = most(best, fire.usual);
        fire.damage.store(m_damage, first);
        fire.heat.store(m_heat, first);
        fire.steady.store(m_steady, first);
        fire.modifier.store(m_modifier, first);
        fire.usual.store(m_usual, first);
    }
    // It does not close in for the last tenth, nor for the last fifth if it is built for range.
    const Number enough = most(Number(best.highest()) * (2 * close > total ? 0.9 : 0.8), epsilon);
    std::uint32_t good = 1;
    for (int beyond = first; beyond < bandCount; beyond += laneCount) {
        for (Bands* figure : {&m_damage, &m_heat, &m_steady, &m_modifier, &m_usual})
            Number().store(*figure, beyond);
    }
    while ((first -= laneCount) >= 0)
        good |= (Number(m_usual, first) >= enough).asSet(first);
    const int band = static_cast<int>(std::bit_width(good)) - 1;
    bestRange = band * width;
    peak = static_cast<double>(m_steady[band]);
}

void Firepower::chooseRanges(const Rules& rules, const Pilot& pilot, std::span<const Ballistics* const> weapons)
{
    double further = 0;
    for (const Ballistics* weapon : weapons) {
        const double range = std::min(weapon->limits[1], weapon->maxRange);
        if (3 * further < total) {
            holdRange = range;
            minRange = std::max(minRange, weapon->minRange > 0 ? minimumRange(rules, *weapon, pilot) : 0);
        }
        if (5 * further < 4 * total)
            brawlRange = range;
        further += volleyOf(*weapon);
    }
}

} // namespace muster::battletech
