// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/text/failure.h"
#include "tests/bench/measure.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/plans.h"

#include <ctime>

namespace muster::testing {
namespace {

using Readings = std::map<std::string, double>;

double processorSecondsFor(const std::function<void()>& work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// From the plan to the first answer that the window would show.
double secondsToFirstVerdict(const Plan& plan)
{
    return processorSecondsFor([&] {
        std::stop_source stop;
        try {
            computeOdds(plan, *gameOf(plan).prepare(plan), {.threads = 1}, stop.get_token(),
                [&](const Odds&) { stop.request_stop(); });
        } catch (const Cancelled&) {
            benchmark::DoNotOptimize(stop);
        }
    });
}

/// Ships that close and fire for as long as they are let, since they cannot be destroyed.
Plan endlessFight(int shipsASide, int seconds)
{
    const std::string row = captain("close",
        "'damf': 32000, 'phaser': 19, 'shield': 19, 'leastShot': 1, 'torpedoes': 999, 'decoys': 999, 'fluxPods': 99, 'count': "
            + std::to_string(shipsASide));
    return spacePlan(geNext, {row}, {row}, "'PDAMMAX': 100, 'TDAMMAX': 1, 'timeLimit': " + std::to_string(seconds));
}

/// A duel is to give its first verdict within 100 ms, and 10,000 trials within 2 s on one core.
void empireDuel(benchmark::State& state)
{
    const Plan cybertron = openExample("empire-cybertron").plan;
    const Plan players = openExample("empire-ambush").plan;
    const Plan match = openExample("empire-match").plan;
    const Plan stalemate = endlessFight(1, 900);
    reportMedians(state, 5, [&]() -> Readings {
        const auto tenThousand = [](const Plan& plan) { return processorSecondsFor([&] { oddsOf(plan, 10'000, 1); }); };
        return {{"first_verdict_ms", 1e3 * secondsToFirstVerdict(cybertron)},
            {"cybertron_10000_s", tenThousand(cybertron)}, {"players_10000_s", tenThousand(players)},
            {"stalemate_10000_s", tenThousand(stalemate)}, {"match_10000_s", tenThousand(match)}};
    });
}

/// Nanoseconds for one simulated second, which are to stay level with the time and grow no faster than the pairs.
void empireScaling(benchmark::State& state)
{
    reportMedians(state, 3, []() -> Readings {
        Readings readings;
        for (const auto& [ships, seconds] : {std::pair(2, 300), {2, 900}, {2, 3600}, {4, 300}, {16, 300}, {64, 300}}) {
            const Plan plan = endlessFight(ships / 2, seconds);
            std::optional<Odds> odds;
            const double taken
                = 1e9 * processorSecondsFor([&] { odds = oddsOf(plan, 2'000'000 / ships / seconds, 1); });
            const std::string name = std::to_string(ships) + "_ships_" + std::to_string(seconds) + "s";
            readings[name + "_ns"] = taken / (static_cast<double>(odds->tally.runs()) * odds->tally.rounds().mean());
            readings[name + "_ns_per_work"] = taken / static_cast<double>(odds->tally.work());
        }
        return readings;
    });
}

MUSTER_BENCHMARK(empireDuel);
MUSTER_BENCHMARK(empireScaling);

} // namespace
} // namespace muster::testing
