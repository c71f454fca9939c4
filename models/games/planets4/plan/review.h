// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/planets4/plan/setup.h"

namespace muster::planets4 {

Problems problemsOf(const Plan& plan, const Setup& setup);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);
/// The strength before phase 1, and the guesses that matter most.
Text caveatOf(const Plan& plan, const Setup& setup);
Text summaryOf(const Entry& entry);

} // namespace muster::planets4
