// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/plan/setup.h"

namespace muster::ogame {

/// When the attacking fleets fly, in seconds from the launch of the attack.
struct Timetable
{
    struct Line
    {
        int group = 0;
        std::int64_t flight = 0;
        std::int64_t launch = 0;
        std::optional<std::int64_t> left; ///< of the attack's flight, where the player has said when this one joins
        bool leads = false;

        bool isRefused() const { return left && !delayOnJoining(flight, *left); }
    };

    std::vector<Line> lines; ///< of those whose flight is known, in the order of their launch
    std::int64_t arrival = 0;
};

/// The slowest fleet leads, and the others join just in time, unless the player says when.
Timetable timetableOf(const Plan& plan, const Setup& setup);

} // namespace muster::ogame
