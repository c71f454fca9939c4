// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

namespace muster::combine {

/// The survivors of one trial with their wounds, once they have had the plan's rest. Units that differ get a row each.
Aftermath aftermathOf(const Plan& plan, std::uint64_t seed, std::int64_t trial);

} // namespace muster::combine
