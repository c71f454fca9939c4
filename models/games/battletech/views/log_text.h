// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/battletech/fight/battlefield.h"

// The pieces and the words of a replay. The battlefield is as the fight starts.

namespace muster::battletech {

Cast castOf(const Board& board);
EventText describeEvent(const Board& board, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Board& board, const Event& event, std::span<const double> values);

} // namespace muster::battletech
