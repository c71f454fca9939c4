// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"
#include "models/games/battletech/plan/forces.h"

namespace muster::battletech {

std::vector<Assumption> assumptionsOf(const Plan& plan, const Forces& forces);

} // namespace muster::battletech
