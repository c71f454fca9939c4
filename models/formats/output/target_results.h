// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/missions.h"

namespace muster {

/// Under the keys that scripts rely on. `missions` may be null.
Value targetsValue(const TargetList& targets, const Game& game, const Missions* missions);

} // namespace muster
