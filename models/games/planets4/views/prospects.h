// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/chart.h"

#include <span>

namespace muster::planets4 {

/// The odds of one base against another, for the tables and charts that try many variants of a plan.
struct Prospects
{
    std::int64_t turns = 0;
    bool exact = false;
    double takes = 0; ///< the chance that the first base takes the second
    double falls = 0; ///< the chance that the first is taken by anyone, or abandoned
    std::array<double, 2> dead{};

    NumberFormat chanceFormat() const;
    /// A sample never reads 0 % or 100 %.
    Text chanceText(double share) const;
    /// How the figures came about, in a sentence.
    Text basis() const;
};

/// One for each variant, from every case if it can, and otherwise from a sample that they share. Throws Cancelled.
std::vector<Prospects> prospectsOf(std::span<const Setup> variants, Pair pair, const ChartRequest& request);

/// Why the plan is too large for prospects, each of which plays the turn many times; empty if it is not.
Text whyNoProspects(const Setup& setup);

} // namespace muster::planets4
