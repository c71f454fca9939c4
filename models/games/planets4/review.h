// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"
#include "models/games/planets4/planet.h"

// What the player must be told about a plan: its faults, and the guesses that its result rests on.

namespace muster::planets4 {

Problems problemsOf(const Plan& plan);
std::vector<Assumption> assumptionsOf(const Plan& plan);
/// The strength before phase 1, and the guesses that matter most.
Text caveatOf(const Plan& plan, const Planet& planet);

} // namespace muster::planets4
