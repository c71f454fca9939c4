// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/engine/draws.h"

#include <boost/random/binomial_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>

namespace muster::fleet {

std::int64_t binomial(Dice& dice, std::int64_t tries, double chance)
{
    if (tries == 0 || chance <= 0)
        return 0;
    if (chance >= 1)
        return tries;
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
    for (std::size_t index = 0; index < last && total > 0; ++index) {
        const std::int64_t share = binomial(dice, total, weights[index] / sum);
        counts[index] += share;
        total -= share;
        sum -= weights[index];
    }
    counts[last] += total;
}

} // namespace muster::fleet
