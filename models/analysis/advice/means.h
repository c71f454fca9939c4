// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"
#include "models/plan/stock.h"

#include <cmath>

namespace muster {

/// The stock and the budget that advice keeps to. They bind the player's own side only.
class Means
{
public:
    /// The plan is complete.
    Means(const Advisor& advisor, const Plan& plan);

    const Ownership& ownership() const { return m_ownership; }
    /// The most that may be added to the side's cost, and the most that it may then cost.
    double budget() const { return m_budget.value_or(HUGE_VAL); }
    double ceiling() const { return m_ceiling; }
    /// Lifts the limit on one type, for which the player has given another.
    void exempt(const std::string& name) { m_exempt.push_back(name); }

    /// What the side has in use already is never held against a changed plan, which is complete.
    bool allows(const Plan& changed, double cost) const;
    /// Those of the catalogue's equipment that the side could be given, the most promising first.
    std::vector<const Entry*> equipmentAtHand(const Plan& plan) const;
    /// A sentence on what binds the advice; nothing if it is free.
    Text note() const;

private:
    const Advisor& m_advisor;
    Ownership m_ownership;
    StockList m_inUse;
    std::vector<std::string> m_exempt;
    std::optional<double> m_budget;
    double m_ceiling;
};

/// Of a side's fielded rows.
double costOf(const Plan& plan, const Review& review, Side side);

} // namespace muster
