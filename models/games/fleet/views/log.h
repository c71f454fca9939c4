// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/battle.h"
#include "models/presentation/table.h"

// The log of a fleet battle. A piece is a row, so the log's size depends on the rows and never on the units.

namespace muster::fleet {

Cast castOf(const Theatre& theatre);
void logOpening(Log& log, const Theatre& theatre, std::span<const std::int64_t> counts);
/// `alive` is by stack, as the round began.
void logRound(Log& log, const Theatre& theatre, int round, Amounts alive, const RoundRecord& record);

EventText describeEvent(const Campaign& campaign, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Theatre& theatre, const Event& event, std::span<const double> values);

} // namespace muster::fleet
