// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"

// A unit's equipment against what its chassis can carry.

namespace muster::battletech {

/// What the chassis weighs without armor and equipment.
double bareTonsOf(const Plan& plan, const Row& row);
void reviewLoadout(const Plan& plan, const UnitDesign& design, Problems& problems);
/// Mounts an item where there is room for it, or most nearly.
void mount(const Plan& plan, Row& row, const Entry& item);

/// Weapons by their damage for a ton, in turn with gear by its lightness, and then ammunition.
std::vector<const Entry*> byPromise(const std::vector<const Entry*>& items);

} // namespace muster::battletech
