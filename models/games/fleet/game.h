// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/games/fleet/fight/battle.h"
#include "models/games/fleet/plan/review.h"

namespace muster::fleet {

/// All that Colony and OGame do alike.
class FleetGame : public Game, private Sequel
{
public:
    /// The plan must have no obstacle.
    virtual std::unique_ptr<FleetBattle> battle(const Plan& plan) const = 0;
    virtual std::vector<Table> referenceTables(const Plan& /*plan*/, const Setup& /*setup*/) const { return {}; }

    Text summaryOf(const Entry& entry) const final { return fleet::summaryOf(schema(), entry); }
    std::unique_ptr<Views> views(const Plan& plan) const final;
    std::unique_ptr<Battle> prepare(const Plan& plan) const final { return battle(plan); }
    const Sequel* sequel() const final { return this; }

private:
    Text label() const final { return TR("fleet", "Next Wave"); }
    Plan after(const Plan& plan, std::uint64_t seed, std::int64_t trial, const std::stop_token& stop) const final
    {
        return battle(plan)->planAfter(plan, seed, trial, stop);
    }
};

} // namespace muster::fleet
