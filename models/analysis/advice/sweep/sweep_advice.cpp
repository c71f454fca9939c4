// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"

#include <cmath>

namespace muster {
namespace {

const Chance& winAt(const Sweep::Point& point, Side side)
{
    return point.outcomes[indexOf(winFor(side))];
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
    Chart wins{.id = "sweepWins", .title = TR("advice", "Win chance"), .x = across, .y = winAxis()};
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
    for (const double value : sweep.breakEvens(side))
        wins.markers.push_back({value, TR("advice", "Break-even at %1").with(roughValue(variable, value)), 0});
    if (variable.value.isNumber())
        wins.cursor = losses.cursor = variable.value.number();
    return {wins, losses};
}

Matrix heatMap(const Sweep& sweep, Side side)
{
    const SweepAxis& across = sweep.request.axes[0];
    const SweepAxis& down = sweep.request.axes[1];
    Matrix matrix{TR("advice", "Win chance"),
        TR("advice", "Down: %1. Across: %2").with(down.variable.label(), across.variable.label())};
    for (const double value : across.values)
        matrix.columns.push_back(valueText(across.variable, value));
    for (const double value : down.values)
        matrix.rows.push_back(valueText(down.variable, value));
    matrix.measures = {TR("advice", "Win"), TR("advice", "You lose")};
    for (const Sweep::Point& point : sweep.points) {
        Matrix::Cell& cell = matrix.cells.emplace_back();
        cell.lines = {std::string("–"), {}};
        if (point.runs > 0)
            cell = {{winText(winAt(point, side), 0), amountText(roundedTo(point.lost[indexOf(side)].mean, 2, false))},
                (side == Side::Attacker ? 1 : -1) * (2 * winAt(point, side).p - 1)};
        cell.isCurrent = across.variable.value == point.values[0] && down.variable.value == point.values[1];
    }
    matrix.note
        = TR("advice", "Each cell has your win chance over the units that you lose. The tint changes at break-even.");
    return matrix;
}

std::vector<Text> sweepFindings(const Sweep& sweep, Side side)
{
    const std::vector<SweepAxis>& axes = sweep.request.axes;
    const Sweep::Point& best = *std::ranges::max_element(sweep.points, {},
        [side](const Sweep::Point& point) { return std::pair(point.runs > 0, winAt(point, side).p); });
    if (best.runs == 0)
        return {TR("advice", "The battle cannot be fought at any of these values. %1").with(best.obstacle)};
    const auto isAsGood = [&](const Sweep::Point& point) {
        return point.runs == 0 || winAt(point, side).high >= winAt(best, side).low;
    };
    if (std::ranges::all_of(sweep.points, isAsGood))
        return {TR("advice", "Your win chance stays near %1 throughout.").with(percent(winAt(best, side).p))};
    std::vector<Text> where;
    for (std::size_t axis = 0; axis < axes.size(); ++axis)
        where.push_back(
            Text::join({axes[axis].variable.label(), valueText(axes[axis].variable, best.values[axis])}, " "));
    std::vector<Text> evens;
    for (const double value : sweep.breakEvens(side))
        evens.push_back(roughValue(axes[0].variable, value));
    const Text even = evens.size() == 2
        ? TR("advice", "You win half the time at about %1, and again at %2.").with(evens[0], evens[1])
        : TR("advice", "You win half the time at about %1.").with(Text::join(evens, "; "));
    return {Text::join(
        {evens.empty() ? Text() : even,
            TR("advice", "Your best chance is %1, at %2.").with(winText(winAt(best, side)), Text::join(where, "; "))},
        " ")};
}

} // namespace

Advice adviceFrom(const Sweep& sweep, Side side)
{
    const std::vector<SweepAxis>& axes = sweep.request.axes;
    Advice advice{sweepFindings(sweep, side)};
    if (axes.size() == 1)
        advice.charts = sweepCharts(sweep, side);
    else
        advice.matrix = heatMap(sweep, side);
    Table& table = advice.table;
    table.title = TR("advice", "Sweep");
    for (const SweepAxis& axis : axes)
        table.columns.push_back(figureColumn(axis.variable.path, axis.variable.label()));
    table.columns.insert(table.columns.end(),
        {figureColumn("win", TR("advice", "Win")), figureColumn("interval", TR("advice", "95 % interval")),
            figureColumn("draw", TR("advice", "Draw")), figureColumn("lost", TR("advice", "You lose")),
            figureColumn("destroyed", TR("advice", "They lose"))});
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
                    amountText(point.lost[indexOf(opposite(side))].mean)});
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
    return advice;
}

} // namespace muster
