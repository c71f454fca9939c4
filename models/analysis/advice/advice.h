// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/comparison.h"
#include "models/analysis/advice/ranking.h"
#include "models/analysis/advice/solver/solver.h"
#include "models/analysis/advice/sweep/sweep.h"
#include "models/analysis/advice/turning_points.h"
#include "models/presentation/briefing.h"
#include "models/presentation/chart.h"

// Each kind of advice in words, tables and charts, for the window, the report and the command line alike.

namespace muster {

struct Advice
{
    std::vector<Text> findings;
    std::vector<Chart> charts;
    std::optional<Matrix> matrix;
    Table table;
    std::vector<Text> notes;
};

/// The rows of its table: the options, then the other points of the curve.
std::vector<Force> listedForces(const Solution& solution);

Advice adviceFrom(const Solution& solution, const Schema& schema, Side side);

/// The rows of its table.
std::vector<RankedChange> listedChanges(const Ranking& ranking, bool byValue, std::size_t most);
Advice adviceFrom(const Ranking& ranking, const Schema& schema, bool byValue, std::size_t most);

/// A plan with the name that a comparison gives it.
struct Rival
{
    const Plan& plan;
    Text name;
};

Advice adviceFrom(const Comparison& comparison, const Rival& first, const Rival& second, Side side);
/// The lines of the first's charts over those of the second's.
std::vector<Chart> overlaid(const std::vector<Chart>& first, std::vector<Chart> second, const Text& firstName);
/// In a line or two, what a change would do.
Text previewText(const Comparison& comparison, const Schema& schema, Side side);

/// With the key of one of its figures, that is plotted in place of the chance and the losses.
Advice adviceFrom(const Sweep& sweep, Side side, const std::string& figureKey = {});
Advice adviceFrom(const ChanceHistory& history, Side side);

} // namespace muster
