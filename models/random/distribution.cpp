// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/random/distribution.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace muster {

void Distribution::add(std::int64_t amount, double probability)
{
    if (probability <= 0)
        return;
    if (amount >= std::ssize(m_chances))
        m_chances.resize(amount + 1);
    m_chances[amount] += probability;
}

void Distribution::addRoundedAtRandom(double amount, double probability)
{
    // 30 × 2/3 must be 20, not 20 less a trace.
    constexpr double trace = 1e-10;
    const double whole = std::floor(amount + trace);
    const double fraction = amount - whole < trace ? 0 : amount - whole;
    add(static_cast<std::int64_t>(whole), probability * (1 - fraction));
    add(static_cast<std::int64_t>(whole) + 1, probability * fraction);
}

double Distribution::at(std::int64_t amount) const
{
    return amount < std::ssize(m_chances) ? m_chances[amount] : 0;
}

double Distribution::mean() const
{
    double sum = 0;
    for (std::int64_t amount = 1; amount < std::ssize(m_chances); ++amount)
        sum += static_cast<double>(amount) * m_chances[amount];
    return sum;
}

Distribution Distribution::happeningWith(double probability) const
{
    Distribution result;
    result.add(0, 1 - probability);
    for (const std::int64_t amount : support())
        result.add(amount, m_chances[amount] * probability);
    return result;
}

std::optional<Distribution> Distribution::total(int draws, std::int64_t cap) const
{
    if (!affordable(draws, std::min(cap, draws * std::ssize(m_chances))))
        return std::nullopt;
    Distribution sum;
    sum.add(0, 1);
    for (int draw = 0; draw < draws; ++draw)
        sum = sum.plus(*this, cap);
    return sum;
}

std::optional<double> Distribution::meanDrawsToReach(std::int64_t goal) const
{
    if (!affordable(1, goal))
        return std::nullopt;
    std::vector<std::int64_t> gains = support();
    std::erase(gains, 0);
    if (gains.empty())
        return goal > 0 ? std::numeric_limits<double>::infinity() : 0;
    double gainChance = 0;
    for (const std::int64_t gain : gains)
        gainChance += m_chances[gain];

    std::vector<double> draws(goal + 1);
    for (std::int64_t left = 1; left <= goal; ++left) {
        double after = 1;
        for (auto gain = gains.begin(); gain != gains.end() && *gain < left; ++gain)
            after += m_chances[*gain] * draws[left - *gain];
        draws[left] = after / gainChance;
    }
    return draws[goal];
}

std::optional<Distribution> Distribution::drawsToReach(std::int64_t goal, int mostDraws) const
{
    if (!affordable(mostDraws, goal))
        return std::nullopt;
    Distribution needed;
    Distribution sum;
    sum.add(0, 1);
    for (int draw = 1; draw <= mostDraws && sum.at(goal) < 0.999; ++draw) {
        const double before = sum.at(goal);
        sum = sum.plus(*this, goal);
        needed.add(draw, sum.at(goal) - before);
    }
    return needed;
}

std::vector<std::int64_t> Distribution::support() const
{
    std::vector<std::int64_t> amounts;
    for (std::int64_t amount = 0; amount < std::ssize(m_chances); ++amount) {
        if (m_chances[amount] > 0)
            amounts.push_back(amount);
    }
    return amounts;
}

Distribution Distribution::plus(const Distribution& other, std::int64_t cap) const
{
    Distribution sum;
    const std::vector<std::int64_t> gains = other.support();
    for (const std::int64_t amount : support()) {
        if (amount >= cap) {
            sum.add(cap, m_chances[amount]);
            continue;
        }
        for (const std::int64_t gain : gains)
            sum.add(std::min(cap, amount + gain), m_chances[amount] * other.m_chances[gain]);
    }
    return sum;
}

bool Distribution::affordable(std::int64_t draws, std::int64_t span) const
{
    constexpr std::int64_t mostSteps = 200'000'000;
    return draws * span * std::ssize(support()) <= mostSteps;
}

} // namespace muster
