// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"
#include "models/core/views.h"

// What the builder says about a plan: warnings, summaries and assumptions.

namespace muster::combine {

Problems review(const Plan& plan);
Text summariseEntry(const Entry& entry);
std::vector<GroupSummary> summariseParties(const Plan& plan);
std::vector<Assumption> assumptionsOf(const Plan& plan);

} // namespace muster::combine
