// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"
#include "models/presentation/table.h"

#include <memory>
#include <span>

namespace muster {

/// What one weapon, or all that a unit fires, can expect.
struct Shot
{
    double hitChance = 0;
    double damagePerHit = 0;
    double damagePerRound = 0;
    double useful = 0; ///< what its cost buys: the damage a round, unless the game has a better measure
};

/// A plan with a fielded shooter, and a fielded target on the other side. It may have obstacles.
struct Testbed
{
    Plan plan;
    RowRef shooter;
    RowRef target;
    std::array<bool, 2> standsIn{}; ///< the plan had no such shooter, or no such target
};

struct BestPair
{
    struct Slot
    {
        int weapon = 0;
        int count = 1;
    };

    std::vector<Slot> filled; ///< the first slot, and the second unless it would add nothing
    double damagePerRound = 0; ///< the mean over the span
};

/// Some weapons, each held alone by one shooter against one target. It never changes, so any thread may use it.
class Arsenal
{
public:
    struct Item
    {
        std::string name;
        Text label;
        std::vector<Text> figures; ///< one for each column
        std::vector<std::string> classes; ///< the id of its choice in each of the filters
        double cost = 0;
        bool isUsable = true; ///< this shooter could have it
        bool isEstimated = false;
    };

    virtual ~Arsenal() = default;

    const std::vector<Column>& columns() const { return m_columns; }
    const std::vector<Item>& items() const { return m_items; }
    /// The inputs as the plan has them.
    const Fields& given() const { return m_given; }

    /// For each weapon in turn, one for each of these values of the main input.
    virtual std::vector<Shot> shots(
        const FieldReader& inputs, std::span<const int> weapons, std::span<const double> steps) const
        = 0;
    /// How far an axis of this numeric input is worth drawing for these weapons.
    virtual double reach(const FieldSpec& input, std::span<const int> /*weapons*/) const { return input.maximum; }
    /// Where ExplorerSpec::hasPairs. `most` is how many of each weapon there are.
    virtual BestPair bestPair(const FieldReader& /*inputs*/, std::span<const int> /*weapons*/,
        std::span<const std::int64_t> /*most*/, int /*from*/, int /*to*/) const
    {
        return {};
    }

protected:
    // For the constructor to fill.
    std::vector<Column> m_columns;
    std::vector<Item> m_items;
    Fields m_given;
};

/// For a game whose schema has an ExplorerSpec.
class Explorer
{
public:
    virtual ~Explorer() = default;

    /// Whether units of this kind can shoot, and be shot at.
    virtual bool takesPart(const KindSpec& kind) const { return kind.role == Role::Unit; }
    /// Of those entries that are weapons. The testbed must outlive it.
    virtual std::unique_ptr<Arsenal> arsenal(const Testbed& testbed, std::span<const Entry* const> entries) const = 0;
    /// For each row, in plan order, what one of its units can expect at each range from all that it fires. A row
    /// that takes no part has none. Both sides have a row that does.
    virtual std::vector<std::vector<Shot>> volleys(const Plan& /*plan*/, std::span<const double> /*ranges*/) const
    {
        return {};
    }
};

} // namespace muster
