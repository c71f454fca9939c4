// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/equip/equip.h"
#include "models/analysis/explorer/exploration.h"

// Advice under the keys that scripts rely on. A key, once released, stays.

namespace muster {

Value comparisonValue(const Comparison& comparison, const Plan& first, const Plan& second, Side advised);
Value solutionValue(const Solution& solution, const Advisor& advisor, const Plan& plan);
Value outfitValue(const Outfit& outfit, const Advisor& advisor, Plan plan);
Value weaponsValue(const Exploration& exploration);
Value sweepValue(const Sweep& sweep, Side side);
Value rankingValue(const Ranking& ranking);
Value chanceHistoryValue(const ChanceHistory& history);

/// The same objects for CSV: nested keys are joined by dots, and lists and plans are left out.
Value::List flatRecords(const Value::List& objects);

} // namespace muster
