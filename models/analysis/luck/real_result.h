// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advisor.h"

// What the player says of a real fight, and what follows from it.

namespace muster {

/// False for a report that gives only totals.
inline bool listsUnits(const Aftermath& real)
{
    return !real.rows.empty() || (!real.outcome && !real.worthLost);
}
/// Without those that were repaired.
std::int64_t survivorsOf(const Row& row, const Aftermath& real);
double pointsLeftOf(const Row& row, const Vital& vital, const Aftermath& real);

/// Adds what the game's rules make of the survivors, where it was not told: figures such as loot, and the average
/// repairs.
Aftermath withAccounts(const Plan& plan, const Battle& battle, Aftermath real);
/// The plan that goes on from a real result. It needs completing. Where the units are not listed, the survivors are
/// those of the simulated battle that is most like it. Throws Cancelled.
Plan planAfterReal(const Advisor& advisor, const Plan& plan, const Aftermath& real);

/// Reads a result from the same plan as it stands afterwards. Its rows may be split, or gone. Throws BadInput.
Aftermath aftermathBetween(const Plan& before, const Plan& after, const Schema& schema);

} // namespace muster
