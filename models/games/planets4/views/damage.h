// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::planets4 {

/// Each row's fire against each class of each enemy, at even luck and before any losses.
DamageTable fireTable(const Planet& planet, const DamageRequest& request);
Explanation explainFire(const Plan& plan, const Planet& planet, int row);

} // namespace muster::planets4
