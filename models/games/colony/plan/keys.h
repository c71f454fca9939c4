// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/keys.h"

namespace muster::colony {

enum class Relations : std::uint8_t { Enemies, Allies, Newcomer };

namespace keys {

using namespace fleet::keys;

// Of a unit, and of its row. Times are in seconds from now.
inline const Key<std::int64_t> attack("attack");
inline const Key<std::int64_t> shield("shield");
inline const Key<std::int64_t> hull("hull");
inline const Key<double> readyAt("readyAt");

// Of a fleet.
inline const Key<double> researchReadyAt("researchReadyAt"); ///< of each research

inline const Key<std::string> freighter("freighter");

// Settings.
inline const Key<double> arrival("arrival");
inline const Key<Relations> relations("relations");
inline const Key<double> debrisShares("debrisShares"); ///< of each resource
inline const Key<double> pointsPerThousand("pointsPerThousand"); ///< of each resource

} // namespace keys

} // namespace muster::colony
