// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/games.h"

#include "models/games/battletech/game.h"
#include "models/games/colony/game.h"
#include "models/games/combine/game.h"
#include "models/games/empire/game.h"
#include "models/games/ogame/game.h"
#include "models/games/planets4/game.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster {

std::span<const Game* const> allGames()
{
    static const std::array<const Game*, 6> games{
        &combine::game(), &colony::game(), &ogame::game(), &planets4::game(), &empire::game(), &battletech::game()};
    return games;
}

const Game& gameNamed(std::string_view id)
{
    std::vector<Text> ids;
    for (const Game* game : allGames()) {
        if (folded(id) == game->schema().id)
            return *game;
        ids.emplace_back(game->schema().id);
    }
    throw BadInput(TR("plan", "There is no game %1. Use one of: %2.").with(cited(std::string(id)), Text::join(ids)));
}

} // namespace muster
