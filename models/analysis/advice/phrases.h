// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/variant.h"
#include "models/analysis/chance_text.h"
#include "models/presentation/chart.h"

// The figures of advice as text.

namespace muster {

/// Short enough for a cell.
Text winText(const Chance& win, int decimals = 1);
/// To about three digits, whatever its size.
Text amountText(double amount);
/// With its sign.
Text changeText(double amount);
/// A difference of chances, in points of percent, with its sign.
Text pointsText(double difference);
/// "±0.4" for an estimate that is shown multiplied by `scale`; nothing if it is exact.
Text marginText(const Estimate& estimate, double scale = 1);

Column figureColumn(std::string key, Text label, Text help = {});
/// "Win chance", or the chance of another objective.
Text chanceLabel(Objective objective);
/// One wording for a side that is out to win, and another for any other objective.
Text byObjective(Objective objective, Text winning, Text succeeding);
/// Says what success means; nothing where it is a win.
Text objectiveNote(Objective objective);
Axis winAxis(Objective objective = Objective::Win);
void addToBand(Series& series, double x, const Estimate& estimate);
inline Estimate estimateOf(const Chance& win)
{
    return {win.p, win.low, win.high};
}

} // namespace muster
