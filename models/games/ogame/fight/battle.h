// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/ogame/rules/aftermath.h"
#include "models/games/ogame/plan/setup.h"

namespace muster::ogame {

/// The missiles before an OGame battle, and the accounts after it.
std::unique_ptr<const fleet::Campaign> attackOf(const Plan& plan, Mission mission);

/// "Not seen by the scan: defence, research"; empty if all was seen.
Text unseenBy(const Plan& plan);

} // namespace muster::ogame
