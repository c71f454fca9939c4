// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"

#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

namespace muster {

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
