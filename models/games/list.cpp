// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"

#include "models/games/list.h"

namespace muster {

std::span<const Game* const> allGames()
{
    static const std::array<const Game*, 6> games{
        &combineGame(), &colonyGame(), &ogameGame(), &planets4Game(), &empireGame(), &battletechGame()};
    return games;
}

} // namespace muster
