// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"
#include "models/presentation/briefing.h"

namespace muster::battletech {

/// Who finds whom in this plan, and then the tables of its rule set.
Briefing sensorBriefing(const Forces& forces);
/// Sensors against concealment, and what a contact tells, under the plan's rules.
std::vector<Table> sensorTables(const Rules& rules);

} // namespace muster::battletech
