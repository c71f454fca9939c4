// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster {

/// Every game that Muster knows.
/// Defined by the program: models/games/list.cpp has Muster's, and the tests of one game list that alone.
std::span<const Game* const> allGames();

/// Throws BadInput, naming the games that exist.
const Game& gameNamed(std::string_view id);

} // namespace muster
