// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace muster {

/// The exact chances of whole amounts from 0 up, such as the damage of one shot.
class Distribution
{
public:
    void add(std::int64_t amount, double probability);
    /// Shares the probability between the two neighbouring whole amounts so that the mean is kept.
    void addRoundedAtRandom(double amount, double probability);

    const std::vector<double>& chances() const { return m_chances; }
    double at(std::int64_t amount) const;
    double mean() const;

    /// This with the given probability, otherwise 0.
    Distribution happeningWith(double probability) const;

    // These three have no answer where the exact one would take more than about a second.
    /// The total of several draws, with everything from `cap` up counted as `cap`.
    std::optional<Distribution> total(int draws, std::int64_t cap) const;
    /// The mean number of draws until their total reaches `goal`; infinite if it never does.
    std::optional<double> meanDrawsToReach(std::int64_t goal) const;
    /// The number of draws until their total reaches `goal`, as far as 99.9 % of cases or `mostDraws`.
    std::optional<Distribution> drawsToReach(std::int64_t goal, int mostDraws) const;

private:
    std::vector<std::int64_t> support() const;
    Distribution plus(const Distribution& other, std::int64_t cap) const;
    bool affordable(std::int64_t draws, std::int64_t span) const;

    std::vector<double> m_chances;
};

} // namespace muster
