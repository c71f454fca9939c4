// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"
#include "models/plan/problem.h"

namespace muster::planets4 {

Problems problemsOf(const Plan& plan, const Setup& setup);

} // namespace muster::planets4
