// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster {

const Game& combineGame();
const Game& colonyGame();
const Game& ogameGame();
const Game& planets4Game();
const Game& empireGame();
const Game& battletechGame();

} // namespace muster
