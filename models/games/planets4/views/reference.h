// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

namespace muster::planets4 {

/// What each mode marshals, and the ratings of each race in the plan.
std::vector<Table> gameTables(const Plan& plan);

} // namespace muster::planets4
