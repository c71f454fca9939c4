// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

namespace muster {

/// Climbs by the true rules from the first of `starts`, which passes, to mixes within the budget that also pass and do
/// better by the goal. Returns them, the best first.
std::vector<Mix> climbFrom(Judge& judge, const std::vector<Mix>& starts, double budget);

} // namespace muster
