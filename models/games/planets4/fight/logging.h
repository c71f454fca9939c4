// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/planets4/fight/state.h"

namespace muster::planets4 {

/// Its pieces are the rows that field anything, in plan order.
Cast castOf(const Planet& planet);

/// Who sits out, and the draft.
void logOpening(Log& log, const Planet& planet);
/// The meeting that the turn has just had.
void logMeeting(Log& log, const Planet& planet, const Turn& turn, const Meeting& meeting);

} // namespace muster::planets4
