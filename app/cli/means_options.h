// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/arguments.h"
#include "models/analysis/advice/solver/unit_pool.h"
#include "models/formats/plan_file.h"

namespace muster {

/// Lays --stock and --budget over the plan's. With `limitsRows`, a count for a row or a type of unit is returned
/// instead, as a limit on that alone.
std::vector<Offer> takeMeans(const Arguments& arguments, OpenedPlan& opened, bool limitsRows = false);

} // namespace muster
