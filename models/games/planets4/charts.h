// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

namespace muster::planets4 {

/// The chance of a capture against the troops sent, for each base that the attackers might invade.
std::vector<Chart> captureCharts(const Plan& plan, const ChartRequest& request);

} // namespace muster::planets4
