// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

namespace muster::empire {

/// The decision list of every ship in the plan.
Briefing ordersBriefing(const Plan& plan);
/// Commands, marks, goods and upgrades, at the plan's prices.
std::vector<Table> gameTables(const Plan& plan);

} // namespace muster::empire
