// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {

Text summaryOf(const Entry& entry);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Setup& setup);
/// A new ship of its class, refitted from mark 1, upgraded and loaded at base prices.
std::int64_t priceOf(const Rules& rules, const ShipPlan& ship);

} // namespace muster::empire
