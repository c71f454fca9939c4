// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// Each ship, planet and placed mine as it now stands. Where the battle `goesOn`, ships keep their place and course.
void describeLeft(const State& state, bool goesOn, std::span<std::vector<Remnant>> byRow);
/// Within a battle, timed orders move up.
void carryForward(const Aftermath& left, Plan& next);

} // namespace muster::empire
