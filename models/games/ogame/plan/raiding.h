// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/raiding.h"

namespace muster::ogame {

// What ranking targets needs to know of OGame.

/// Today, on the planet or moon; nothing if there is no limit.
std::optional<int> attacksLeft(const Plan& plan);
/// Adds the bashing limit, and what the scan did not show.
Prospect withScouting(Prospect prospect, const Plan& plan);
Scan scanOf(const Group& group);
std::vector<Base> planetsOf(const Group& group);
/// An export is of one planet, which joins those that were known.
void carryPlanetsOver(const Group& earlier, Group& imported);

} // namespace muster::ogame
