// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/setup.h"
#include "models/presentation/briefing.h"

namespace muster::empire {

/// The decision list of every ship in the plan.
Briefing ordersBriefing(const Plan& plan, const Setup& setup);

} // namespace muster::empire
