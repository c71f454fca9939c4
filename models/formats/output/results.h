// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/odds.h"
#include "models/analysis/replay.h"
#include "models/plan/problem.h"
#include "models/presentation/chart.h"

// Results under the keys that scripts rely on. A key, once released, stays.

namespace muster {

/// In words, with plain spaces.
std::string sentenceOf(const Text& text);
Fields chanceFields(const Chance& chance);

Value oddsValue(const Plan& plan, const Odds& odds, const std::vector<Assumption>& assumptions);
Value::List damageRecords(const Plan& plan, const DamageTable& table);
Value curvesValue(const Plan& plan, const std::vector<Chart>& charts);
Value::List eventRecords(const Replay& replay);
/// Every key that an event of this cast can have.
std::vector<std::string> eventKeys(const Cast& cast);
/// All of a replay but its events.
Fields replayFields(const Plan& plan, const Replay& replay);

/// The same figures as flat records, for CSV.
Value::List oddsRecords(const Value& odds);
Value::List curveRecords(const Value& curves);

} // namespace muster
