// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"
#include "models/game/raiding.h"
#include "models/games/fleet/fight/battle.h"
#include "models/games/fleet/plan/review.h"
#include "models/games/fleet/views/explorer.h"
#include "models/games/fleet/views/raid.h"

namespace muster::fleet {

/// All that Colony and OGame do alike.
class FleetGame : public Game, private Explorer, protected Raiding
{
public:
    /// The plan may have obstacles.
    virtual Setup setupOf(const Plan& plan) const = 0;
    /// The plan must have no obstacle.
    virtual std::unique_ptr<FleetBattle> battle(const Plan& plan) const = 0;
    virtual std::vector<Table> referenceTables(const Plan& /*plan*/, const Setup& /*setup*/) const { return {}; }

    /// What the page of the raid has under its tiles.
    virtual std::vector<Table> raidTables(const Plan& /*plan*/, const Accounts& /*accounts*/) const { return {}; }

    Text summaryOf(const Entry& entry) const final { return fleet::summaryOf(schema(), entry); }
    Value defaultOf(const Plan& plan, const FieldSpec& setting) const final;
    void followSetting(Plan& plan, std::string_view key) const final;
    std::unique_ptr<Views> viewsOf(const Plan& plan) const final;
    std::unique_ptr<Battle> battleOf(const Plan& plan) const final { return battle(plan); }
    void carryForward(const Aftermath& left, Plan& next) const final { takeLoot(left, next); }

    const Explorer* explorer() const final { return this; }
    const Raiding* raiding() const final { return this; }

protected:
    Prospect prospectOf(const Plan& plan) const override;

private:
    bool takesPart(const KindSpec& kind) const final { return kind.id == shipKind || kind.id == defenceKind; }
    std::unique_ptr<Arsenal> arsenal(const Testbed& testbed, std::span<const Entry* const> entries) const final
    {
        return arsenalOf(testbed, entries, schema(), [this](const Plan& plan) { return setupOf(plan); });
    }
    Takings takingsOf(const ResultLayout& layout, std::span<const double> figures, Side side) const final;
};

} // namespace muster::fleet
