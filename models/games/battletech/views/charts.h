// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::battletech {

std::vector<Chart> rangeCharts(const Forces& forces, Side viewpoint, const std::stop_token& stop);
Explanation explainChartPoint(const Forces& forces, const Chart& chart, int series, double distance);

} // namespace muster::battletech
