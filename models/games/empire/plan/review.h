// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"
#include "models/plan/problem.h"

namespace muster::empire {

Problems problemsOf(const Plan& plan, const Setup& setup);

} // namespace muster::empire
