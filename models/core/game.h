// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/battle.h"
#include "models/core/catalogue.h"
#include "models/core/problem.h"
#include "models/core/schema.h"

namespace muster {

/// The one seam between a game and everything that is shared. A game has no state, so any thread may call it.
/// Every plan that it is given has been through conform(): its fields are in range and its names resolve.
class Game
{
public:
    virtual ~Game() = default;

    // Building a plan.

    virtual const Schema& schema() const = 0;
    /// For a game with editions or modes. The plan's settings are sound, but may be absent.
    virtual Scopes scopesOf(const Plan& /*plan*/) const { return {}; }
    /// What an absent setting becomes, which may depend on those that come before it in the schema.
    virtual Value defaultOf(const Plan& /*plan*/, const FieldSpec& setting) const { return setting.fallback; }
    /// Faults between the fields of one entry, such as a minimum above the maximum.
    virtual Problems checkEntry(const Entry& /*entry*/) const { return {}; }
    /// Warnings and obstacles.
    virtual Problems check(const Plan& plan) const = 0;
    /// Entries that the rules use although no row names them.
    virtual std::vector<std::string> impliedEntries(const Plan& /*plan*/) const { return {}; }
    /// Keeps in step whatever depends on a setting that the player has just changed.
    virtual void followSetting(Plan& /*plan*/, std::string_view /*key*/) const {}
    /// Puts an item where a player would. False if the row cannot carry it.
    virtual bool equip(const Plan& /*plan*/, Row& /*row*/, const Entry& /*item*/) const { return false; }
    /// An entry's main figures in one line.
    virtual Text summarise(const Entry& entry) const = 0;
    virtual std::vector<GroupSummary> summarise(const Plan& plan) const = 0;
    virtual std::vector<Assumption> assumptions(const Plan& plan) const = 0;
    virtual std::vector<Table> referenceTables(const Plan& plan) const = 0;
    /// The map of a game whose schema has a Formation. The plan may have obstacles.
    virtual Deployment deployment(const Plan& /*plan*/) const { return {}; }

    // Studying and fighting a plan that has no obstacle.

    virtual std::vector<Chart> charts(const Plan& plan, const ChartRequest& request) const = 0;
    /// The pages that Vocabulary::briefings names.
    virtual Briefing briefing(const Plan& /*plan*/, int /*page*/, const ChartRequest& /*request*/) const { return {}; }
    virtual DamageTable damageTable(const Plan& plan, const std::stop_token& stop) const = 0;
    /// One cell of the damage table.
    virtual Explanation explain(const Plan& plan, int row, int measure) const = 0;
    /// One point of a chart that explains its points.
    virtual Explanation explainPoint(const Plan& /*plan*/, const Chart& /*chart*/, int /*series*/, double /*x*/) const
    {
        return {};
    }
    virtual std::unique_ptr<Battle> prepare(const Plan& plan) const = 0;
};

} // namespace muster
