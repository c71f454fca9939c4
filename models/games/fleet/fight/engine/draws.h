// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <array>
#include <span>

namespace muster::fleet {

/// Far below what 64 bits of luck can tell from 0, even over ten billion units.
constexpr double noChance = 1e-32;
/// What one draw costs, in the shots that Result::work counts.
constexpr std::int64_t drawWork = 12;

/// The chance that something of this chance happens so many times running.
inline double power(double chance, std::int64_t times)
{
    double result = 1;
    for (; times > 0; times >>= 1, chance *= chance) {
        if (chance < noChance)
            return 0;
        const std::array factors{1.0, chance};
        result *= factors[times & 1];
    }
    return result;
}

/// The successes in `tries`. A chance outside 0 to 1 counts as the nearer end.
std::int64_t binomial(Dice& dice, std::int64_t tries, double chance);

/// How many of the shots that fall evenly on `whole` units hit a part of them.
inline std::int64_t shareOf(Dice& dice, std::int64_t shots, std::int64_t part, std::int64_t whole)
{
    return part == 0 || part == whole ? (part == 0 ? 0 : shots)
                                      : binomial(dice, shots, static_cast<double>(part) / static_cast<double>(whole));
}

/// The failures before the given number of successes.
std::int64_t negativeBinomial(Dice& dice, std::int64_t successes, double chance);

/// Deals `total` out in proportion to the weights, whose sum is given, adding to `counts`.
void multinomial(
    Dice& dice, std::int64_t total, std::span<const double> weights, double sum, std::span<std::int64_t> counts);

} // namespace muster::fleet
