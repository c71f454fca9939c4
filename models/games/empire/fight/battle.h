// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"

namespace muster::empire {

std::unique_ptr<Battle> prepareBattle(const Plan& plan);

} // namespace muster::empire
