// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/game.h"
#include "models/games/fleet/campaign.h"

namespace muster::fleet {

/// All that Colony and OGame do alike, given a campaign.
class FleetGame : public Game
{
public:
    /// `problems` hears every warning and obstacle. The campaign can be fought only if there is no obstacle.
    virtual std::unique_ptr<const Campaign> campaign(const Plan& plan, Problems& problems) const = 0;
    /// A line about a group: its research, its class.
    virtual Text describeFleet(const Group& group, const Plan& plan) const = 0;

    Problems check(const Plan& plan) const override;
    Text summarise(const Entry& entry) const override;
    std::vector<GroupSummary> summarise(const Plan& plan) const override;
    std::vector<Chart> charts(const Plan& plan, const ChartRequest& request) const override;
    DamageTable damageTable(const Plan& plan, const std::stop_token& stop) const override;
    Explanation explain(const Plan& plan, int row, int measure) const override;
    std::unique_ptr<Battle> prepare(const Plan& plan) const override;

protected:
    std::unique_ptr<const Campaign> campaignOf(const Plan& plan) const;
};

// Parts of both games' schemas and plans.

std::vector<Resource> usualResources();
/// A field under `key` for each of the usual resources.
FieldSpecs resourceFields(const std::string& key, double maximum);
FieldSpec limitField();
/// What each resource counts for in the cost of a fleet. `isOpen` if a plan may name resources of its own.
void addCostWeights(FieldSpecs& settings, bool isOpen = false);
Vocabulary fleetWords(Text gettingStarted);
/// The row's name, place, count and cost; the game adds its values.
Squadron squadronOf(const Plan& plan, RowRef ref, const FieldReader& stats, const std::vector<Resource>& resources);
Amounts amountsUnder(const FieldReader& fields, const std::string& key, const std::vector<Resource>& resources);
/// Warns of more than a type's limit, and of resources that are not the planet's.
void checkPlanet(const Plan& plan, const Schema& schema, Problems& problems);
/// The first defending group, which owns the planet; null if there is none.
const Group* planetOf(const Plan& plan);

} // namespace muster::fleet
