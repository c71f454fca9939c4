// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"
#include "models/analysis/summary.h"

#include <cmath>

namespace muster {
namespace {

Text gapText(const Estimate& gap, bool inPoints)
{
    return Text::join(
        {inPoints ? pointsText(gap.mean) : changeText(gap.mean), marginText(gap, inPoints ? 100 : 1)}, " ");
}

Text comparisonFinding(const Comparison& comparison, const Rival& first, const Rival& second, Side side)
{
    const Estimate& gap = comparison.winGaps[indexOf(side)];
    const Objective objective = comparison.objective(side);
    if (comparison.isExact() && gap.mean == 0)
        return byObjective(
            objective, TR("advice", "Both win exactly as often."), TR("advice", "Both succeed exactly as often."));
    if (gap.includesZero())
        return byObjective(objective, TR("advice", "Too close to call: the win chances differ by %1 points."),
            TR("advice", "Too close to call: the chances of success differ by %1 points."))
            .with(gapText(gap, true));
    const Text size = Text::join({fixed(std::abs(gap.mean) * 100, 1), marginText(gap, 100)}, " ");
    return byObjective(objective, TR("advice", "“%1” wins more often, by %2 points."),
        TR("advice", "“%1” succeeds more often, by %2 points."))
        .with(gap.mean > 0 ? second.name : first.name, size);
}

void addReadings(Table& table, const Comparison& comparison, const Rival& first, const Rival& second, Side side)
{
    const std::vector<Reading> before = readingsOf(first.plan, comparison.odds[0]);
    for (const Reading& reading : readingsOf(second.plan, comparison.odds[1])) {
        const auto match
            = std::ranges::find(before, reading.spec.key, [](const Reading& each) { return each.spec.key; });
        if (match == before.end() || reading.spec.key.starts_with("lost."))
            continue;
        const double from = match->valueOf(match->sample->mean());
        const double to = reading.valueOf(reading.sample->mean());
        if (from == 0 && to == 0)
            continue;
        const NumberFormat format = reading.spec.format;
        const bool isShare = format.style == NumberStyle::Chance || format.style == NumberStyle::Percent;
        const auto shown = [&](double value) {
            if (isShare)
                return percent(value, 1);
            return format.style == NumberStyle::Duration ? duration(value) : amountText(value);
        };
        table.rows.push_back({{reading.spec.side == opposite(side) ? TR("advice", "Enemy: %1").with(reading.spec.label)
                                                                   : reading.spec.label,
                                  shown(from), shown(to), isShare ? pointsText(to - from) : changeText(to - from)},
            reading.spec.side});
    }
}

} // namespace

Advice adviceFrom(const Comparison& comparison, const Rival& first, const Rival& second, Side side)
{
    const auto& [before, after] = comparison.odds;
    Advice advice{{comparisonFinding(comparison, first, second, side)}};
    Table& table = advice.table;
    table = {TR("advice", "Side by side"),
        {{"figure", TR("advice", "Figure")}, figureColumn("first", first.name), figureColumn("second", second.name),
            figureColumn("difference", TR("advice", "Difference"), TR("advice", "With half its 95 % interval"))}};
    const Objective objective = comparison.objective(side);
    if (objective != Objective::Win)
        table.rows.push_back({{objectiveLabel(objective), chanceText(before, before.tally.successes(side)),
            chanceText(after, after.tally.successes(side)), gapText(comparison.winGaps[indexOf(side)], true)}});
    // Trials are paired only for what a side is out to do.
    const auto addOutcome = [&](Text label, Outcome outcome, std::optional<Side> winner) {
        table.rows.push_back({{std::move(label), chanceText(before, before.tally.count(outcome)),
            chanceText(after, after.tally.count(outcome)),
            winner && comparison.objective(*winner) == Objective::Win
                ? gapText(comparison.winGaps[indexOf(*winner)], true)
                : pointsText(after.chance(outcome).p - before.chance(outcome).p)}});
    };
    addOutcome(TR("advice", "Win"), winFor(side), side);
    addOutcome(TR("advice", "Draw"), Outcome::Draw, {});
    addOutcome(TR("advice", "Loss"), winFor(opposite(side)), opposite(side));
    table.rows.front().strong = true;
    for (const Side each : {side, opposite(side)}) {
        const int index = indexOf(each);
        table.rows.push_back({{each == side ? TR("advice", "You lose") : TR("advice", "They lose"),
                                  amountText(before.tally.lost(each).mean()), amountText(after.tally.lost(each).mean()),
                                  gapText(comparison.lossGaps[index], false)},
            each});
        const double from = comparison.costs[0][index];
        const double to = comparison.costs[1][index];
        if (from > 0 || to > 0)
            table.rows.push_back({{each == side ? TR("advice", "Your force costs") : TR("advice", "Their force costs"),
                                      amountText(from), amountText(to), changeText(to - from)},
                each});
    }
    addReadings(table, comparison, first, second, side);
    advice.notes = {comparison.isExact() ? TR("advice", "The chances are exact.")
                                         : TR_N("advice", "Both fought the same %n battle(s), with the same luck.")
                                               .count(std::max(before.tally.runs(), after.tally.runs())),
        objectiveNote(objective)};
    return advice;
}

std::vector<Chart> overlaid(const std::vector<Chart>& first, std::vector<Chart> second, const Text& firstName)
{
    // Each plan gets half of the lines that a chart can draw.
    constexpr std::size_t mostLines = 4;
    const auto linesOf = [](const Chart& chart) {
        std::vector<Series> lines;
        for (const int index : chart.chosenSeries())
            lines.push_back({chart.series[index].label, chart.series[index].side, chart.series[index].points});
        return lines;
    };
    const auto sameLine = [](const Series& one) {
        return [&one](const Series& other) {
            return one.side == other.side && std::ranges::equal(one.points, other.points, [](Point a, Point b) {
                return a.x == b.x && a.y == b.y;
            });
        };
    };
    std::vector<Chart> charts;
    for (Chart& chart : second) {
        const auto match = std::ranges::find(first, chart.id, &Chart::id);
        if (match == first.end() || chart.style != Chart::Style::Lines)
            continue;
        std::vector<Series> lines = linesOf(chart);
        std::vector<Series> earlier = linesOf(*match);
        // Lines that the change has moved come first, and one that it has not is drawn once.
        std::ranges::stable_partition(
            lines, [&](const Series& line) { return std::ranges::none_of(earlier, sameLine(line)); });
        std::erase_if(earlier, [&](const Series& line) { return std::ranges::any_of(lines, sameLine(line)); });
        lines.resize(std::min(lines.size(), mostLines));
        earlier.resize(std::min(earlier.size(), mostLines));
        for (Series& line : earlier)
            lines.push_back({Text::join({firstName, line.label}, ": "), std::nullopt, std::move(line.points)});
        charts.push_back({.id = chart.id,
            .title = std::move(chart.title),
            .x = chart.x,
            .y = chart.y,
            .series = std::move(lines),
            .cursor = chart.cursor});
    }
    return charts;
}

Text previewText(const Comparison& comparison, const Schema& schema, Side side)
{
    const int index = indexOf(side);
    const Estimate& gap = comparison.winGaps[index];
    const double cost
        = comparison.costs[1][0] + comparison.costs[1][1] - comparison.costs[0][0] - comparison.costs[0][1];
    const Text label = objectiveLabel(comparison.objective(side));
    const Text win = gap.includesZero() ? TR("advice", "%1: no clear change").with(label)
                                        : TR("advice", "%1 %2 points").with(label, gapText(gap, true));
    const Estimate& losses = comparison.lossGaps[index];
    return Text::join(
        {win,
            losses.includesZero() ? Text()
                                  : TR("advice", "your losses %1").with(changeText(roundedTo(losses.mean, 2, false))),
            cost == 0 ? Text() : Text::join({schema.words.cost, changeText(cost)}, " ")},
        " · ");
}

} // namespace muster
