// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/fleet/plan/setup.h"

#include <functional>

namespace muster::fleet {

/// What the game found in reading the plan, with what is wrong in either game: no attackers, more of a type than its
/// limit, and resources that are not the planet's.
Problems problemsOf(const Plan& plan, const Schema& schema, const Setup& setup);

Text summaryOf(const Schema& schema, const Entry& entry);
/// `describe` gives the line about a group: its research, its class.
std::vector<GroupSummary> summariesOf(
    const Plan& plan, const Setup& setup, const std::function<Text(const Group&)>& describe);

} // namespace muster::fleet
