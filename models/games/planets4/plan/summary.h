// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/planets4/plan/setup.h"

namespace muster::planets4 {

Text summaryOf(const Entry& entry);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);

} // namespace muster::planets4
