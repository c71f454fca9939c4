// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/comparison.h"

#include <cmath>

namespace muster {
namespace {

Comparison comparisonOf(const Variant& first, const Variant& second)
{
    Comparison comparison{{first.odds(), second.odds()}};
    for (const Side side : bothSides) {
        const int index = indexOf(side);
        comparison.costs[0][index] = first.cost(side);
        comparison.costs[1][index] = second.cost(side);
        comparison.winGaps[index] = winGap(first, second, side);
        comparison.lossGaps[index]
            = scoreGap(first, second, [index](const TrialSummary& summary) { return summary.lost[index]; });
    }
    return comparison;
}

} // namespace

Comparison compare(const Advisor& advisor, const Plan& first, const Plan& second, const ComparisonRequest& request,
    const Listener<Comparison>& listener)
{
    constexpr double usualPrecision = 0.005;
    // Fewer could miss a difference that shows in one battle of some hundreds.
    constexpr double fewestRuns = 2000;
    constexpr std::int64_t workWorthShowing = 2'000'000;
    const std::int64_t budget = advisor.budget(2e9 * std::max(1.0, std::pow(usualPrecision / request.precision, 2)));

    const auto aimed = [&, objective = request.objective.value_or(objectiveOf(second, advisor.side))](Plan plan) {
        setObjective(plan, advisor.side, objective);
        return plan;
    };
    Variant one(aimed(first), *advisor.game, advisor.seed);
    Variant other(aimed(second), request.secondGame ? *request.secondGame : *advisor.game, advisor.seed);
    const std::array both{&one, &other};
    for (Variant* variant : both)
        variant->keepOdds(!request.runs);
    std::int64_t runs = request.runs.value_or(2);
    for (std::int64_t work = 0;;) {
        work += fightUpTo(advisor, both, runs);
        Comparison comparison = comparisonOf(one, other);
        const double shortfall
            = std::max(comparison.winGaps[0].halfWidth(), comparison.winGaps[1].halfWidth()) / request.precision;
        const auto done = static_cast<double>(runs);
        const double needed = std::max(fewestRuns, shortfall > 1 ? done * shortfall * shortfall * 1.02 : 0);
        if (request.runs || comparison.isExact() || done >= needed)
            return comparison;
        const bool isSpent = work >= budget;
        for (Odds& odds : comparison.odds)
            odds.status = isSpent ? Odds::Status::BudgetSpent : Odds::Status::Refining;
        if (isSpent)
            return comparison;
        const double spent = static_cast<double>(work) / static_cast<double>(budget);
        if (listener && work >= workWorthShowing)
            listener(comparison, std::max(spent, done / needed));
        runs = 1 + static_cast<std::int64_t>(std::min({needed, 3 * done, done / spent}));
    }
}

} // namespace muster
