// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"

namespace muster::battletech {

std::vector<Assumption> assumptionsOf(const Plan& plan);

} // namespace muster::battletech
