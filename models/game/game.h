// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/review.h"
#include "models/plan/catalogue.h"
#include "models/plan/schema.h"

namespace muster {

/// The one seam between a game and everything that is shared. A game has no state, so any thread may call it.
/// Every plan that it is given has been through conform(): its fields are in range and its names resolve.
class Game
{
public:
    virtual ~Game() = default;

    virtual const Schema& schema() const = 0;
    /// The plan may have obstacles. It must outlive the review.
    virtual std::unique_ptr<Review> review(const Plan& plan) const = 0;
    /// The plan must have no obstacle, and must outlive the views.
    virtual std::unique_ptr<Views> views(const Plan& plan) const = 0;
    /// The plan must have no obstacle. The battle does not refer to it.
    virtual std::unique_ptr<Battle> prepare(const Plan& plan) const = 0;
};

} // namespace muster
