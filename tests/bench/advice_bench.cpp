// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/ranking.h"
#include "models/analysis/advice/sweep/sweep.h"
#include "tests/bench/measure.h"
#include "tests/gui/support/player.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "widgets/advice/preview_line.h"

#include <QTest>

namespace muster::testing {
namespace {

/// The dearest answer of five seeds, against fighting every mix 4,096 times, which is the most that the search gives
/// one.
void solverAgainstExhaustion(benchmark::State& state)
{
    const Puzzle puzzle = smallPuzzles()[state.range()];
    const Exhaustion all = solveExhaustively(puzzle, 4096);
    state.SetLabel(puzzle.name);
    std::uint64_t seed = 0;
    double dearest = 0;
    reportMedians(state, 5, [&]() -> std::map<std::string, double> {
        const Solution solution = solve(advisorOf(puzzle.plan, ++seed), puzzle.plan, puzzle.request);
        dearest = std::max(dearest, solution.options.at(0).cost);
        return {{"times_fewer_trials", static_cast<double>(all.trials) / static_cast<double>(solution.trials)}};
    });
    state.counters["mixes"] = static_cast<double>(all.mixes);
    state.counters["percent_dearer"] = 100 * (dearest / all.cheapest - 1);
}

void solveFleet(benchmark::State& state)
{
    const Plan plan = ogamePlan(
        {}, {{204, 2000}, {206, 400}, {207, 100}, {401, 5000}, {402, 2000}, {403, 350}, {404, 100}, {406, 50}});
    const SolveRequest request{0.9, {{"Light Fighter"}, {"Cruiser"}, {"Battleship"}, {"Bomber"}, {"Destroyer"}}};
    std::uint64_t seed = 0;
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Solution solution;
        const double seconds = secondsFor([&] { solution = solve(advisorOf(plan, ++seed), plan, request); });
        return {{"seconds", seconds}, {"cost", solution.options.at(0).cost}, {"trials", solution.trials}};
    });
}

/// The case of 200,000 units with every count multiplied, on one thread. A force for 1.57 bn times as much is known.
void solveLargeFleet(benchmark::State& state)
{
    Plan plan = openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/advice/fleet-200k.muster")).plan;
    for (const RowRef ref : plan.rows())
        plan.row(ref).count *= plan.row(ref).count > 1 ? state.range() : 1;
    Advisor advisor = advisorOf(plan, 0);
    advisor.threads = 1;
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        ++advisor.seed;
        Solution solution;
        const double seconds = secondsFor([&] { solution = solve(advisor, plan, {}); });
        return {{"seconds", seconds},
            {"percent_dearer",
                100 * (solution.options.at(0).cost / (1.57e9 * static_cast<double>(state.range())) - 1)}};
    });
}

/// The ambush with so many copies of each party, on one thread.
void solveParties(benchmark::State& state)
{
    Plan plan = openExample("combine-ambush").plan;
    for (Group group : std::exchange(plan.groups, {})) {
        group.id.clear();
        for (Row& row : group.units)
            row.id.clear();
        plan.groups.insert(plan.groups.end(), state.range(), group);
    }
    Advisor advisor = advisorOf(plan);
    advisor.threads = 1;
    plan = advisor.completed(plan);
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        return {{"seconds", secondsFor([&] { solve(advisor, plan, {}); })}};
    });
}

/// What `sweep` and `advise` do with their defaults, on one thread.
void adviseExample(benchmark::State& state)
{
    const char* name = std::array{"combine-ambush", "combine-droids", "combine-rancor", "ogame-raid", "ogame-allies",
        "colony-race"}[state.range()];
    state.SetLabel(name);
    const Plan plan = openExample(name).plan;
    Advisor advisor = advisorOf(plan);
    advisor.threads = 1;
    const Variable variable = usualVariable(plan, *advisor.game, advisor.side);
    const std::pair span = usualSpan(variable);
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        return {{"sweep_s",
                    secondsFor([&] { sweep(advisor, plan, {{axisOf(variable, span.first, span.second, 21, 101)}}); })},
            {"by_gain_s", secondsFor([&] { rankByGain(advisor, plan); })},
            {"both_orders_s", secondsFor([&] { rankChanges(advisor, plan); })}};
    });
}

/// Each of the twelve is a row of its own, so that there are hundreds of changes.
void rankSquad(benchmark::State& state)
{
    Plan plan = fullSquads();
    std::vector<Row>& rows = plan.groups[0].units;
    for (Row row : std::exchange(rows, {})) {
        const std::int64_t count = std::exchange(row.count, 1);
        rows.insert(rows.end(), count, row);
    }
    const Advisor advisor = advisorOf(plan);
    plan = advisor.completed(plan);
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Ranking ranking;
        const double seconds = secondsFor([&] { ranking = rankChanges(advisor, plan); });
        return {{"seconds", seconds}, {"changes", ranking.tried}};
    });
}

/// From asking until the line under the catalogue has its first words.
void previewItem(benchmark::State& state)
{
    Player player(fullSquads());
    player.settle();
    auto& line = player.find<PreviewLine>("preview");
    reportMedians(state, 9, [&]() -> std::map<std::string, double> {
        const double seconds = secondsFor([&] {
            line.preview("A280");
            while (line.text().isEmpty())
                QTest::qWait(1);
        });
        return {{"first_ms", seconds * 1000}};
    });
}

MUSTER_BENCHMARK(solverAgainstExhaustion)->DenseRange(0, 3);
MUSTER_BENCHMARK(solveFleet);
MUSTER_BENCHMARK(solveLargeFleet)->Arg(1)->Arg(50)->Arg(5000);
MUSTER_BENCHMARK(solveParties)->Arg(1)->Arg(10);
MUSTER_BENCHMARK(adviseExample)->DenseRange(0, 5);
MUSTER_BENCHMARK(rankSquad);
MUSTER_BENCHMARK(previewItem);

} // namespace
} // namespace muster::testing
