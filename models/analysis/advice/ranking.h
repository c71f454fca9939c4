// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/blind_order.h"
#include "models/analysis/advice/changes.h"

namespace muster {

/// A place in a ranking, from 1. Changes that the trials cannot tell apart share one.
struct Standing
{
    int place = 0; ///< 0 for none
    bool isTied = false;
};

struct RankedChange
{
    Proposal change;
    double cost = 0; ///< what it adds to the side's cost
    Estimate gain; ///< by the ranking's criterion
    Estimate winGain;
    std::int64_t runs = 0;
    Standing byGain;
    Standing byValue; ///< by gain for the cost, among those that cost something
};

struct Ranking
{
    /// Where the outcome is not in doubt, no change moves the win chance, and losses tell changes apart instead.
    enum class Criterion : std::uint8_t { WinChance, OwnLosses, EnemyLosses };

    Criterion criterion = Criterion::WinChance;
    bool countsHeads = false; ///< losses are in units, for want of prices
    Chance win; ///< as the plan stands
    bool isExact = false;
    std::vector<RankedChange> changes; ///< those that seem to help, the best first
    std::size_t tried = 0;
    std::size_t leftOut = 0;
    Text means; ///< what it kept to
    Objective objective = Objective::Win; ///< what a win is here
    std::optional<BlindOrder> blindOrder;
};

/// Races the single changes that the rules allow. The plan is complete and has no obstacle.
Ranking rankChanges(const Advisor& advisor, const Plan& plan, const Listener<Ranking>& listener = {});
/// The same best few by gain, sooner. Its order by value is only rough.
Ranking rankByGain(const Advisor& advisor, const Plan& plan);

} // namespace muster
