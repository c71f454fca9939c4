// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"
#include "models/presentation/chart.h"

namespace muster::battletech {

DamageTable damageTable(const Forces& forces, const DamageRequest& request);
Explanation explainDamage(const Forces& forces, int row, int measure);

} // namespace muster::battletech
