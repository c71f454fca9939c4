// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/battle.h"

namespace muster::colony {

/// Seconds from now.
double arrivalOf(const Plan& plan);
/// The level that a group's research has reached by the arrival.
int levelOf(const Group& group, int research, double arrival);

/// Who is there in time for a Colony battle, and the accounts after it. `problems` hears every warning and obstacle.
std::unique_ptr<const fleet::Campaign> raidOf(const Plan& plan, Problems& problems);

} // namespace muster::colony
