// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"
#include "models/analysis/summary.h"

namespace muster {
namespace {

Text solutionFinding(const Solution& solution)
{
    const Text wanted = percent(solution.request.win, 2);
    const auto worded = [&](Text winning, Text succeeding) {
        // Carrying the loot is more than winning.
        return solution.request.carriesAllLoot
            ? succeeding
            : byObjective(solution.objective, std::move(winning), std::move(succeeding));
    };
    if (solution.status == Solution::Status::Searching)
        return solution.options.empty()
            ? worded(TR("advice", "Looking for a force that wins…"), TR("advice", "Looking for a force that succeeds…"))
            : TR("advice", "The best so far: %1.").with(solution.options.front().description);
    if (solution.status == Solution::Status::Impossible)
        return worded(
            TR("advice", "Nothing allowed wins %1 of the time. Allow other types or more stock, or ask for less."),
            TR("advice", "Nothing allowed succeeds %1 of the time. Allow other types or more stock, or ask for less."))
            .with(wanted);
    if (solution.status == Solution::Status::GaveUp)
        return worded(
            TR("advice",
                "The search ended without a force that wins %1 of the time. Allow other types, or ask for less."),
            TR("advice",
                "The search ended without a force that succeeds %1 of the time. Allow other types, or ask for less."))
            .with(wanted);
    Text frame = worded(TR("advice", "The cheapest force found that wins %1 of the time: %2."),
        TR("advice", "The cheapest force found that succeeds %1 of the time: %2."));
    if (solution.request.goal == Goal::Losses)
        frame = worded(TR("advice", "Of the forces found that win %1 of the time, this loses least: %2."),
            TR("advice", "Of the forces found that succeed %1 of the time, this loses least: %2."));
    if (solution.request.seeksProfit())
        frame = worded(TR("advice", "Of the forces found that win %1 of the time, this profits most: %2."),
            TR("advice", "Of the forces found that succeed %1 of the time, this profits most: %2."));
    return std::move(frame).with(wanted, solution.options.front().description);
}

Text figureLabel(Goal goal)
{
    if (goal == Goal::Losses)
        return TR("advice", "Losses");
    return goal == Goal::Profit ? TR("advice", "Profit") : TR("advice", "With the debris");
}

/// The win chance against the cost, or for another goal its own figure.
Chart costChart(const Solution& solution, const Text& costLabel, Side side)
{
    const Goal goal = solution.options.empty() ? Goal::Cost : solution.request.goal;
    Chart chart{.id = "costAgainstWin",
        .title = byObjective(solution.objective, TR("advice", "What a win chance costs"),
            TR("advice", "What a chance of success costs")),
        .x = {costLabel},
        .y = winAxis(solution.objective)};
    if (goal != Goal::Cost) {
        chart.id = goal == Goal::Losses ? "costAgainstLosses" : "costAgainstProfit";
        chart.title = goal == Goal::ProfitWithDebris ? TR("advice", "Profit with the debris") : figureLabel(goal);
        chart.y = {chart.title, {NumberStyle::Short}};
    }
    Series& series = chart.series.emplace_back(Series{TR("advice", "The best force found at each cost"), side});
    for (const Force& force : solution.curve) {
        addToBand(series, force.cost, goal == Goal::Cost ? estimateOf(force.win) : force.figureFor(goal));
        if (!solution.options.empty() && force.detachments == solution.options.front().detachments)
            chart.markers.push_back({force.cost,
                goal == Goal::Cost ? amountText(force.cost)
                                   : TR("advice", "Best: %1 for %2")
                                         .with(amountText(force.figureFor(goal).mean), amountText(force.cost)),
                0});
    }
    return chart;
}

/// A bound on a few battles that all went one way would make the force look doubtful.
Text chanceCell(const Force& force)
{
    constexpr std::int64_t fewRuns = 100;
    if (force.isExact || force.runs >= fewRuns || (force.win.p > 0 && force.win.p < 1))
        return winText(force.win);
    return TR("odds", "%1 of %2").with(force.win.p == 1 ? force.runs : 0, force.runs);
}

} // namespace

std::vector<Force> listedForces(const Solution& solution)
{
    std::vector<Force> forces = solution.options;
    std::ranges::copy_if(solution.curve, std::back_inserter(forces), [&](const Force& force) {
        return std::ranges::count(solution.options, force.detachments, &Force::detachments) == 0;
    });
    return forces;
}

Advice adviceFrom(const Solution& solution, const Schema& schema, Side side)
{
    const Text costLabel = solution.countsHeads ? TR("advice", "Units") : schema.words.cost;
    Advice advice{.findings = {solutionFinding(solution)}, .notes = solution.notes};
    if (solution.status == Solution::Status::Searching)
        return advice;
    advice.notes.push_back(objectiveNote(solution.objective));
    if (solution.request.carriesAllLoot)
        advice.notes.push_back(TR("advice", "A battle that leaves loot behind counts as a failure."));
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
        {{"force", TR("advice", "Force")}, figureColumn("cost", costLabel),
            figureColumn("win", objectiveLabel(solution.objective)),
            figureColumn("interval", TR("advice", "95 % interval")),
            figureColumn("losses", figureLabel(Goal::Losses), TR("advice", "The mean cost of what is lost"))}};
    // Where profit is the goal, it stands beside the cost, so that a narrow table still shows it.
    const std::ptrdiff_t profitPlace = solution.request.seeksProfit() ? 2 : std::ssize(advice.table.columns);
    if (!forces.empty() && forces.front().profit)
        advice.table.columns.insert(advice.table.columns.begin() + profitPlace,
            {figureColumn("profit", figureLabel(Goal::Profit)),
                figureColumn("profitWithDebris", figureLabel(Goal::ProfitWithDebris))});
    for (const Force& force : forces) {
        TableRow row{
            {force.warnings.empty() ? force.description : TR("advice", "%1 (with a warning)").with(force.description),
                amountText(force.cost), chanceCell(force), intervalText(force.win), amountText(force.losses.mean)}};
        if (force.profit)
            row.cells.insert(row.cells.begin() + profitPlace,
                {amountText(force.profit->mean), amountText(force.profitWithDebris->mean)});
        row.strong = advice.table.rows.empty() && !solution.options.empty();
        row.muted = force.win.p < solution.request.win;
        advice.table.rows.push_back(std::move(row));
    }
    return advice;
}

} // namespace muster
