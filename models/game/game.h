// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/loadout.h"
#include "models/game/review.h"
#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

namespace muster {

struct Deployment;
class Explorer;
class Importer;
class Lab;
class Raiding;
class Views;

/// For a game whose schema has a Formation.
class BattleMap
{
public:
    virtual ~BattleMap() = default;

    /// The plan may have obstacles.
    virtual Deployment deployment(const Plan& plan) const = 0;
};

/// The one seam between a game and everything that is shared. A game has no state, so any thread may call it.
/// Every plan that it is given has been through conform(): its fields are in range and its names resolve.
class Game : public PlanRules
{
public:
    /// The plan may have obstacles. It must outlive the review.
    virtual std::unique_ptr<Review> review(const Plan& plan) const = 0;
    /// The plan must have no obstacle, and must outlive the views.
    std::unique_ptr<Views> views(const Plan& plan) const;
    /// The same, without a word of its unknowns.
    virtual std::unique_ptr<Views> viewsOf(const Plan& plan) const = 0;
    /// The plan must have no obstacle. The battle does not refer to it.
    std::unique_ptr<Battle> prepare(const Plan& plan) const;
    /// The same with every unknown at its middle.
    virtual std::unique_ptr<Battle> battleOf(const Plan& plan) const = 0;
    /// What it takes to review and set up each row of a draw of the unknowns, in the work that this game's trials
    /// count.
    virtual std::int64_t workOfDrawnRow() const { return workOfRow; }
    /// `next` has the units that a fight has left. Changes what else goes on from it, such as the loot that remains.
    virtual void carryForward(const Aftermath& /*left*/, Plan& /*next*/) const {}

    // Each is null where the game has none.
    virtual const BattleMap* map() const { return nullptr; }
    virtual const Explorer* explorer() const { return nullptr; }
    virtual const Loadout* loadout() const { return nullptr; }
    /// A game that has one has a loadout too.
    virtual const Lab* lab() const { return nullptr; }
    virtual const Raiding* raiding() const { return nullptr; }
    virtual const Importer* importer() const { return nullptr; }
};

/// The plan with these values for its unknowns, as setUnknowns() takes them. Nothing if that has an obstacle.
std::optional<Plan> planWith(const Plan& plan, const Game& game, std::span<const Value> values);

} // namespace muster
