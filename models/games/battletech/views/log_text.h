// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/battletech/fight/battlefield.h"
#include "models/presentation/table.h"

// The log in words. The board is that of the start.

namespace muster::battletech {

Cast castOf(const Board& board);
EventText describeEvent(const Board& board, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Board& board, const Event& event, std::span<const double> values);

} // namespace muster::battletech
