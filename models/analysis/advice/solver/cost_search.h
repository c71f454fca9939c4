// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

namespace muster {

/// Looks for the cheapest mix that one judge passes. What it finds is in the judge's records.
class CostSearch
{
public:
    explicit CostSearch(Judge& judge);

    /// Grows some plain mixes until one passes, or none can grow. Returns whether it was able to finish.
    bool findFirst(double tolerance);
    /// Moves ever smaller parts of the budget from one recruit to another.
    void shiftShares();
    /// Where single units matter, tries the whole mixes that cost just less than the best.
    void polish();
    /// The cheapest mix that passes in one of these proportions, if any does within the budget.
    std::optional<Mix> descend(std::vector<Shares> directions, double budget, double tolerance);
    /// The same from a guess at the price, which may be off either way by about `doubt`, a share of it.
    std::optional<Mix> settle(std::vector<Shares> directions, double guess, double doubt, double tolerance);

private:
    std::vector<Shares> firstDirections() const;
    /// Keeps the directions that pass at this budget, if any does, and returns the cheapest of their mixes.
    std::optional<Mix> narrow(std::vector<Shares>& directions, double budget);
    /// From a mix that passes, and a budget that has failed or else 0.
    Mix bisect(std::vector<Shares>& directions, Mix best, double failed, double stride, double tolerance);
    /// Every mix within the budget to which nothing can be added; nothing if they are too many.
    std::optional<std::vector<Mix>> fullMixes(double budget);
    std::vector<Mix> swapsOf(const Mix& best, double budget);

    Judge& m_judge;
    Search& m_search;
    UnitPool& m_pool;
    const std::vector<std::size_t>& m_usable;
};

} // namespace muster
