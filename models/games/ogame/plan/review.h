// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/plan/setup.h"

namespace muster::ogame {

std::vector<Assumption> assumptionsOf(const Plan& plan, const Mission& mission);

} // namespace muster::ogame
