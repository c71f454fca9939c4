// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/plan/firepower.h"

namespace muster::battletech {
namespace {

constexpr double brawlMetres = 180;

double volleyOf(const Ballistics& weapon)
{
    // A COIL's carrier takes care to earn some pips.
    return weapon.damage * weapon.shots * (weapon.isCoil ? 3 : 1);
}

} // namespace

Firepower::Firepower(
    const Rules& rules, const UnitStatus& carrier, double cooling, std::span<const Ballistics* const> weapons)
{
    for (const Ballistics* weapon : weapons) {
        const double volley = volleyOf(*weapon);
        total += volley;
        indirect += weapon->isIndirect ? volley : 0;
        support += weapon->category == Category::Support ? volley : 0;
        close += isWithin(weapon->limits[1], brawlMetres) ? volley : 0;
        heat += carrier.chassis == Chassis::Mech ? weapon->heat : 0;
        longest = std::max(longest, weapon->maxRange);
    }
    chooseRanges(rules, carrier.pilot, weapons);

    // The last band lies beyond every weapon. Each weapon is entered where it starts or ceases to count.
    const double width = hexMetres * std::max(1, ceilOf(longest / hexMetres / (bandCount - 2)));
    const double perMetre = 1 / width;
    m_bandsToMetre = static_cast<float>(perMetre);
    const auto beyond = [perMetre](double range) { return 1 + static_cast<int>(range * perMetre + epsilon); };
    for (const Ballistics* weapon : weapons) {
        const auto volley = static_cast<float>(volleyOf(*weapon));
        const auto hot = static_cast<float>(carrier.chassis == Chassis::Mech ? weapon->heat : 0);
        const int end = beyond(weapon->maxRange);
        const auto charge = [&](int from, int to, double modifier) {
            m_bands[std::min(from, end)].modifier += volley * static_cast<float>(modifier);
            m_bands[std::min(to, end)].modifier -= volley * static_cast<float>(modifier);
        };
        m_bands[0].damage += volley;
        m_bands[end].damage -= volley;
        m_bands[0].heat += hot;
        m_bands[end].heat -= hot;
        charge(0, end, weapon->accuracy + weapon->directAccuracy + (weapon->isInArm ? rules.aim.armMounted : 0));
        charge(beyond(std::min(weapon->limits[1], weapon->maxRange)), end,
            rules.aim.longRange + weapon->longRangeModifier);
        if (weapon->minRange > 0 && minimumRange(rules, *weapon, carrier.pilot) > 0)
            charge(0, 1 + ceilOf(minimumRange(rules, *weapon, carrier.pilot) * perMetre), rules.aim.tooNear);
    }

    // A mech runs a little hot, and lets a weapon rest now and then.
    const double room = cooling + carrier.stats[Statistic::OverheatLevel] / 4;
    Fire sum;
    double most = 0;
    const int last = beyond(longest);
    for (int band = 0; band < last; ++band) {
        Fire& fire = m_bands[band];
        if (band > 0 && fire.damage == 0 && fire.modifier == 0) {
            fire = m_bands[band - 1];
            bestRange = bestRange == (band - 1) * width ? band * width : bestRange;
            continue;
        }
        sum = {sum.damage + fire.damage, sum.heat + fire.heat, 0, sum.modifier + fire.modifier};
        fire = {
            sum.damage, sum.heat, static_cast<float>(sum.within(room)), sum.damage > 0 ? sum.modifier / sum.damage : 0};
        constexpr double usualModifier = 4;
        const double expected = static_cast<double>(fire.steady)
            * roughChance(
                rules.aim, baseChance(rules.aim, carrier.pilot), usualModifier + static_cast<double>(fire.modifier));
        // It does not close in for the last tenth, nor for the last fifth if it is built for range.
        if (expected >= (2 * close > total ? 0.9 : 0.8) * most) {
            most = std::max(most, expected);
            peak = static_cast<double>(fire.steady);
            bestRange = band * width;
        }
    }
    m_bands[last] = {};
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
