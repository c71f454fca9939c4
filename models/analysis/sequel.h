// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

// From one fight to the plan of the next.

namespace muster {

/// What one trial has left after `rounds`, or at its end if that is 0 or comes first. Throws Cancelled.
Aftermath aftermathOfTrial(const Plan& plan, const Battle& battle, std::uint64_t seed, std::int64_t trial, int rounds,
    const std::stop_token& stop);

/// The plan that goes on from there. Units that now differ get a row each. It needs completing.
Plan planAfter(const Plan& plan, const Game& game, const Aftermath& left);

} // namespace muster
