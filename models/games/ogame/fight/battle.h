// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/battle.h"

namespace muster::ogame {

std::unique_ptr<fleet::FleetBattle> prepareBattle(const Plan& plan);

} // namespace muster::ogame
