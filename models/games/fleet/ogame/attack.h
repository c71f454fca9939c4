// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/ogame/mission.h"

namespace muster::ogame {

using Goods = std::array<std::int64_t, 3>;

/// Fills a hold from what is on offer, in the game's six steps.
Goods plunder(Goods offer, std::int64_t room);

/// The missiles before an OGame battle, and the accounts after it.
std::unique_ptr<const fleet::Campaign> attackOf(const Plan& plan, Mission mission);

/// "Not seen by the scan: defence, research"; empty if all was seen.
Text unseenBy(const Plan& plan);

} // namespace muster::ogame
