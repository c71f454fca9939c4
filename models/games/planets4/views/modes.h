// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/briefing.h"
#include "models/presentation/chart.h"

namespace muster::planets4 {

/// The player's mode against each enemy's, and who marches as the modes stand.
Briefing modesBriefing(const Plan& plan, const Setup& setup, const ChartRequest& request);

} // namespace muster::planets4
