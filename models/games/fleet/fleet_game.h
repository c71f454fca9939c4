// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/games/fleet/campaign.h"

namespace muster::fleet {

/// All that Colony and OGame do alike, given a campaign.
class FleetGame : public Game
{
public:
    /// The plan must have no obstacle.
    virtual std::unique_ptr<const Campaign> campaign(const Plan& plan) const = 0;

    std::unique_ptr<Views> views(const Plan& plan) const final;
    std::unique_ptr<Battle> prepare(const Plan& plan) const final;
};

} // namespace muster::fleet
