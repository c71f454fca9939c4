// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

namespace muster::combine {

/// The items that advice should fight battles with: weapons that could rival those that a row fires, and armour that
/// is better than its own. Generic ones cannot be bought, and are left out.
std::vector<const Entry*> shortlist(const Plan& plan, RowRef ref, const std::vector<const Entry*>& items);

} // namespace muster::combine
