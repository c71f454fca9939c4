// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::colony {

const Schema& schema();

/// In the order attack, shield, hull.
inline constexpr std::array researchKeys{"weapons", "shielding", "armour"};
Text researchName(int index);

/// The catalogue's ships for carrying loot and gathering debris.
constexpr const char* freighter = "Heavy Freighter";
constexpr const char* recycler = "Recycler";

} // namespace muster::colony
