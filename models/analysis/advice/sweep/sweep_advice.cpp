// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"

#include "models/analysis/summary.h"

#include <cmath>

namespace muster {
namespace {

const Chance& winAt(const Sweep::Point& point, Side side)
{
    return point.successes[indexOf(side)];
}

Text valueText(const Variable& variable, double value)
{
    return std::abs(value) >= 1e7 ? abridged(value) : Text(value, variable.format());
}

/// A break-even may lie between whole values, and is known to about three digits.
Text roughValue(const Variable& variable, double value)
{
    return variable.format().style == NumberStyle::Plain
        ? amountText(roundedTo(value, std::abs(value) < 10 ? 2 : 3, false))
        : Text(value, variable.format());
}

std::vector<Chart> sweepCharts(const Sweep& sweep, Side side)
{
    const Variable& variable = sweep.request.axes[0].variable;
    const Axis across{variable.label(), variable.format()};
    const Objective objective = sweep.objectives[indexOf(side)];
    Chart wins{.id = "sweepWins", .title = chanceLabel(objective), .x = across, .y = winAxis(objective)};
    Chart losses{.id = "sweepLosses",
        .title = TR("advice", "Losses"),
        .x = across,
        .y = {TR("advice", "Units lost"), {NumberStyle::Plain, 2}}};
    for (const Side each : {side, opposite(side)}) {
        wins.series.push_back({sideName(each), each});
        losses.series.push_back({sideName(each), each});
        for (const Sweep::Point& point : sweep.points) {
            if (point.runs > 0) {
                addToBand(wins.series.back(), point.values[0], estimateOf(winAt(point, each)));
                addToBand(losses.series.back(), point.values[0], point.lost[indexOf(each)]);
            }
        }
    }
    if (wins.series.front().points.empty())
        return {};
    // The enemy is out to win, which is another chance than the axis names.
    if (objective != Objective::Win || sweep.objectives[indexOf(opposite(side))] != Objective::Win)
        wins.series.pop_back();
    for (const double value : sweep.breakEvens(side))
        wins.markers.push_back({value, TR("advice", "Break-even at %1").with(roughValue(variable, value)), 0});
    if (variable.value.isNumber())
        wins.cursor = losses.cursor = variable.value.number();
    return {wins, losses};
}

Text figureText(const Sweep::Point& point, const FigureSpec& spec)
{
    const Sweep::Figure* figure = point.figure(spec.key);
    if (!figure)
        return {};
    const bool isAmount = spec.format.style == NumberStyle::Plain || spec.format.style == NumberStyle::Short;
    if (spec.format.style == NumberStyle::Chance && !point.isExact)
        return {figure->value.mean, {NumberStyle::SampledChance, 1}};
    return isAmount ? amountText(figure->value.mean) : Text(figure->value.mean, spec.format);
}

Chart figureChart(const Sweep& sweep, const FigureSpec& spec)
{
    const Variable& variable = sweep.request.axes[0].variable;
    Chart chart{.id = "sweepFigure",
        .title = spec.label,
        .x = {variable.label(), variable.format()},
        .y = {spec.label, spec.format},
        .series = {{spec.label, spec.side}}};
    if (spec.format.style == NumberStyle::Plain)
        chart.y.format.decimals = 2;
    for (const Sweep::Point& point : sweep.points) {
        if (const Sweep::Figure* figure = point.figure(spec.key))
            addToBand(chart.series.front(), point.values[0], figure->value);
    }
    if (variable.value.isNumber())
        chart.cursor = variable.value.number();
    return chart;
}

Text placeOf(const Sweep& sweep, const Sweep::Point& point)
{
    std::vector<Text> where;
    for (std::size_t axis = 0; const auto& [variable, values] : sweep.request.axes)
        where.push_back(Text::join({variable.label(), valueText(variable, point.values[axis++])}, " "));
    return Text::join(where, "; ");
}

Text figureFinding(const Sweep& sweep, const FigureSpec& spec)
{
    std::vector<const Sweep::Point*> points;
    for (const Sweep::Point& point : sweep.points) {
        if (point.figure(spec.key))
            points.push_back(&point);
    }
    const auto [least, most] = std::ranges::minmax(
        points, {}, [&](const Sweep::Point* point) { return point->figure(spec.key)->value.mean; });
    if (least->figure(spec.key)->value.high >= most->figure(spec.key)->value.low)
        return TR("advice", "%1 stays near %2 throughout.").with(spec.label, figureText(*most, spec));
    return TR("advice", "%1 runs from %2 up to %3, at %4.")
        .with(spec.label, figureText(*least, spec), figureText(*most, spec), placeOf(sweep, *most));
}

/// A figure, if there is one, takes the place of the losses.
Matrix heatMap(const Sweep& sweep, Side side, const FigureSpec* figure)
{
    const SweepAxis& across = sweep.request.axes[0];
    const SweepAxis& down = sweep.request.axes[1];
    const Objective objective = sweep.objectives[indexOf(side)];
    Matrix matrix{chanceLabel(objective),
        TR("advice", "Down: %1. Across: %2").with(down.variable.label(), across.variable.label())};
    for (const double value : across.values)
        matrix.columns.push_back(valueText(across.variable, value));
    for (const double value : down.values)
        matrix.rows.push_back(valueText(down.variable, value));
    matrix.measures = {objectiveLabel(objective), figure ? figure->label : TR("advice", "You lose")};
    for (const Sweep::Point& point : sweep.points) {
        Matrix::Cell& cell = matrix.cells.emplace_back();
        cell.lines = {std::string("–"), {}};
        if (point.runs > 0)
            cell = {{winText(winAt(point, side), 0),
                        figure ? figureText(point, *figure)
                               : amountText(roundedTo(point.lost[indexOf(side)].mean, 2, false))},
                (side == Side::Attacker ? 1 : -1) * (2 * winAt(point, side).p - 1)};
        cell.isCurrent = across.variable.value == point.values[0] && down.variable.value == point.values[1];
    }
    matrix.note = TR("advice", "In each cell, “%1” stands over “%2”. The tint changes at break-even.")
                      .with(matrix.measures[0], matrix.measures[1]);
    return matrix;
}

std::vector<Text> sweepFindings(const Sweep& sweep, Side side)
{
    const std::vector<SweepAxis>& axes = sweep.request.axes;
    const Objective objective = sweep.objectives[indexOf(side)];
    const Sweep::Point& best = *std::ranges::max_element(sweep.points, {},
        [side](const Sweep::Point& point) { return std::pair(point.runs > 0, winAt(point, side).p); });
    if (best.runs == 0)
        return {TR("advice", "The battle cannot be fought at any of these values. %1").with(best.obstacle)};
    const auto isAsGood = [&](const Sweep::Point& point) {
        return point.runs == 0 || winAt(point, side).high >= winAt(best, side).low;
    };
    if (std::ranges::all_of(sweep.points, isAsGood))
        return {byObjective(objective, TR("advice", "Your win chance stays near %1 throughout."),
            TR("advice", "Your chance of success stays near %1 throughout."))
                .with(percent(winAt(best, side).p))};
    std::vector<Text> evens;
    for (const double value : sweep.breakEvens(side))
        evens.push_back(roughValue(axes[0].variable, value));
    const Text even = evens.size() == 2
        ? byObjective(objective, TR("advice", "You win half the time at about %1, and again at %2."),
              TR("advice", "You succeed half the time at about %1, and again at %2."))
              .with(evens[0], evens[1])
        : byObjective(objective, TR("advice", "You win half the time at about %1."),
              TR("advice", "You succeed half the time at about %1."))
              .with(Text::join(evens, "; "));
    return {Text::join(
        {evens.empty() ? Text() : even,
            TR("advice", "Your best chance is %1, at %2.").with(winText(winAt(best, side)), placeOf(sweep, best))},
        " ")};
}

} // namespace

Advice adviceFrom(const Sweep& sweep, Side side, const std::string& figureKey)
{
    const std::vector<SweepAxis>& axes = sweep.request.axes;
    Advice advice{sweepFindings(sweep, side)};
    const Objective objective = sweep.objectives[indexOf(side)];
    const std::vector<FigureSpec> figures = sweep.figures();
    // The table has the profit, unless another figure is asked for.
    const auto listed = std::ranges::find_if(figures, [&](const FigureSpec& spec) {
        return figureKey.empty() ? spec.isProfit && spec.side == side : spec.key == figureKey;
    });
    const FigureSpec* plotted = figureKey.empty() || listed == figures.end() ? nullptr : &*listed;
    if (plotted)
        advice.findings.push_back(figureFinding(sweep, *plotted));
    if (axes.size() == 1)
        advice.charts = plotted ? std::vector{figureChart(sweep, *plotted)} : sweepCharts(sweep, side);
    else
        advice.matrix = heatMap(sweep, side, plotted);
    Table& table = advice.table;
    table.title = TR("advice", "Sweep");
    for (const SweepAxis& axis : axes)
        table.columns.push_back(figureColumn(axis.variable.path, axis.variable.label()));
    table.columns.insert(table.columns.end(),
        {figureColumn("win", objectiveLabel(objective)), figureColumn("interval", TR("advice", "95 % interval")),
            figureColumn("draw", TR("advice", "Draw")), figureColumn("lost", TR("advice", "You lose")),
            figureColumn("destroyed", TR("advice", "They lose"))});
    if (listed != figures.end())
        table.columns.push_back(figureColumn(listed->key, listed->label));
    std::int64_t fewest = INT64_MAX;
    std::vector<Text> obstacles;
    for (const Sweep::Point& point : sweep.points) {
        TableRow& row = table.rows.emplace_back(TableRow{.muted = point.runs == 0});
        for (std::size_t axis = 0; axis < axes.size(); ++axis)
            row.cells.emplace_back(point.values[axis], axes[axis].variable.format());
        if (point.runs > 0)
            row.cells.insert(row.cells.end(),
                {winText(winAt(point, side)), intervalText(winAt(point, side)),
                    winText(point.outcomes[indexOf(Outcome::Draw)]), amountText(point.lost[indexOf(side)].mean),
                    amountText(point.lost[indexOf(opposite(side))].mean),
                    listed == figures.end() ? Text() : figureText(point, *listed)});
        else
            obstacles.push_back(point.obstacle);
        row.cells.resize(table.columns.size());
        fewest = point.runs > 0 && !point.isExact ? std::min(fewest, point.runs) : fewest;
    }
    if (fewest < INT64_MAX)
        advice.notes.push_back(
            TR_N("advice", "Each point rests on at least %n battle(s), with the same luck.").count(fewest));
    if (!obstacles.empty() && obstacles.size() < sweep.points.size())
        advice.notes.push_back(
            TR_N("advice", "%n point(s) cannot be fought: %1").with(obstacles.front()).count(std::ssize(obstacles)));
    advice.notes.push_back(objectiveNote(objective));
    return advice;
}

} // namespace muster
