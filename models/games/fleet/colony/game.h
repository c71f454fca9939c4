// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fleet_game.h"

namespace muster::colony {

const fleet::FleetGame& game();

} // namespace muster::colony
