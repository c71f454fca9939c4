// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::battletech {

enum class Doctrine : std::uint8_t { Brawl, Hold, Spot, Support, Ambush, ByLoadout };

/// In the order of the enumeration, each with the decision list that a fight follows.
std::vector<Choice> doctrineChoices();
/// How any unit picks its spot, its target and its weapons.
std::vector<Text> commonOrders();

} // namespace muster::battletech
