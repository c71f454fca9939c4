// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <span>
#include <vector>

namespace muster {

/// Climbs a noisy landscape with ridges, knowing only how the points of each generation rank. It is Beyer and
/// Sendhoff's matrix adaptation evolution strategy, which learns the directions in which long steps pay.
class Evolution
{
public:
    using Vector = std::vector<double>;

    Evolution(Vector centre, double step, std::uint64_t seed);

    const Vector& centre() const { return m_centre; }
    /// The next generation.
    std::vector<Vector> breed();
    /// `ranking` has each place in that generation, the best first.
    void learn(std::span<const std::size_t> ranking);
    /// For a landscape in which only the direction from the origin counts.
    void normalise();

private:
    Vector shaped(const Vector& draw) const;

    Vector m_centre;
    double m_step;
    Dice m_dice;
    std::vector<Vector> m_shape; ///< by rows; turns a round cloud of draws into one along the ridge
    Vector m_path; ///< the recent moves, before shaping
    std::vector<Vector> m_draws;
};

} // namespace muster
