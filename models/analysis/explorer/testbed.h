// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/explorer.h"
#include "models/game/game.h"

// The shooter and the target of the explorer. Its game has one.
namespace muster {

/// Those that the explorer's state names; else the first of the player's side and of the other; else stand-ins.
Testbed testbedFor(const Plan& plan, const Game& game, const Catalogue& known);

/// Its name, marked if it only stands in. `role` is Side::Attacker for the shooter.
Text nameIn(const Testbed& testbed, Side role);

/// Gives a side without units as many stand-ins as the other has. Returns a sentence that says so, or nothing.
Text addStandIns(Plan& plan, const Game& game, const Catalogue& known);

/// What one unit of each row can expect at some ranges, in plan order; the plan's own range if there are none.
struct Volleys
{
    std::vector<std::vector<Shot>> rows;
    Text note; ///< of stand-ins
};

Volleys volleysIn(Plan plan, const Game& game, const Catalogue& known, std::vector<double> ranges = {});

} // namespace muster
