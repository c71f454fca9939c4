// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/review.h"
#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

namespace muster {

struct Deployment;
class Importer;
class Views;

/// For a game whose schema has a Formation.
class BattleMap
{
public:
    virtual ~BattleMap() = default;

    /// The plan may have obstacles.
    virtual Deployment deployment(const Plan& plan) const = 0;
};

/// For a game whose units carry equipment.
class Loadout
{
public:
    virtual ~Loadout() = default;

    /// Puts an item where a player would. False if the row cannot carry it.
    virtual bool equip(const Plan& plan, Row& row, const Entry& item) const = 0;
    /// Whether to offer an item, of a kind that the slot accepts, for one of its places. A file may hold any.
    virtual bool suits(
        const KindSpec& /*carrier*/, const SlotSpec& /*slot*/, std::size_t /*place*/, const Entry& /*item*/) const
    {
        return true;
    }
    /// The items that could do a row some good. Advice spends its battles on these alone.
    virtual std::vector<const Entry*> worthTrying(
        const Plan& /*plan*/, RowRef /*ref*/, const std::vector<const Entry*>& items) const
    {
        return items;
    }
};

/// For a game in which one battle is often followed by another.
class Sequel
{
public:
    virtual ~Sequel() = default;

    /// The game's word for it.
    virtual Text label() const = 0;
    /// The plan as one trial leaves it. Throws Cancelled.
    virtual Plan after(const Plan& plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const = 0;
};

/// The one seam between a game and everything that is shared. A game has no state, so any thread may call it.
/// Every plan that it is given has been through conform(): its fields are in range and its names resolve.
class Game : public PlanRules
{
public:
    /// The plan may have obstacles. It must outlive the review.
    virtual std::unique_ptr<Review> review(const Plan& plan) const = 0;
    /// The plan must have no obstacle, and must outlive the views.
    virtual std::unique_ptr<Views> views(const Plan& plan) const = 0;
    /// The plan must have no obstacle. The battle does not refer to it.
    virtual std::unique_ptr<Battle> prepare(const Plan& plan) const = 0;

    // Each is null where the game has none.
    virtual const BattleMap* map() const { return nullptr; }
    virtual const Loadout* loadout() const { return nullptr; }
    virtual const Sequel* sequel() const { return nullptr; }
    virtual const Importer* importer() const { return nullptr; }
};

} // namespace muster
