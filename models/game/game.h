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

/// What one trial leaves.
struct Aftermath
{
    Plan plan; ///< it needs completing
    Outcome outcome = Outcome::Draw;
};

/// For a game in which one battle is often followed by another.
class Sequel
{
public:
    virtual ~Sequel() = default;

    /// The game's word for it.
    virtual Text label() const = 0;
    /// Throws Cancelled.
    virtual Aftermath after(const Plan& plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const
        = 0;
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
    virtual const Explorer* explorer() const { return nullptr; }
    virtual const Loadout* loadout() const { return nullptr; }
    virtual const Sequel* sequel() const { return nullptr; }
    virtual const Raiding* raiding() const { return nullptr; }
    virtual const Importer* importer() const { return nullptr; }
};

} // namespace muster
