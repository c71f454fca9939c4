// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <algorithm>
#include <cstdint>

namespace muster {

constexpr double z95 = 1.959963984540054;
/// What stands in its place for the mean of a few trials: Student's quantile.
double student95(double freedom);

/// A running mean and variance, by Welford's method.
class Moments
{
public:
    void add(double value)
    {
        const double step = value - m_mean;
        m_mean += step / ++m_count;
        m_squares += step * step * (m_count - 1) / m_count;
    }
    double mean() const { return m_mean; }
    double freedom() const { return std::max(1.0, m_count - 1); }
    double variance() const { return m_squares / freedom(); }

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0;
};

/// A share of the trials with its 95 % interval.
struct Chance
{
    double p = 0;
    double low = 0;
    double high = 0;

    /// Wilson's interval, which stays honest near 0 and 1.
    /// Where trials are not independent, `overlap` of them are worth one that is.
    static Chance sampled(std::int64_t count, std::int64_t runs, double overlap = 1);
    static Chance exact(std::int64_t count, std::int64_t cases);
    double halfWidth() const { return std::max(high - p, p - low); }
};

} // namespace muster
