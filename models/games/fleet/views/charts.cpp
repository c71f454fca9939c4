// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/executor.h"
#include "models/games/fleet/fight/state.h"
#include "models/games/fleet/views/views.h"

#include <numeric>

namespace muster::fleet {
namespace {

/// The units of each stack after each round, round 0 being the start.
using History = std::array<Amounts, mostRounds + 1>;

std::vector<History> sampleHistories(const Setup& setup, const ChartRequest& request)
{
    constexpr std::int64_t mostTrials = 1000;
    constexpr std::int64_t mostWork = 40'000'000;
    // One worker takes the trials in order, so it can leave out those of the last wave that are past the budget.
    Executor executor(request.stop, 1);
    State state(setup);
    std::vector<History> histories;
    std::int64_t work = 0;
    const auto fight = [&](const Trial& trial) -> std::int64_t {
        if (work >= mostWork)
            return 0;
        state.start(trial.dice);
        for (Amounts& alive : histories.emplace_back()) {
            alive.assign(state.engine.alive().begin(), state.engine.alive().end());
            if (!state.isOver())
                state.fightRound(executor.stop());
        }
        // What falls before round 1, as to missiles, is lost too.
        histories.back().front() = setup.lineup.counts;
        work += state.engine.work();
        return state.engine.work();
    };
    executor.runInWaves(
        {.seed = request.seed, .end = 1}, mostWork, fight, [](Progress done) { return mostTrials - done.trials; });
    return histories;
}

/// `weights` are what one unit of each stack counts for.
Series seriesOf(const std::vector<History>& histories, Text label, Side side, const std::vector<double>& weights)
{
    Series series{std::move(label), side};
    for (int round = 0; round <= mostRounds; ++round) {
        std::vector<double> values;
        for (const History& history : histories)
            values.push_back(std::inner_product(weights.begin(), weights.end(), history[round].begin(), 0.0,
                std::plus(), [](double weight, std::int64_t units) { return weight * static_cast<double>(units); }));
        std::ranges::sort(values);
        const std::size_t tail = values.size() / 20;
        const auto x = static_cast<double>(round);
        series.points.push_back({x, std::reduce(values.begin(), values.end()) / static_cast<double>(values.size())});
        series.low.push_back({x, values[tail]});
        series.high.push_back({x, values[values.size() - 1 - tail]});
    }
    return series;
}

} // namespace

std::vector<Chart> chartsOf(const Setup& setup, const ChartRequest& request)
{
    const Lineup& lineup = setup.lineup;
    const std::vector<History> histories = sampleHistories(setup, request);
    const auto trials = std::ssize(histories);
    const Text method = trials >= 20
        ? TR_N("fleet", "Lines are the means of %n battle(s); nine in ten of them stay within the bands.").count(trials)
        : TR_N("fleet", "Lines are the means of %n battle(s); the bands hold them all.").count(trials);
    const auto chart = [&](const char* id, Text title, Axis y) {
        return Chart{
            .id = id, .title = std::move(title), .x = {TR("fleet", "After round")}, .y = std::move(y), .note = method};
    };
    Chart worth = chart("worth", TR("fleet", "Worth"), {TR("fleet", "Cost of the units left"), {NumberStyle::Short}});
    Chart units = chart("units", TR("fleet", "Units"), {TR("fleet", "Units left"), {NumberStyle::Short}});
    Chart rows = chart("rows", TR("fleet", "By type"), {TR("fleet", "Share left"), {NumberStyle::Percent, 1}});
    rows.facets = {{TR("fleet", "Types")}};

    for (const Side side : bothSides) {
        std::vector<double> ones(lineup.size());
        std::vector<double> costs(lineup.size());
        std::vector<double> totals;
        for (int stack = lineup.first(side); stack < lineup.end(side); ++stack) {
            ones[stack] = 1;
            costs[stack] = static_cast<double>(setup.ofStack(stack).worth());
            totals.push_back(costs[stack] * static_cast<double>(lineup.counts[stack]));
        }
        worth.series.push_back(seriesOf(histories, sideName(side), side, costs));
        units.series.push_back(seriesOf(histories, sideName(side), side, ones));
        const std::vector<Point>& left = worth.series.back().points;
        if (left.front().y > 0) {
            const Text frame = side == Side::Attacker ? TR("fleet", "The attackers keep %1 of their worth.")
                                                      : TR("fleet", "The defenders keep %1 of their worth.");
            worth.findings.push_back(Text(frame).with(percent(left.back().y / left.front().y, 1)));
        }

        // At first, the few costliest rows of each side.
        constexpr int fewPerSide = 4;
        for (int stack = lineup.first(side); stack < lineup.end(side); ++stack) {
            std::vector<double> alone(lineup.size());
            alone[stack] = 1 / static_cast<double>(lineup.counts[stack]);
            Series series = seriesOf(histories, setup.ofStack(stack).label, side, alone);
            series.facets = {stack};
            series.quantity = "shareLeft";
            series.row = setup.ofStack(stack).ref;
            const double own = totals[stack - lineup.first(side)];
            rows.facets[0].options.push_back({series.label, side,
                std::ranges::count_if(totals, [own](double other) { return other > own; }) < fewPerSide});
            rows.series.push_back(std::move(series));
        }
    }
    return {worth, units, rows};
}

} // namespace muster::fleet
