// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/battletech/plan/setup.h"

// What problems.cpp, summary.cpp and assumptions.cpp say of a plan.

namespace muster::battletech {

Problems problemsOf(const Plan& plan, const Setup& setup);
Problems faultsOf(const Entry& entry);

Text summaryOf(const Entry& entry);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);

} // namespace muster::battletech
