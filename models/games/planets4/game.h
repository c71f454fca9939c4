// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::planets4 {

/// VGA Planets 4: ground combat between the bases of one planet.
const Game& game();

} // namespace muster::planets4
