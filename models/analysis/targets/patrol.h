// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/targets.h"

namespace muster {

constexpr std::size_t mostLegs = 20;

/// The player's force against the first opponents in turn, each time as the last fight left it, until it fails to win.
/// Empty unless the game carries wounds over, and there are several. Throws Cancelled.
std::vector<Leg> walkPatrol(const Advisor& advisor, const TargetList& targets);

} // namespace muster
