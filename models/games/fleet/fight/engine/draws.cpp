// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/draws.h"

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>

#include <bit>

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

constexpr std::int64_t mostCoins = 512;

std::int64_t tossCoins(Dice& dice, std::int64_t coins)
{
    std::int64_t heads = 0;
    for (; coins > 0; coins -= 64)
        heads += std::popcount(dice() >> std::max<std::int64_t>(0, 64 - coins));
    return heads;
}

std::int64_t walkBinomial(Dice& dice, std::int64_t tries, double chance)
{
    // Repeated squaring would magnify the rounding of 1 − chance over very many tries.
    constexpr std::int64_t fewTries = 4096;
    const auto count = static_cast<double>(tries);
    double mass = tries < fewTries ? power(1 - chance, tries) : std::exp(count * std::log1p(-chance));
    const double odds = chance / (1 - chance);
    const double scale = (count + 1) * odds;
    const std::int64_t most = std::min<std::int64_t>(tries, longestWalk - 1);
    std::int64_t successes = 0;
    for (double roll = dice.fraction(); roll >= mass && successes < most;) {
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
    if (chance == 0.5 && tries <= mostCoins)
        return tossCoins(dice, tries);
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
    // A handful are quicker to deal one by one.
    constexpr std::int64_t handful = 12;
    for (; total > 0 && total <= handful && last > 0; --total) {
        const double roll = dice.fraction() * sum;
        std::size_t chosen = 0;
        double passed = 0;
        for (const double weight : weights.first(last)) {
            passed += weight;
            chosen += static_cast<std::size_t>(passed <= roll);
        }
        ++counts[chosen];
    }
    for (std::size_t index = 0; index < last && total > 0; ++index) {
        const std::int64_t share = binomial(dice, total, weights[index] / sum);
        counts[index] += share;
        total -= share;
        sum -= weights[index];
    }
    counts[last] += total;
}

} // namespace muster::fleet
