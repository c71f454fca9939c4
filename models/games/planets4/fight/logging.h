// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/planets4/fight/state.h"

namespace muster::planets4 {

/// Its pieces are the rows that field anything, in plan order.
Cast castOf(const Setup& setup);

/// Who sits out, and the draft.
void logOpening(Log& log, const Setup& setup);
/// The meeting that the turn has just had.
void logMeeting(Log& log, const Setup& setup, const State& state, const Meeting& meeting);

} // namespace muster::planets4
