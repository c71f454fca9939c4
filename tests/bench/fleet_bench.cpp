// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/text/failure.h"
#include "tests/bench/measure.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/oracle.h"
#include "tests/support/plans.h"

#include <QProcess>
#include <QTemporaryDir>

#include <hwy/targets.h>

#include <thread>

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

constexpr int billion = 8;
constexpr int tenBillion = 9;
constexpr int tenBillionAllies = 10;

/// Sixteen fleets a side, no two with the same research. The planet keeps its defences.
Plan splitAmongAllies(Plan plan)
{
    constexpr int fleets = 16;
    for (const Group& whole : std::exchange(plan.groups, {})) {
        for (int ally = 0; ally < fleets; ++ally) {
            Group part{.name = whole.name + std::to_string(ally), .side = whole.side};
            part.fields.set("research.weapons", 6 + ally);
            part.fields.set("research.shielding", 6 + ally * 5 % fleets);
            part.fields.set("research.armour", 6 + ally * 11 % fleets);
            for (const Row& row : whole.units) {
                if (const bool flies = plan.entry(row.type).kind == "ship"; flies || ally == 0)
                    part.units.push_back({.type = row.type, .count = flies ? row.count / fleets : row.count});
            }
            plan.groups.push_back(part);
        }
    }
    return readPlan(writePlan(plan), "allies").plan;
}

Plan planOfSize(std::int64_t size)
{
    const Value::List scenarios = peerScenarios();
    if (size < std::ssize(scenarios))
        return scenarioPlan(scenarios[size]);
    const Plan plan = scenarioPlan(scenarios.back(), size == billion ? 100 : 1666);
    return size == tenBillionAllies ? splitAmongAllies(plan) : plan;
}

/// How many repeats of something that takes `once` fill about a second.
std::int64_t repeatsFor(double once)
{
    return std::max<std::int64_t>(1, static_cast<std::int64_t>(1 / once));
}

/// Whole trials, with loot, debris, repair and the tally, against the plain loop's six rounds alone.
void fleetTrials(benchmark::State& state)
{
    const Plan plan = planOfSize(state.range());
    const auto battle = battleOf(plan);
    const auto fight = [&](std::int64_t runs, int threads) {
        return secondsFor([&] { computeOdds(plan, *battle, {.runs = runs, .threads = threads}); })
            / static_cast<double>(runs);
    };
    // With fewer, two threads would mostly show which of them drew the longer trial.
    constexpr std::int64_t fewestRuns = 12;
    const std::int64_t runs = std::max(fewestRuns, repeatsFor(fight(repeatsFor(fight(1, 1) * 10), 1)));
    state.SetLabel(std::to_string(plan.fielded(Side::Attacker) + plan.fielded(Side::Defender)) + " units");
    reportMedians(state, 3, [&] {
        const double one = fight(runs, 1);
        std::map<std::string, double> figures{{"trial_us", one * 1e6}, {"two_cores_speedup", one / fight(2 * runs, 2)}};
        if (state.range() < billion) {
            FleetOracle oracle(battle->setup().lineup);
            const std::int64_t plainRuns = repeatsFor(one * 8);
            const double plain = secondsFor([&] {
                for (std::int64_t trial = 0; trial < plainRuns; ++trial)
                    benchmark::DoNotOptimize(oracle.fight());
            });
            figures["times_oracle"] = plain / static_cast<double>(plainRuns) / one;
        }
        return figures;
    });
}

/// The same as on a processor without AVX-512.
void fleetTrialsOnAvx2(benchmark::State& state)
{
    hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(HWY_AVX3 | HWY_AVX3_DL));
    fleetTrials(state);
    hwy::SetSupportedTargetsForTest(0);
}

/// The real program on two threads.
void fleetMemory(benchmark::State& state)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath(u"plan.muster"_s), writePlan(planOfSize(state.range())));
    reportMedians(state, 1, [&]() -> std::map<std::string, double> {
        QProcess program;
        program.start(QStringLiteral(MUSTER_PROGRAM),
            {u"odds"_s, folder.filePath(u"plan.muster"_s),
                state.range() == tenBillionAllies ? u"--runs=2"_s : u"--runs=4"_s, u"--threads=2"_s});
        double peak = 0;
        while (!program.waitForFinished(2))
            peak = std::max(peak, peakMegabytes(program.processId()));
        return {{"peak_MB", peak}, {"exit_code", program.exitCode()}};
    });
}

void fleetCancel(benchmark::State& state)
{
    const Plan plan = planOfSize(state.range());
    const auto battle = gameOf(plan).prepare(plan);
    double slowest = 0;
    int attempt = 0;
    reportMedians(state, 12, [&]() -> std::map<std::string, double> {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                computeOdds(plan, *battle, {.runs = 1000}, stop);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds((state.range() == tenBillion ? 70 : 700) * ++attempt));
        const double seconds = secondsFor([&] {
            worker.request_stop();
            worker.join();
        });
        slowest = std::max(slowest, seconds);
        return {{"median_ms", seconds * 1000}};
    });
    state.counters["slowest_ms"] = slowest * 1000;
}

MUSTER_BENCHMARK(fleetTrials)->DenseRange(0, billion);
MUSTER_BENCHMARK(fleetTrialsOnAvx2)->DenseRange(0, billion);
MUSTER_BENCHMARK(fleetMemory)->DenseRange(billion - 1, tenBillionAllies);
MUSTER_BENCHMARK(fleetCancel)->DenseRange(tenBillion, tenBillionAllies);

} // namespace
} // namespace muster::testing
