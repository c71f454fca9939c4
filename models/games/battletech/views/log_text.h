// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/battletech/fight/battlefield.h"

// The pieces and the words of a replay. The battlefield is as the fight starts.

namespace muster::battletech {

Cast castOf(const Battlefield& field);
EventText describeEvent(const Battlefield& field, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Battlefield& field, const Event& event, std::span<const double> values);

} // namespace muster::battletech
