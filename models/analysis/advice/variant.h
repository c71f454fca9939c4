// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"
#include "models/analysis/odds.h"

namespace muster {

/// What advice keeps of one trial. The arrays are by side.
struct TrialSummary
{
    std::array<bool, 2> wins{}; ///< to advice, a side wins when it meets its objective
    std::array<float, 2> lost{};
    std::array<float, 2> worthLost{};
    std::array<float, 2> profit{};
    std::array<float, 2> profitWithDebris{};
    float lootLeft = 0;
    float margin = 0; ///< see Result::margin
    int strand = -1;
};

/// A figure with its 95 % interval.
struct Estimate
{
    double mean = 0;
    double low = 0;
    double high = 0;

    double halfWidth() const { return std::max(high - mean, mean - low); }
    bool includesZero() const { return low <= 0 && high >= 0; }
};

using Score = std::function<double(const TrialSummary&)>;

/// One variant of a plan, with every trial that it has fought. Trial k has the same luck in all that share a seed.
class Variant
{
public:
    /// The plan is complete and has no obstacle.
    Variant(Plan plan, const Game& game, std::uint64_t seed);

    /// Before any trial: the attackers win only if they also carry off all the loot.
    void demandAllLoot() { m_demandsAllLoot = true; }
    /// Before any trial: has odds() count everything, and, unless `mayBeExact`, go on sampling past the last case.
    void keepOdds(bool mayBeExact);

    const Plan& plan() const { return *m_plan; }
    const Odds& odds() const { return *m_odds; }
    Objective objective(Side side) const { return m_objectives.of(side); }
    /// Of one side's fielded rows.
    double cost(Side side) const { return m_costs[indexOf(side)]; }
    bool countsProfit() const { return m_profitFigures[0] >= 0; }
    std::int64_t runs() const { return std::ssize(m_summaries); }
    /// It has fought every way in which its battle can go.
    bool isExact() const { return m_mostRuns == runs(); }
    /// The trials that would make it exact, if any number would.
    std::optional<std::int64_t> cases() const { return m_mostRuns; }
    /// Setting it up is counted too.
    std::int64_t work() const;
    std::int64_t workOfTrial() const { return 1 + m_work / std::max<std::int64_t>(1, runs()); }
    const TrialSummary& summary(std::int64_t trial) const { return m_summaries[trial]; }
    std::int64_t wins(Side side) const { return m_wins[indexOf(side)]; }
    Chance winChance(Side side) const;
    Estimate mean(const Score& score) const;

    /// Has each fight until it has `runs` trials or is exact, and returns the work done.
    friend std::int64_t fightUpTo(const Advisor& advisor, std::span<Variant* const> variants, std::int64_t runs);

private:
    TrialSummary summarise(const Result& result) const;

    std::unique_ptr<const Plan> m_plan;
    std::unique_ptr<const Battle> m_battle;
    Objectives m_objectives;
    bool m_demandsAllLoot = false;
    std::uint64_t m_seed;
    std::optional<std::int64_t> m_mostRuns;
    std::vector<RowRef> m_rows;
    std::vector<double> m_unitWorths; ///< by row
    std::array<double, 2> m_costs{};
    std::array<int, 2> m_profitFigures{-1, -1};
    std::vector<TrialSummary> m_summaries;
    std::array<std::int64_t, 2> m_wins{};
    std::array<Strands, 2> m_strands;
    std::int64_t m_work = 0;
    std::unique_ptr<Odds> m_odds;
};

/// The mean of `value` over trials 0 to `runs` − 1. Its interval allows for the draws that `source`'s trials shared.
Estimate meanOver(
    std::int64_t runs, const std::function<double(std::int64_t trial)>& value, const Variant* source = nullptr);
/// The second's win chance less the first's, over the trials that both have fought.
Estimate winGap(const Variant& first, const Variant& second, Side side);
/// The same for the mean of any score.
Estimate scoreGap(const Variant& first, const Variant& second, const Score& score);

} // namespace muster
