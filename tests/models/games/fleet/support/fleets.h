// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"
#include "models/games/fleet/game.h"

namespace muster::testing {

/// Units by the game's id.
using Units = std::map<int, std::int64_t>;

/// An OGame group as JSON. `more` is any other fields, each followed by a comma.
std::string fleetJson(Side side, std::array<int, 3> levels, const Units& units, const std::string& more = {});
Plan alliedPlan(const std::vector<std::string>& groups, const std::string& settings = {});
/// Both sides without research.
Plan ogamePlan(
    const Units& attackers, const Units& defenders, const std::string& settings = {}, const std::string& planet = {});

/// The battles that the peers were measured on, from 10 units to 10 million.
Value::List peerScenarios();
/// `times` multiplies every count but the domes'.
Plan scenarioPlan(const Value& scenario, std::int64_t times = 1);

std::unique_ptr<fleet::FleetBattle> battleOf(const Plan& plan);
Replay replayOf(const Plan& plan, std::int64_t trial = 0);
/// The sum of one value over the events of a kind in a round; of one side's, if they have an actor.
double loggedIn(const Replay& replay, int round, std::string_view kind, std::string_view key, Side side);

} // namespace muster::testing
