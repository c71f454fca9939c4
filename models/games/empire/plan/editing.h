// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/terms.h"
#include "models/plan/plan.h"

namespace muster::empire {

Text effectOf(Upgrade upgrade);
Upgrade upgradeOf(const Entry& entry);
/// Fits an upgrade to a ship whose class may have it, and that has not got it yet.
bool equip(const Plan& plan, Row& row, const Entry& item);

} // namespace muster::empire
