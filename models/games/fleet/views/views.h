// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/views.h"
#include "models/games/fleet/plan/setup.h"

namespace muster::fleet {

/// The forces round by round, as means with bands: their worth, their number, and each row. These are sampled, from the
/// first trials of the seed.
std::vector<Chart> chartsOf(const Setup& setup, const ChartRequest& request);

/// Every stack against every enemy stack, exactly.
DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Setup& setup, int row, int measure);
/// From research to what a shot does to a full shield.
std::vector<Step> blowSteps(const Setup& setup, int shooter, int target);

Cast castOf(const Setup& setup);
EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values);

} // namespace muster::fleet
