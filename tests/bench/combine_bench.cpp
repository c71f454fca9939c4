// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/bench/measure.h"
#include "tests/models/games/combine/support/oracle.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"

namespace muster::testing {
namespace {

void combineTrials(benchmark::State& state)
{
    const Plan plan = fullSquads();
    reportMedians(state, 5, [&]() -> std::map<std::string, double> {
        constexpr int runs = 40'000;
        constexpr int plainRuns = 4000;
        CombineOracle oracle(plan, {});
        const double plain = secondsFor([&] {
            for (int trial = 0; trial < plainRuns; ++trial)
                benchmark::DoNotOptimize(oracle.fight());
        }) / plainRuns;
        const double one = secondsFor([&] { oddsOf(plan, runs, 1); }) / runs;
        const double all = secondsFor([&] { oddsOf(plan, runs); }) / runs;
        return {{"trial_us", one * 1e6}, {"times_oracle", plain / one}, {"all_cores_speedup", one / all}};
    });
}

MUSTER_BENCHMARK(combineTrials);

} // namespace
} // namespace muster::testing
