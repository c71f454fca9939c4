// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/fight/state.h"

namespace muster::combine {

/// The row fields that hold a unit's wounds.
Fields woundsOf(const Pools& left, const Pools& maximum);
/// After a fight, the survivors have the plan's rest. Within one, the ranges and tactics of later rounds move up.
void carryForward(const Aftermath& left, Plan& next);

} // namespace muster::combine
