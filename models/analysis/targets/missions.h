// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/targets.h"

namespace muster {

struct Mission
{
    std::string target;
    int wave = 1;
    TargetLine line;
    double profit = 0;
    double wait = 0; ///< seconds from the first launch to its own, so that it lands after the wave before it
};

struct Missions
{
    std::vector<Mission> list; ///< the most profitable target first, and its waves in order
    int fleetSlots = 0;
    std::vector<Row> spare; ///< what stays in the hangar
    std::vector<Text> notes;
};

/// Shares the hangar over so many missions, which all fly at once, for the most profit. The plan's game has raids.
/// `rated` saves work if it has picked forces. Throws BadInput or Cancelled.
Missions fillSlots(const Advisor& advisor, Plan plan, int fleetSlots, const TargetList* rated = nullptr);

} // namespace muster
