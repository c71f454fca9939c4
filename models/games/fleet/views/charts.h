// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/battle.h"
#include "models/presentation/chart.h"

namespace muster::fleet {

/// The forces round by round, as means with bands: their worth, their number, and each row. These are sampled, from the
/// first trials of the seed.
std::vector<Chart> attritionCharts(const Campaign& campaign, std::uint64_t seed, const std::stop_token& stop);

} // namespace muster::fleet
