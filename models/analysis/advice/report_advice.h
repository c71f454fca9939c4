// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advice.h"

namespace muster {

struct AdviceSection
{
    Text title;
    Advice advice;
};

/// Each kind of advice with its usual choices, cut to what a report has room for. `pinned` is a plan to compare with.
std::vector<AdviceSection> adviceForReport(
    const Advisor& advisor, const Plan& plan, const Odds& odds, std::int64_t trial, const Plan* pinned);

} // namespace muster
