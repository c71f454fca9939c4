// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

namespace muster {

/// Looks for the cheapest mix that the judge passes. What it finds is in the judge's records.
class CostSearch
{
public:
    /// `onStep` is called between steps, and returns whether there is work to spare for another.
    CostSearch(UnitPool& pool, Judge& judge, std::function<bool()> onStep);

    /// Grows some plain mixes until one passes, or none can grow. Returns whether it was able to finish.
    bool findFirst();
    /// Moves ever smaller parts of the budget from one recruit to another.
    void shiftShares();
    /// Where single units matter, tries the whole mixes that cost just less than the best.
    void polish();
    /// The cheapest mix that passes in one of these proportions, if any does within the budget.
    std::optional<Mix> descend(std::vector<Shares> directions, double budget, double tolerance);

    /// Each recruit alone.
    std::vector<Shares> pureDirections() const;
    /// One unit more or less changes its price by enough to matter.
    bool isLumpy(const Mix& mix) const;

private:
    std::vector<Shares> firstDirections() const;
    /// Keeps the directions that pass at this budget, if any does, and returns the cheapest of their mixes.
    std::optional<Mix> narrow(std::vector<Shares>& directions, double budget);
    /// Every mix within the budget to which nothing can be added; nothing if they are too many.
    std::optional<std::vector<Mix>> fullMixes(double budget);
    std::vector<Mix> swapsOf(const Mix& best, double budget);

    UnitPool& m_pool;
    Judge& m_judge;
    std::function<bool()> m_onStep;
    std::vector<std::size_t> m_usable; ///< dearest first
};

} // namespace muster
