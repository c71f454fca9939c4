// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/review.h"
#include "models/games/ogame/plan/setup.h"

namespace muster::ogame {

Problems problemsOf(const Plan& plan, const Setup& setup);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);
/// What the verdict must say of the parts of a scan, and the lifeform bonuses, that were not seen.
Text caveatOf(const Plan& plan);

} // namespace muster::ogame
