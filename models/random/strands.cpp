// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/random/strands.h"

#include "models/random/chance.h"
#include "models/random/dice.h"

#include <boost/math/special_functions/prime.hpp>

#include <cmath>
#include <numeric>

namespace muster {

TrialBlock blockOf(std::int64_t trial, std::int64_t longest)
{
    std::int64_t before = 0;
    std::int64_t length = 1;
    for (; length < longest && trial >= strandCount * length; length = std::min(2 * length, longest)) {
        trial -= strandCount * length;
        before += strandCount;
    }
    return {before + trial / length, trial % length == 0};
}

void spreadEvenly(std::uint64_t seed, std::int64_t block, std::span<double> places)
{
    // Steps of the roots of primes never fall into line with each other.
    static const auto steps = [] {
        std::array<double, 1000> roots{};
        for (unsigned index = 0; double& root : roots)
            root = std::sqrt(boost::math::prime(index++));
        return roots;
    }();
    const std::int64_t turn = block / strandCount;
    for (unsigned index = 0; double& place : places) {
        Dice dice = Dice::forTrial(seed, -1).branch(index);
        std::array<int, strandCount> order{};
        std::iota(order.begin(), order.end(), 0);
        for (int last = strandCount - 1; last > 0; --last)
            std::swap(order[last], order[dice.below(last + 1)]);
        const double step = steps[index++ % steps.size()];
        place = (order[block % strandCount] + dice.fraction()) / strandCount + static_cast<double>(turn) * step;
        place -= std::floor(place);
    }
}

void Strands::merge(const Strands& other)
{
    for (int strand = 0; strand < strandCount; ++strand) {
        m_runs[strand] += other.m_runs[strand];
        m_sums[strand] += other.m_sums[strand];
    }
    m_squares += other.m_squares;
}

double Strands::overlap() const
{
    const auto runs = static_cast<double>(std::reduce(m_runs.begin(), m_runs.end()));
    if (runs <= strandCount)
        return 1;
    const double mean = std::reduce(m_sums.begin(), m_sums.end()) / runs;
    const double spread = m_squares - runs * mean * mean;
    // Any less is only rounding.
    if (spread <= 1e-12 * m_squares)
        return 1;
    double squares = 0;
    for (int strand = 0; strand < strandCount; ++strand)
        squares += std::pow(m_sums[strand] - mean * static_cast<double>(m_runs[strand]), 2);
    // So few strands call for Student's quantile.
    static const double caution = std::pow(student95(strandCount - 1) / z95, 2) * strandCount / (strandCount - 1);
    return std::max(1.0, caution * squares / spread);
}

} // namespace muster
