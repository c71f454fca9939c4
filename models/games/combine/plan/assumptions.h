// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"

namespace muster::combine {

std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);

} // namespace muster::combine
