// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/explorer.h"
#include "models/games/fleet/plan/setup.h"

#include <functional>

namespace muster::fleet {

/// Each type of unit in the shooter's fleet, against a fleet of nothing but the target's type.
std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries, const Schema& schema,
    std::function<Setup(const Plan&)> readSetup);

} // namespace muster::fleet
