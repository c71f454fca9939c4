// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"

namespace muster::combine {

/// `ofReading` is what readForces() found.
Problems problemsOf(const Plan& plan, const Setup& setup, const Problems& ofReading);

} // namespace muster::combine
