// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/replay.h"

namespace muster {

/// One battle summed up, for the replay and for paper alike.
struct Story
{
    Table rounds; ///< damage, units left and who fell; quiet rounds are left out, and a long battle's are joined
    std::vector<int> lastRounds; ///< of each of its rows
    Table units; ///< damage dealt and taken, and to whom each fell
    std::map<int, Text> fallen; ///< by event of depth 0, who fell in the course of it
};

/// Throws Cancelled.
Story storyOf(const Plan& plan, const Replay& replay, const std::stop_token& stop = {});

} // namespace muster
