// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/draws.h"

#include "models/games/fleet/fight/engine/kernels.h"

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>

namespace muster::fleet {

namespace {

/// Up to this mean, walking up the distribution from 0 beats Boost's rejection sampler and its setting up.
constexpr double walkUpTo = 24;
constexpr std::size_t longestWalk = 128;

constexpr std::array<double, longestWalk> reciprocals = [] {
    std::array<double, longestWalk> table{};
    for (std::size_t index = 1; index < table.size(); ++index)
        table[index] = 1.0 / static_cast<double>(index);
    return table;
}();

/// Up to this many tries, a roll for each is quicker still.
constexpr std::int64_t rollUpTo = 160;

std::int64_t walkBinomial(Dice& dice, std::int64_t tries, double chance)
{
    // Repeated squaring would magnify the rounding of 1 − chance over very many tries.
    constexpr std::int64_t fewTries = 4096;
    const auto count = static_cast<double>(tries);
    double roll = dice.fraction();
    if (roll < 1 - count * chance)
        return 0;
    double mass = tries < fewTries ? power(1 - chance, tries) : std::exp(count * std::log1p(-chance));
    const double odds = chance / (1 - chance);
    const double scale = (count + 1) * odds;
    const std::int64_t most = std::min<std::int64_t>(tries, longestWalk - 1);
    std::int64_t successes = 0;
    while (roll >= mass && successes < most) {
        roll -= mass;
        mass *= scale * reciprocals[++successes] - odds;
    }
    return successes;
}

} // namespace

std::int64_t binomial(Dice& dice, std::int64_t tries, double chance)
{
    if (tries == 0 || chance <= 0)
        return 0;
    if (chance >= 1)
        return tries;
    if (tries == 1)
        return dice.fraction() < chance ? 1 : 0;
    if (tries <= rollUpTo)
        return Kernels::best().succeed(Rolls(dice), tries, chance);
    if (chance > 0.5)
        return tries - binomial(dice, tries, 1 - chance);
    if (static_cast<double>(tries) * chance <= walkUpTo)
        return walkBinomial(dice, tries, chance);
    return boost::random::binomial_distribution<std::int64_t>(tries, chance)(dice);
}

std::int64_t negativeBinomial(Dice& dice, std::int64_t successes, double chance)
{
    const double mean
        = boost::random::gamma_distribution<>(static_cast<double>(successes), (1 - chance) / chance)(dice);
    return mean > 0 ? boost::random::poisson_distribution<std::int64_t>(mean)(dice) : 0;
}

void multinomial(
    Dice& dice, std::int64_t total, std::span<const double> weights, double sum, std::span<std::int64_t> counts)
{
    std::size_t last = weights.size() - 1;
    while (weights[last] <= 0)
        --last;
    std::size_t index = 0;
    for (; index < last && total > Kernels::mostDealt; ++index) {
        const std::int64_t share = binomial(dice, total, weights[index] / sum);
        counts[index] += share;
        total -= share;
        sum -= weights[index];
    }
    if (index == last)
        counts[last] += total;
    else if (total > 0)
        Kernels::best().deal(Rolls(dice), total, weights.subspan(index, last + 1 - index), sum, &counts[index]);
}

} // namespace muster::fleet
