// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/views.h"

namespace muster::battletech {

DamageTable damageTable(const Plan& plan, const std::stop_token& stop);
Explanation explainDamage(const Plan& plan, int row, int measure);

} // namespace muster::battletech
