// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/targets/site.h"

namespace muster {

/// The force within some limits that brings the most from a site, less the prices of its ships, of which there may be
/// none. It goes on from what has been tried there, until it has done so much more work. Empty if nothing can be sent,
/// or nothing wins often enough.
Counts bestForce(
    Site& site, const Counts& limits, std::span<const double> prices, std::int64_t work, double leastWins = 0);

} // namespace muster
