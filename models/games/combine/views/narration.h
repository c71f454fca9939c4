// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/combine/fight/prepared.h"

namespace muster::combine {

Cast castOf(const Prepared& prepared);
EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values);

} // namespace muster::combine
