// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"
#include "models/games/empire/plan/scenario.h"

namespace muster::empire {

std::vector<Assumption> assumptionsOf(const Scenario& scenario);

} // namespace muster::empire
