// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/odds.h"
#include "models/game/game.h"

namespace muster {

/// The odds as computeOdds() gives them, and then what the plan's unknowns do to them.
Odds foresee(const Plan& plan, const Game& game, const OddsRequest& request, const std::stop_token& stop = {},
    const OddsListener& listener = {});

/// No rows without unknowns.
Table scoutingTable(const Odds& odds, Side side);

} // namespace muster
