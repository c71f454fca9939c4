// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::planets4 {

/// The chance of a capture against the troops sent, for each base that the attackers might invade.
std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const ChartRequest& request);

} // namespace muster::planets4
