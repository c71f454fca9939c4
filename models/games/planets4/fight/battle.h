// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"

namespace muster::planets4 {

std::unique_ptr<Battle> prepareBattle(const Plan& plan);
void carryForward(const Aftermath& left, Plan& next);

} // namespace muster::planets4
