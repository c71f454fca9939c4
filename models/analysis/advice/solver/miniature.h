// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

// A battle in which each unit stands for a lot of them. It goes much as the real one does, for a fraction of the work.

namespace muster {

/// No row is lost: a single shield dome can decide a battle of any size.
void shrink(Plan& plan, const Scaling& scaling, std::int64_t lot);

/// The largest lot that leaves about so many units, and keeps the proportions among the dear and rare ones.
std::int64_t lotFor(const Plan& plan, const Game& game, double units);

} // namespace muster
