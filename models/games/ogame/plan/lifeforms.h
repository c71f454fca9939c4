// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::ogame {

/// A player's lifeform bonuses for each type of ship and defence.
const FieldSpec& lifeformGrid();

/// "lifeforms +8.25 %", or each bonus where they differ; empty if there is none to attack, shield or hull.
Text describeBonuses(const Fields& bonuses);

/// The groups whose import could not show their bonuses, and for which none have been entered since.
std::vector<int> groupsWithUnseenBonuses(const Plan& plan);
/// What the verdict says of those; empty if there are none.
Text unseenBonuses(const Plan& plan);

} // namespace muster::ogame
