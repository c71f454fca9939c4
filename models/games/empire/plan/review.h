// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {

Problems problemsOf(const Plan& plan, const Setup& setup);

/// Of a player's ship, with its outfit.
std::int64_t priceOf(const Rules& rules, const ShipPlan& ship);
Text summaryOf(const Entry& entry);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
std::vector<Assumption> assumptionsOf(const Plan& plan, const Setup& setup);

} // namespace muster::empire
