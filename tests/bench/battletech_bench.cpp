// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/import/preview.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/battletech/rules/lanes.h"
#include "models/text/failure.h"
#include "tests/bench/measure.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"

#include <QScopedValueRollback>
#include <QTemporaryDir>

#include <ctime>

namespace muster::testing {
namespace {

/// By the processor's clock, so that other work on the machine counts for little.
double processorMs(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The example of each rule set, or the night ambush with every row six times over.
Plan lancesFor(std::int64_t argument)
{
    Plan plan = openExample(
        std::array{"battletech-spotter", "battletech-doubleblind", "battletech-ambush", "battletech-ambush"}[argument])
                    .plan;
    for (Group& group : plan.groups) {
        const std::vector<Row> rows = group.units;
        for (int copy = 1; argument == 3 && copy < 6; ++copy)
            group.units.insert(group.units.end(), rows.begin(), rows.end());
    }
    return plan;
}

void battletechLances(benchmark::State& state)
{
    const Plan plan = lancesFor(state.range());
    const Game& game = gameOf(plan);
    reportMedians(state, 5, [&]() -> std::map<std::string, double> {
        const std::int64_t runs = state.range() == 3 ? 100 : 5000;
        std::int64_t work = 0;
        const double trials = processorMs([&] { work = oddsOf(plan, runs, 1).tally.work(); });
        const double narrow = processorMs([&] {
            const QScopedValueRollback width(battletech::usesWideLanes, false);
            oddsOf(plan, runs, 1);
        });
        const double first = processorMs([&] {
            std::stop_source stop;
            try {
                computeOdds(plan, *game.prepare(plan), {.threads = 1}, stop.get_token(),
                    [&](const Odds&) { stop.request_stop(); });
            } catch (const Cancelled&) {
                benchmark::DoNotOptimize(stop);
            }
        });
        return {{"curves_ms", processorMs([&] { benchmark::DoNotOptimize(game.views(plan)->charts({})); })},
            {"first_verdict_ms", first}, {"5000_trials_ms", trials * 5000 / static_cast<double>(runs)},
            {"without_avx2", narrow / trials}, {"ns_per_work", trials * 1e6 / static_cast<double>(work)}};
    });
}

void battletechImport(benchmark::State& state)
{
    const QTemporaryDir folder;
    double megabytes = 0;
    for (const ImportFile& file : modPack(10'000)) {
        QFile out(folder.filePath(toQt(file.name)));
        if (out.open(QIODevice::WriteOnly))
            megabytes += static_cast<double>(out.write(file.bytes)) / 1e6;
    }
    const Game& game = gameOf(lancesFor(0));
    const ImportRequest request{game, builtInCatalogue(game)};
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        std::size_t entries = 0;
        const double time = processorMs(
            [&] { entries = previewOf(request, importPaths(request, {folder.path()})).findings.entries.size(); });
        return {{"10000_files_ms", time}, {"entries", entries}, {"megabytes", megabytes}};
    });
}

MUSTER_BENCHMARK(battletechLances)->DenseRange(0, 3);
MUSTER_BENCHMARK(battletechImport);

} // namespace

} // namespace muster::testing
