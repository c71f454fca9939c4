// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/combine/plan/setup.h"

namespace muster::combine {

Problems problemsOf(const Plan& plan, const Setup& setup);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);
Text summaryOf(const Entry& entry);

} // namespace muster::combine
