// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/sweep/variables.h"
#include "models/analysis/advice/variant.h"

namespace muster {

struct SweepAxis
{
    Variable variable;
    std::vector<double> values; ///< rising
};

/// From one end to the other: every whole number if there are no more than `most`, and otherwise about `usual` even
/// steps.
SweepAxis axisOf(Variable variable, double from, double to, int usual, int most);

struct SweepRequest
{
    std::vector<SweepAxis> axes; ///< one or two
    double precision = 0.01;
    std::optional<std::int64_t> runs; ///< exactly these at each point
    bool fillsLeaps = true; ///< along a single axis, adds values between two at which the odds are far apart
};

struct Sweep
{
    /// The mean of something that the game counts.
    struct Figure
    {
        FigureSpec spec;
        Estimate value;
    };

    struct Point
    {
        std::vector<double> values; ///< one for each axis
        Text obstacle; ///< why it cannot be fought; the rest is then blank
        std::array<Chance, 3> outcomes;
        std::array<Chance, 2> successes; ///< by side, the chance of its objective
        std::array<Estimate, 2> lost; ///< units, by side
        std::vector<Figure> figures; ///< the length of the battle, and those that had a value here
        std::int64_t runs = 0;
        bool isExact = false;

        /// Null if it has none of this key.
        const Figure* figure(std::string_view key) const;
    };

    SweepRequest request;
    std::vector<Point> points; ///< the first axis runs fastest
    std::array<Objective, 2> objectives{}; ///< by side

    /// Those that any point has, labelled with their side.
    std::vector<FigureSpec> figures() const;
    /// Where a side's chance of its objective crosses one half, along the only axis. Noise round one crossing counts as
    /// one.
    std::vector<double> breakEvens(Side side) const;
};

/// Every point faces the same luck.
Sweep sweep(
    const Advisor& advisor, const Plan& plan, const SweepRequest& request, const Listener<Sweep>& listener = {});

} // namespace muster
