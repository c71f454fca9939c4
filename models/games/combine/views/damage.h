// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/chart.h"

#include <stop_token>

// Every weapon against every enemy row, exactly.

namespace muster::combine {

DamageTable damageTable(const Forces& forces, const DamageRequest& request);
Explanation explainDamage(const Forces& forces, int row, int measure);

} // namespace muster::combine
