// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/key.h"

#include <cstdint>

namespace muster::fleet {

inline const std::string shipKind = "ship";
inline const std::string defenceKind = "defence";

namespace keys {

// Of a unit.
inline const Key<std::int64_t> cargo("cargo");
inline const Key<std::int64_t> limit("limit");
inline const Key<std::int64_t> cost("cost"); ///< of each resource

// Of a fleet.
inline const Key<int> weapons("research.weapons");
inline const Key<int> shielding("research.shielding");
inline const Key<int> armour("research.armour");
inline const Key<std::int64_t> aboard("aboard");
inline const Key<std::int64_t> resources("resources"); ///< of each resource

// Settings.
inline const Key<double> plunderShare("plunderShare");
inline const Key<double> debrisShare("debrisShare");
inline const Key<double> costWeights("costWeights"); ///< of each resource

} // namespace keys

} // namespace muster::fleet
