// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/games/battletech/plan/setup.h"

namespace muster::battletech {

Text summaryOf(const Entry& entry);
std::vector<GroupSummary> summariesOf(const Plan& plan, const Forces& forces);

} // namespace muster::battletech
