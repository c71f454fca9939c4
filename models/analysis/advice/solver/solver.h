// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/unit_pool.h"
#include "models/analysis/advice/variant.h"

namespace muster {

enum class Goal : std::uint8_t { Cost, Losses, Profit };

struct SolveRequest
{
    double win = 0.9;
    std::vector<Offer> offers;
    Goal goal = Goal::Cost;
};

/// One way to rebuild the side's first group.
struct Force
{
    std::vector<Row> rows;
    double cost = 0;
    Chance win;
    std::int64_t runs = 0;
    bool isExact = false;
    Estimate losses; ///< in the same terms as the cost
    std::optional<Estimate> profit;
    std::vector<Text> warnings;
    Text description; ///< its rows in words
};

struct Solution
{
    enum class Status : std::uint8_t {
        Searching, ///< its options are not yet confirmed
        Solved,
        Impossible, ///< not even the largest allowed forces win often enough
        GaveUp,
    };

    SolveRequest request;
    Status status = Status::Searching;
    std::vector<Force> options; ///< those that win often enough; the best by the goal is first
    std::vector<Force> curve; ///< by rising cost, each winning more often than the last
    bool countsHeads = false; ///< nothing has a price
    std::vector<Text> notes;
    std::int64_t trials = 0;
};

/// The plan may lack forces on the advisor's side. Throws BadInput for offers or a goal that it does not have.
Solution solve(
    const Advisor& advisor, const Plan& plan, const SolveRequest& request, const Listener<Solution>& listener = {});

/// Puts a force in place of the side's first group. Rows of the player's own making that it leaves out stay on the
/// bench if `keepsRows`. The plan then needs completing.
void applyForce(Plan& plan, Side side, const Force& force, bool keepsRows);

} // namespace muster
