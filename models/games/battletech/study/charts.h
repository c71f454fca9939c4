// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

namespace muster::battletech {

std::vector<Chart> rangeCharts(const Plan& plan, const std::stop_token& stop);
Explanation explainChartPoint(const Plan& plan, const Chart& chart, int series, double distance);

} // namespace muster::battletech
