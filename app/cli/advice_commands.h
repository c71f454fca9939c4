// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/answers.h"
#include "models/analysis/advice/advisor.h"

namespace muster {

/// For the plan's own side, unless --side names one.
Advisor advisorOf(const Arguments& arguments, const OpenedPlan& opened);

std::vector<Command> adviceCommands();

} // namespace muster
