// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"

namespace muster::empire {

Problems problemsOf(const Plan& plan);
std::vector<Assumption> assumptionsOf(const Plan& plan);

} // namespace muster::empire
