// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/means.h"

#include <map>

namespace muster {

/// How many there are of each recruit.
using Mix = std::vector<std::int64_t>;
/// How a budget is shared among the recruits.
using Shares = std::vector<double>;

/// A row of the side's first group, by id, name or type, or else a type of unit.
struct Offer
{
    std::string name;
    std::optional<std::int64_t> stock;
};

/// What the side's first group can be rebuilt from, and what that costs.
class UnitPool
{
public:
    /// With no offers, the group's own rows. Throws BadInput for a name that is neither a row nor a type.
    UnitPool(const Advisor& advisor, Plan plan, const std::vector<Offer>& offers);

    /// Allows mixes that draw a warning but break no limit. At first only those are that bring no new warning.
    void allowWarnings();

    std::size_t size() const { return m_rows.size(); }
    const Row& row(std::size_t recruit) const { return m_rows[recruit]; }
    std::int64_t most(std::size_t recruit) const { return m_most[recruit]; }
    bool isAllStocked() const;
    const Means& means() const { return m_means; }
    /// None has a price, so costs are numbers of units.
    bool countsHeads() const { return m_countsHeads; }
    bool isFree(std::size_t recruit) const { return m_costs[recruit] == 0; }
    /// Never 0, so that a search takes no more of what is free than it needs.
    double price(std::size_t recruit) const { return m_prices[recruit]; }
    double price(const Mix& mix) const;
    double cost(const Mix& mix) const;
    /// A row's name for the player.
    Text nameOf(const Row& row) const;
    /// What the plan has now.
    Mix presentMix() const;
    Shares sharesOf(const Mix& mix) const;

    /// The dearest allowed mix within the budget that keeps to the shares as far as the stock lets it.
    Mix mixFor(const Shares& shares, double budget);
    /// Adds as many of one recruit as the budget and the rules allow.
    Mix filled(Mix mix, std::size_t recruit, double budget);
    bool allows(const Mix& mix);

    std::vector<Row> rowsOf(const Mix& mix) const;
    Plan planOf(const Mix& mix) const;
    /// What the game says of a mix, and did not say of the plan.
    Problems problemsOf(const Mix& mix) const;

private:
    Row rowFor(const Offer& offer, const Plan& plan) const;
    void addOtherKits();
    void findPrices();
    void refuseHopelessPlan() const;
    void findLimits();
    /// The largest allowed mix on the way from one, which is allowed or empty, to a larger.
    Mix furthest(const Mix& from, const Mix& to);

    const Advisor& m_advisor;
    Means m_means;
    Plan m_plan;
    int m_group = 0;
    Problems m_problems;
    std::vector<Row> m_rows;
    std::vector<std::optional<std::int64_t>> m_stocks;
    std::vector<std::size_t> m_origins; ///< the offer that each is, or is with another kit
    std::vector<std::int64_t> m_most;
    std::vector<double> m_costs;
    std::vector<double> m_prices;
    bool m_countsHeads = false;
    Severity m_forbidden = Severity::Warning;
    std::map<Mix, bool> m_allowed;
};

/// The group that a solver rebuilds; -1 if the side has none.
int firstGroupOf(const Plan& plan, Side side);

} // namespace muster
