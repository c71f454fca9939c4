// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/site.h"

namespace muster {

/// A target that may be raided.
struct Raid
{
    Plan plan;
    Counts hint; ///< a good force if no other mission needed ships
    int mostWaves = 1;
};

struct Wave
{
    std::size_t raid = 0;
    int number = 1;
    Counts force;
    Plan plan; ///< of this force against what it finds
};

/// At most so many waves, whose forces together are within the hangar. Throws Cancelled.
std::vector<Wave> bestSchedule(
    const Advisor& advisor, const Hangar& hangar, const std::vector<Raid>& raids, int fleetSlots);

} // namespace muster
