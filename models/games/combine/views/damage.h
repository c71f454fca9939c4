// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/chart.h"

#include <stop_token>

// Every weapon against every enemy row, exactly.

namespace muster::combine {

DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Setup& setup, int row, int measure);

} // namespace muster::combine
