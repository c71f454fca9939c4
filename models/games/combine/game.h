// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::combine {

/// Star Wars Combine ground combat.
const Game& game();

} // namespace muster::combine
