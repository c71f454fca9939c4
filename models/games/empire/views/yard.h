// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/lab.h"

namespace muster::empire {

/// Where a player's ship is outfitted.
const Lab& shipyard();

} // namespace muster::empire
