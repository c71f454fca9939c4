// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/colony/plan/setup.h"
#include "models/games/fleet/plan/review.h"

namespace muster::colony {

Problems problemsOf(const Plan& plan, const Setup& setup);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);

} // namespace muster::colony
