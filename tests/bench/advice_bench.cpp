// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/ranking.h"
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
MUSTER_BENCHMARK(rankSquad);
MUSTER_BENCHMARK(previewItem);

} // namespace
} // namespace muster::testing
