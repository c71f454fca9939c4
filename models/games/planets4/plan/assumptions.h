// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/plan/problem.h"

namespace muster::planets4 {

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);
/// The strength before phase 1, and the guesses that matter most.
Text caveatOf(const Plan& plan, const Setup& setup);

} // namespace muster::planets4
