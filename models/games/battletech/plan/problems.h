// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/setup.h"
#include "models/plan/problem.h"

namespace muster::battletech {

/// `ofReading` is what readForces() found.
Problems problemsOf(const Plan& plan, const Forces& forces, const Problems& ofReading);
Problems faultsOf(const Entry& entry);

} // namespace muster::battletech
