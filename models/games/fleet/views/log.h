// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/fleet/plan/setup.h"

namespace muster::fleet {

Cast castOf(const Setup& setup);
EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values);

} // namespace muster::fleet
