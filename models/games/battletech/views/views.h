// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/explorer.h"
#include "models/game/views.h"
#include "models/games/battletech/fight/battlefield.h"

namespace muster::battletech {

std::vector<Chart> chartsOf(const Setup& setup, Side viewpoint, const std::stop_token& stop);
Explanation explainChartPoint(const Setup& setup, const Chart& chart, int series, double distance);

DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Setup& setup, int row, int measure);

std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries);
/// Against the enemy's first unit, once someone has it in sight.
std::vector<std::vector<Shot>> volleysOf(Setup setup, std::span<const double> ranges);

/// Who finds whom in this plan, and then the reference tables.
Briefing sensorBriefing(const Setup& setup);
/// Sensors against concealment, and what a contact tells, under the plan's rules.
std::vector<Table> referenceTables(const Rules& rules);

Deployment deploymentOf(const Setup& setup);

// The pieces and the words of a replay. The battlefield is as the fight starts.
Cast castOf(const Battlefield& field);
EventText describeEvent(const Battlefield& field, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Battlefield& field, const Event& event, std::span<const double> values);

} // namespace muster::battletech
