// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::empire {

/// Every weapon against every enemy ship, shields down and up, at the plan's range.
DamageTable damageTable(const Plan& plan, const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Plan& plan, const Setup& setup, int row);

} // namespace muster::empire
