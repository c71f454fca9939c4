// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::empire {

const Game& game();

} // namespace muster::empire
