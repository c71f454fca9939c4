// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/setup.h"
#include "models/presentation/chart.h"

// Every stack against every enemy stack, exactly.

namespace muster::fleet {

/// Whether the shot does nothing while the target has any shield.
bool bounces(const Lineup& lineup, int shooter, int target);
/// From research to what a shot does to a full shield.
std::vector<Step> blowSteps(const Theatre& theatre, int shooter, int target);

DamageTable damageTable(const Theatre& theatre, const DamageRequest& request);
Explanation explainDamage(const Theatre& theatre, int row, int measure);

} // namespace muster::fleet
