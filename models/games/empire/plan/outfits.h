// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/lab.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {

/// Outfits that a budget buys for a player's ship: whole ones, for fighting and for getting away, and single additions.
std::vector<Refit> outfitsFor(const Plan& plan, RowRef ref, double budget);
/// Gives the row the marks, stores and upgrades of this ship.
void writeOutfit(const Plan& plan, const ShipPlan& ship, Row& row);

} // namespace muster::empire
