// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/variant.h"

namespace muster {

/// Two plans on the same luck. The gaps are the second's figure less the first's.
struct Comparison
{
    std::array<Odds, 2> odds;
    std::array<std::array<double, 2>, 2> costs{}; ///< by plan, then by side
    std::array<Estimate, 2> winGaps; ///< by side, in the chance of its objective
    std::array<Estimate, 2> lossGaps; ///< in units, by side

    Objective objective(Side side) const { return odds[1].tally.objective(side); }
    bool isExact() const { return odds[0].exact && odds[1].exact; }
};

struct ComparisonRequest
{
    double precision = 0.005;
    std::optional<std::int64_t> runs; ///< exactly these, whatever the precision
    const Game* secondGame = nullptr; ///< if it is not the advisor's
    std::optional<Objective> objective; ///< for both plans; by default the second's
};

/// Both plans are complete and have no obstacle.
Comparison compare(const Advisor& advisor, const Plan& first, const Plan& second, const ComparisonRequest& request = {},
    const Listener<Comparison>& listener = {});

} // namespace muster
