// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

namespace muster {

struct ScoreSearch
{
    Score score; ///< more is better
    double budget = 0; ///< the most that a mix may cost
    /// Called between steps, and returns whether there is work to spare for another.
    std::function<bool()> onStep;
};

/// Climbs from a mix that passes to ones that also pass and score better, and returns them, the best first.
std::vector<Mix> climbFrom(
    const Advisor& advisor, UnitPool& pool, Judge& judge, const Mix& start, const ScoreSearch& search);

} // namespace muster
