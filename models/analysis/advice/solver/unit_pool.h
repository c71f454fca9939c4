// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/recruits.h"

#include <map>

namespace muster {

/// How many there are of each recruit.
using Mix = std::vector<std::int64_t>;
/// How a budget is shared among the recruits.
using Shares = std::vector<double>;

/// A saving smaller than this is not worth a search.
constexpr double finestSaving = 0.003;

/// The rows that one group is rebuilt of.
struct Detachment
{
    int group = 0;
    std::vector<Row> rows;

    bool operator==(const Detachment&) const = default;
};

/// What the side's groups can be rebuilt from, and what that costs.
class UnitPool
{
public:
    /// Throws BadInput for a name that the plan does not know, or an obstacle that no force would remove.
    UnitPool(const Advisor& advisor, Plan plan, const SolveRequest& request);

    /// Allows mixes that draw a warning but break no limit. At first only those are that bring no new warning.
    /// Returns whether any mix has been refused for one.
    bool allowWarnings();

    std::size_t size() const { return m_recruits.all.size(); }
    const Row& row(std::size_t recruit) const { return m_recruits.all[recruit].row; }
    const std::vector<int>& groups() const { return m_recruits.groups; }
    bool hasKits() const { return m_recruits.hasKits; }
    std::int64_t most(std::size_t recruit) const { return m_most[recruit]; }
    /// The most of each.
    const Mix& everything() const { return m_most; }
    /// The recruits that can be had at all, the dearest first.
    const std::vector<std::size_t>& usable() const { return m_usable; }
    bool isAllStocked() const;
    const Means& means() const { return m_means; }
    /// None has a price, so costs are numbers of units.
    bool countsHeads() const { return m_countsHeads; }
    bool isFree(std::size_t recruit) const { return m_costs[recruit] == 0; }
    /// Never 0, so that a search takes no more of what is free than it needs.
    double price(std::size_t recruit) const { return m_prices[recruit]; }
    double price(const Mix& mix) const;
    double cost(const Mix& mix) const;
    /// Of the groups that are not rebuilt.
    double fixedCost(Side side) const { return m_fixedCosts[indexOf(side)]; }
    /// One unit more or less changes its price by enough to matter.
    bool isLumpy(const Mix& mix) const;
    /// What the plan has now.
    Mix presentMix() const;
    Shares sharesOf(const Mix& mix) const;
    /// Each usable recruit alone.
    std::vector<Shares> pureShares() const;
    /// Each recruit that several groups have, spread over them, since one group may not hold enough.
    std::vector<Shares> twinShares() const;
    Shares evenShares() const;

    /// The dearest allowed mix of whole lots within the budget that keeps to the shares as far as the stock lets it.
    Mix mixFor(const Shares& shares, double budget, std::int64_t lot = 1);
    /// Adds as many of one recruit as the budget and the rules allow.
    Mix filled(Mix mix, std::size_t recruit, double budget);
    bool allows(const Mix& mix);
    /// Of a complete plan that was made from a mix.
    bool allows(const Plan& plan) const;
    /// What asking the game about mixes has taken so far.
    std::int64_t work() const { return m_work; }

    std::vector<Detachment> detachmentsOf(const Mix& mix) const;
    /// With a lot above 1, its miniature.
    Plan planOf(const Mix& mix, std::int64_t lot = 1) const;
    /// For a miniature with about so many units besides the mix; 1 if the battle is no larger, or cannot be shrunk.
    std::int64_t lotFor(double units) const;
    /// What the game says of a plan that was made from a mix, and did not say of the player's.
    Problems problemsOf(const Plan& plan) const;

private:
    void findPrices();
    void refuseHopelessPlan() const;
    void findLimits();
    /// The largest allowed mix on the way from one, which is allowed or empty, to a larger.
    Mix furthest(const Mix& from, const Mix& to);

    const Advisor& m_advisor;
    Means m_means;
    Plan m_plan;
    Problems m_problems;
    Recruits m_recruits;
    Mix m_most;
    std::vector<std::size_t> m_usable;
    std::vector<bool> m_takesPart;
    std::vector<double> m_costs;
    std::vector<double> m_prices;
    std::array<double, 2> m_fixedCosts{};
    bool m_hasWarned = false;
    bool m_countsHeads = false;
    Severity m_forbidden = Severity::Warning;
    std::map<Mix, bool> m_allowed;
    std::int64_t m_work = 0;
};

std::int64_t unitsIn(const Mix& mix);

} // namespace muster
