// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::planets4 {

/// Each row's fire against each class of each enemy, at even luck and before any losses.
DamageTable fireTable(const Setup& setup, const DamageRequest& request);
Explanation explainFire(const Plan& plan, const Setup& setup, int row);

} // namespace muster::planets4
