// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"
#include "models/plan/problem.h"

namespace muster::battletech {

std::vector<Assumption> assumptionsOf(const Plan& plan, const Forces& forces);

} // namespace muster::battletech
