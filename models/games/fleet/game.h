// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/game/views.h"
#include "models/games/fleet/fight/battle.h"

namespace muster::fleet {

/// All that Colony and OGame do alike, given a campaign.
class FleetGame : public Game, private Sequel
{
public:
    /// The plan must have no obstacle.
    virtual std::unique_ptr<const Campaign> campaign(const Plan& plan) const = 0;

    std::unique_ptr<Views> views(const Plan& plan) const final;
    std::unique_ptr<Battle> prepare(const Plan& plan) const final;
    virtual std::vector<Table> referenceTables(const Plan& /*plan*/, const Theatre& /*theatre*/) const { return {}; }
    const Sequel* sequel() const final { return this; }

private:
    Text label() const final { return TR("fleet", "Next Wave"); }
    Plan after(const Plan& plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const final
    {
        return planAfter(campaign(plan), plan, seed, trial, stop);
    }
};

} // namespace muster::fleet
