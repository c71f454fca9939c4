// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/colony/plan/schema.h"
#include "models/games/fleet/rules/amounts.h"

namespace muster::colony {

/// Who is there in time for a battle, and the terms of the accounts after it.
struct Setup : fleet::Setup
{
    fleet::Amounts stock; ///< by resource, like the next two
    std::vector<fleet::Share> debris;
    std::vector<double> pointsPerThousand;
    fleet::Share plunder;
    std::int64_t aboard = 0;
    std::string freighter;
    std::int64_t freighterHold = 0;
    std::int64_t recyclerHold = 0;
};

Setup readSetup(const Plan& plan);

/// The level that a group's research has reached by the arrival.
int levelOf(const Plan& plan, const Group& group, const Research& research);

} // namespace muster::colony
