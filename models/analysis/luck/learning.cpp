// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck.h"

#include <cmath>
#include <numeric>

// Approximate Bayesian computation, after Fearnhead and Prangle: a linear fit boils the measures down to one guess at
// each unknown, and the trials whose guess is nearest to the real fight's show what the unknown may be.

namespace muster {
namespace {

using Numbers = std::vector<double>;

/// Least squares over measures that are scaled to a mean of 0 and a deviation of 1.
class LinearFit
{
public:
    LinearFit(std::span<const Yardstick::Marks> trials, const Yardstick& yardstick)
    {
        const Yardstick::Marks& real = yardstick.real();
        const std::size_t mostMeasures = std::min<std::size_t>(64, trials.size() / 50);
        m_rows.resize(trials.size());
        for (std::size_t measure = 0; measure < real.values.size() && m_real.size() < mostMeasures; ++measure) {
            const auto [mean, variance] = momentsOf(trials, measure);
            const auto scaled = [centre = mean, deviation = std::sqrt(variance)](
                                    double value) { return std::isnan(value) ? 0 : (value - centre) / deviation; };
            if (variance <= 0 || yardstick.followsFromSurvivors(measure))
                continue;
            m_real.push_back(scaled(real.values[measure]));
            for (std::size_t trial = 0; trial < trials.size(); ++trial)
                m_rows[trial].push_back(scaled(trials[trial].values[measure]));
        }
        factorise();
    }

    /// For each trial, how far its guess at these values is from the real fight's.
    Numbers distances(const Numbers& values) const
    {
        Numbers weights(m_real.size());
        for (std::size_t trial = 0; trial < m_rows.size(); ++trial) {
            for (std::size_t column = 0; column < weights.size(); ++column)
                weights[column] += m_rows[trial][column] * values[trial];
        }
        for (std::size_t row = 0; row < weights.size(); ++row)
            weights[row] = (weights[row] - dot(m_factor[row], weights, row)) / m_factor[row][row];
        for (std::size_t row = weights.size(); row-- > 0;) {
            weights[row] /= m_factor[row][row];
            for (std::size_t above = 0; above < row; ++above)
                weights[above] -= m_factor[row][above] * weights[row];
        }
        Numbers apart;
        for (const Numbers& row : m_rows)
            apart.push_back(std::abs(dot(row, weights, weights.size()) - dot(m_real, weights, weights.size())));
        return apart;
    }

private:
    static double dot(const Numbers& one, const Numbers& other, std::size_t length)
    {
        return std::inner_product(one.data(), one.data() + length, other.data(), 0.0);
    }

    /// Cholesky's factor of the normal equations. A side's total is the sum of its rows, so they need a ridge.
    void factorise()
    {
        const std::size_t size = m_real.size();
        m_factor.assign(size, Numbers(size));
        for (const Numbers& trial : m_rows) {
            for (std::size_t row = 0; row < size; ++row) {
                for (std::size_t column = 0; column <= row; ++column)
                    m_factor[row][column] += trial[row] * trial[column];
            }
        }
        for (std::size_t row = 0; row < size; ++row) {
            m_factor[row][row] *= 1.001;
            for (std::size_t column = 0; column <= row; ++column) {
                const double rest = m_factor[row][column] - dot(m_factor[row], m_factor[column], column);
                m_factor[row][column] = column == row ? std::sqrt(rest) : rest / m_factor[column][column];
            }
        }
    }

    std::vector<Numbers> m_rows; ///< by trial
    Numbers m_real;
    std::vector<Numbers> m_factor;
};

/// The middle 95 % of the values that fit.
Value spanOf(const Unknown& unknown, Numbers fitting)
{
    constexpr double worthSaying = 0.85;
    std::ranges::sort(fitting);
    const std::size_t tail = fitting.size() / 40;
    const double width = unknown.span.to - unknown.span.from;
    const double step = std::max(unknown.spec.isWhole() ? 1.0 : 0.0, std::pow(10, std::floor(std::log10(width)) - 2));
    const double from = std::max(unknown.span.from, std::floor(fitting[tail] / step) * step);
    const double to = std::min(unknown.span.to, std::ceil(fitting[fitting.size() - 1 - tail] / step) * step);
    if (to - from > worthSaying * width)
        return {};
    return from == to ? Value(from) : Value(Span::between(from, to, unknown.spec.isWhole()));
}

} // namespace

std::vector<Value> narrow(
    std::span<const Unknown> unknowns, std::span<const Yardstick::Marks> trials, const Yardstick& yardstick)
{
    constexpr std::size_t fewestTrials = 400;
    std::vector<Value> narrowed(unknowns.size());
    if (unknowns.empty() || trials.size() < fewestTrials)
        return narrowed;
    const LinearFit fit(trials, yardstick);
    for (std::size_t index = 0; index < unknowns.size(); ++index) {
        Numbers values;
        for (const Yardstick::Marks& trial : trials)
            values.push_back(trial.drawn[index]);
        const Numbers distances = fit.distances(values);
        Numbers sorted = distances;
        const auto last = sorted.begin() + std::max<std::ptrdiff_t>(80, std::ssize(trials) / 25);
        std::ranges::nth_element(sorted, last);
        Numbers fitting;
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            if (distances[trial] <= *last)
                fitting.push_back(values[trial]);
        }
        narrowed[index] = spanOf(unknowns[index], std::move(fitting));
    }
    return narrowed;
}

} // namespace muster
