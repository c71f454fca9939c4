// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/views.h"
#include "models/games/planets4/plan/setup.h"

namespace muster::planets4 {

/// The chance of a capture against the troops sent, for each base that the attackers might invade.
std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const ChartRequest& request);
/// Each row's fire against each class of each enemy, at even luck and before any losses.
DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Plan& plan, const Setup& setup, int row);
/// The player's mode against each enemy's, and who marches as the modes stand.
Briefing modesBriefing(const Plan& plan, const Setup& setup, const ChartRequest& request);
/// The Balance of each invasion.
Briefing strengthBriefing(const Setup& setup);
/// What each mode marshals, and the ratings of each race in the plan.
std::vector<Table> referenceTables(const Plan& plan);

/// A strength as the player reads it.
Text strengthText(std::int64_t strength);

Cast castOf(const Setup& setup);
EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values);

} // namespace muster::planets4
