// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::planets4 {

/// What a turn holds for one base against another, for the tables and charts that try many variants of a plan.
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

/// Fights every case if it can, and otherwise a sample that the variants share. Throws Cancelled.
Prospects prospectsOf(const Setup& setup, Pair pair, const ChartRequest& request);

/// Each prospect plays the whole turn many times. This says why none is worked out, or is empty if they can be.
Text whyNoProspects(const Setup& setup);

} // namespace muster::planets4
