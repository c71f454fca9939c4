// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

#include <stop_token>

// Every weapon against every enemy row, exactly.

namespace muster::combine {

DamageTable damageTable(const Plan& plan, const std::stop_token& stop);
Explanation explainDamage(const Plan& plan, int row, int measure);
std::vector<Table> referenceTables();

} // namespace muster::combine
