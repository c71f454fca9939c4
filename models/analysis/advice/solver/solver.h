// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/force.h"

namespace muster {

struct Solution
{
    enum class Status : std::uint8_t {
        Searching, ///< its options are not yet confirmed
        Solved,
        Impossible, ///< not even the largest allowed forces win often enough
        GaveUp,
    };

    SolveRequest request;
    Objective objective = Objective::Win; ///< what a win is here
    Status status = Status::Searching;
    std::vector<Force> options; ///< those that win often enough; the best by the goal is first
    /// By rising cost. For the least cost, each wins more often than the last; for another goal, all win often enough.
    std::vector<Force> curve;
    bool countsHeads = false; ///< nothing has a price
    std::vector<Text> notes;
    std::int64_t trials = 0;
};

bool countsProfit(const Schema& schema);

/// The plan may lack forces on the advisor's side. Throws BadInput for offers or a goal that it does not have.
Solution solve(
    const Advisor& advisor, const Plan& plan, const SolveRequest& request, const Listener<Solution>& listener = {});

} // namespace muster
