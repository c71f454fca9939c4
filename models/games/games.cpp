// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"

#include "models/games/battletech/game.h"
#include "models/games/colony/game.h"
#include "models/games/combine/game.h"
#include "models/games/empire/game.h"
#include "models/games/ogame/game.h"
#include "models/games/planets4/game.h"

namespace muster {

std::span<const Game* const> allGames()
{
    static const std::array<const Game*, 6> games{
        &combine::game(), &colony::game(), &ogame::game(), &planets4::game(), &empire::game(), &battletech::game()};
    return games;
}

} // namespace muster
