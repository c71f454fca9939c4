// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/problem.h"

#include <memory>

namespace muster {

/// The row field that says how badly each of its units is hurt.
struct Vital
{
    std::string key;
    double most = 0; ///< the points of an unhurt unit
    bool countsDamage = false; ///< the field holds the points lost, and not those left

    /// From the field to the points left, and back.
    double turned(double points) const { return countsDamage ? most - points : points; }
    double pointsLeft(const Value& field) const { return field.isNull() ? most : turned(field.number()); }
};

struct RowSummary
{
    Text details;
    double cost = 0;
    bool estimated = false;
    Fields derived; ///< what the game works out for the fields that are absent
    std::vector<std::string> told; ///< the fields that `details` gives
    bool takesPart = true; ///< false for what could have no bearing on the battle, such as an attacker's turrets
    std::optional<Vital> vital; ///< none where units are only counted
};

struct GroupSummary
{
    Text details;
    std::vector<RowSummary> rows;
    Fields derived; ///< what the game makes of the group's fields

    double cost() const
    {
        double total = 0;
        for (const RowSummary& row : rows)
            total += row.cost;
        return total;
    }
};

/// What a game says of a plan while it is being built. All of it is quick enough to follow each edit.
class Review
{
public:
    virtual ~Review() = default;

    /// Warnings and obstacles.
    virtual Problems problems() const = 0;
    /// One for each group.
    virtual std::vector<GroupSummary> summaries() const = 0;
    virtual std::vector<Assumption> assumptions() const { return {}; }
};

/// The review of a game whose Setup comes with problemsOf(), summariesOf() and assumptionsOf().
template<typename Setup>
std::unique_ptr<Review> reviewOf(const Plan& plan, Setup setup)
{
    struct OfSetup final : Review
    {
        const Plan& m_plan;
        Setup m_setup;

        OfSetup(const Plan& plan, Setup&& setup)
            : m_plan(plan)
            , m_setup(std::move(setup))
        {
        }

        Problems problems() const override { return problemsOf(m_plan, m_setup); }
        std::vector<GroupSummary> summaries() const override { return summariesOf(m_plan, m_setup); }
        std::vector<Assumption> assumptions() const override { return assumptionsOf(m_plan, m_setup); }
    };
    return std::make_unique<OfSetup>(plan, std::move(setup));
}

} // namespace muster
