// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/evolution.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace muster {
namespace {

double dot(const Evolution::Vector& one, const Evolution::Vector& other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

/// By Box and Muller's method.
double normalDraw(Dice& dice)
{
    const double radius = std::sqrt(-2 * std::log(1 - dice.fraction()));
    return radius * std::cos(2 * std::numbers::pi * dice.fraction());
}

/// For the better half of a generation, falling, and with the sum 1.
Evolution::Vector weightsFor(std::size_t generation)
{
    Evolution::Vector weights(generation / 2);
    for (std::size_t place = 0; place < weights.size(); ++place)
        weights[place] = std::log((static_cast<double>(weights.size()) + 0.5) / static_cast<double>(place + 1));
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= sum;
    return weights;
}

} // namespace

Evolution::Evolution(Vector centre, double step, std::uint64_t seed)
    : m_centre(std::move(centre))
    , m_step(step)
    , m_dice(seed)
    , m_shape(m_centre.size(), Vector(m_centre.size()))
    , m_path(m_centre.size())
{
    for (std::size_t axis = 0; axis < m_centre.size(); ++axis)
        m_shape[axis][axis] = 1;
}

Evolution::Vector Evolution::shaped(const Vector& draw) const
{
    Vector result;
    for (const Vector& row : m_shape)
        result.push_back(dot(row, draw));
    return result;
}

std::vector<Evolution::Vector> Evolution::breed()
{
    m_draws.assign(std::min<std::size_t>(8 + m_centre.size(), 24), Vector(m_centre.size()));
    std::vector<Vector> points;
    for (Vector& draw : m_draws) {
        std::ranges::generate(draw, [this] { return normalDraw(m_dice); });
        Vector& point = points.emplace_back(shaped(draw));
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            point[axis] = m_centre[axis] + m_step * point[axis];
    }
    return points;
}

void Evolution::learn(std::span<const std::size_t> ranking)
{
    const Vector weights = weightsFor(ranking.size());
    const auto axes = static_cast<double>(m_centre.size());
    // The usual rates, which follow from the number of axes and of parents.
    const double parents = 1 / dot(weights, weights);
    const double pathRate = (parents + 2) / (parents + axes + 5);
    const double rateByPath = 2 / (std::pow(axes + 1.3, 2) + parents);
    const double rateByParents
        = std::min(1 - rateByPath, 2 * (parents + 1 / parents - 2) / (std::pow(axes + 2, 2) + parents));

    Vector move(m_centre.size());
    for (std::size_t place = 0; place < weights.size(); ++place) {
        for (std::size_t axis = 0; axis < move.size(); ++axis)
            move[axis] += weights[place] * m_draws[ranking[place]][axis];
    }
    const Vector shapedMove = shaped(move);
    for (std::size_t axis = 0; axis < move.size(); ++axis) {
        m_centre[axis] += m_step * shapedMove[axis];
        m_path[axis] = (1 - pathRate) * m_path[axis] + std::sqrt(parents * pathRate * (2 - pathRate)) * move[axis];
    }

    for (Vector& row : m_shape) {
        const Vector before = row;
        const auto stretch = [&](const Vector& along, double rate) {
            const double reach = dot(before, along);
            for (std::size_t axis = 0; axis < row.size(); ++axis)
                row[axis] += rate / 2 * (reach * along[axis] - before[axis]);
        };
        stretch(m_path, rateByPath);
        for (std::size_t place = 0; place < weights.size(); ++place)
            stretch(m_draws[ranking[place]], rateByParents * weights[place]);
    }
    // Moves that agree call for longer steps, and moves that cancel for shorter ones.
    m_step *= std::exp(std::min(0.5, pathRate / 2 * (dot(m_path, m_path) / axes - 1)));
}

void Evolution::normalise()
{
    constexpr double longestStep = 0.5;
    const double length = std::sqrt(dot(m_centre, m_centre));
    for (double& coordinate : m_centre)
        coordinate /= length;
    m_step = std::min(longestStep, m_step / length);
}

} // namespace muster
