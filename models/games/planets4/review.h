// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/problem.h"
#include "models/games/planets4/planet.h"

namespace muster::planets4 {

Problems problemsOf(const Plan& plan, const Planet& planet);

} // namespace muster::planets4
