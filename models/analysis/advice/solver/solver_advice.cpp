// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"

namespace muster {
namespace {

Text solutionFinding(const Solution& solution)
{
    const Text wanted = percent(solution.request.win, 2);
    if (solution.status == Solution::Status::Searching)
        return solution.options.empty()
            ? TR("advice", "Looking for a force that wins…")
            : TR("advice", "The best so far: %1.").with(solution.options.front().description);
    if (solution.status == Solution::Status::Impossible)
        return TR("advice", "Nothing allowed wins %1 of the time. Allow other types or more stock, or ask for less.")
            .with(wanted);
    if (solution.status == Solution::Status::GaveUp)
        return TR(
            "advice", "The search ended without a force that wins %1 of the time. Allow other types, or ask for less.")
            .with(wanted);
    std::array frames{TR("advice", "The cheapest force found that wins %1 of the time: %2."),
        TR("advice", "Of the forces found that win %1 of the time, this loses least: %2."),
        TR("advice", "Of the forces found that win %1 of the time, this profits most: %2.")};
    return std::move(frames[static_cast<int>(solution.request.goal)])
        .with(wanted, solution.options.front().description);
}

Chart costChart(const Solution& solution, const Text& costLabel, Side side)
{
    Chart chart{
        .id = "costAgainstWin", .title = TR("advice", "What a win chance costs"), .x = {costLabel}, .y = winAxis()};
    Series& series = chart.series.emplace_back(Series{TR("advice", "The best force found at each cost"), side});
    for (const Force& force : solution.curve) {
        addToBand(series, force.cost, estimateOf(force.win));
        if (!solution.options.empty() && force.rows == solution.options.front().rows)
            chart.markers.push_back({force.cost, amountText(force.cost), 0});
    }
    return chart;
}

} // namespace

std::vector<Force> listedForces(const Solution& solution)
{
    std::vector<Force> forces = solution.options;
    std::ranges::copy_if(solution.curve, std::back_inserter(forces),
        [&](const Force& force) { return std::ranges::count(solution.options, force.rows, &Force::rows) == 0; });
    return forces;
}

Advice adviceFrom(const Solution& solution, const Schema& schema, Side side)
{
    const Text costLabel = solution.countsHeads ? TR("advice", "Units") : schema.words.cost;
    Advice advice{.findings = {solutionFinding(solution)}, .notes = solution.notes};
    if (solution.status == Solution::Status::Searching)
        return advice;
    if (!solution.options.empty()) {
        for (const Text& warning : solution.options.front().warnings)
            advice.findings.push_back(TR("advice", "Warning: %1").with(warning));
        advice.notes.push_back(solution.options.front().isExact
                ? TR("advice", "The answer's chance is exact.")
                : TR_N("advice", "The answer was confirmed on %n battle(s) that the search had not seen.")
                      .count(solution.options.front().runs));
    }
    if (solution.curve.size() > 1)
        advice.charts.push_back(costChart(solution, costLabel, side));

    const std::vector<Force> forces = listedForces(solution);
    advice.table = {TR("advice", "Forces"),
        {{"force", TR("advice", "Force")}, figureColumn("cost", costLabel), figureColumn("win", TR("advice", "Win")),
            figureColumn("interval", TR("advice", "95 % interval")),
            figureColumn("losses", TR("advice", "Losses"), TR("advice", "The mean cost of what is lost"))}};
    if (!forces.empty() && forces.front().profit)
        advice.table.columns.push_back(figureColumn("profit", TR("advice", "Profit")));
    for (const Force& force : forces) {
        TableRow row{
            {force.warnings.empty() ? force.description : TR("advice", "%1 (with a warning)").with(force.description),
                amountText(force.cost), winText(force.win), intervalText(force.win), amountText(force.losses.mean)}};
        if (force.profit)
            row.cells.push_back(amountText(force.profit->mean));
        row.strong = advice.table.rows.empty() && !solution.options.empty();
        row.muted = force.win.p < solution.request.win;
        advice.table.rows.push_back(std::move(row));
    }
    return advice;
}

} // namespace muster
