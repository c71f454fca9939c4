// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/variant.h"

namespace muster {

/// How one side's prospects changed in the course of one trial.
struct ChanceHistory
{
    struct Moment
    {
        int round = 0; ///< the last that has been fought; 0 is the start
        Chance win;
    };

    std::int64_t trial = 0;
    ResultLayout layout;
    std::vector<Moment> moments; ///< the last is the end, which is certain
    std::int64_t copies = 0; ///< fought on from each moment

    /// Where a round is along a chart: its number, or its time in seconds.
    double placeOf(int round) const { return round * (layout.secondsPerRound > 0 ? layout.secondsPerRound : 1); }
    /// The moment that ends the largest swing; 0 if the chance never clearly moves.
    std::size_t turningPoint() const;
};

/// Fights a trial again, and from each round of it, or from some forty in a long one, lets copies go on with other
/// luck.
ChanceHistory traceChance(
    const Advisor& advisor, const Plan& plan, std::int64_t trial, const Listener<ChanceHistory>& listener = {});

} // namespace muster
