// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/bbs_settings.h"
#include "models/presentation/table.h"

namespace muster::empire {

/// Commands, marks, goods and upgrades, at the plan's prices.
std::vector<Table> referenceTables(const Rules& rules);

} // namespace muster::empire
