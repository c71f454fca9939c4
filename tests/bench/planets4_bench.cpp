// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/views.h"
#include "tests/bench/measure.h"
#include "tests/models/games/planets4/support/bases.h"
#include "tests/support/plans.h"

namespace muster::testing {
namespace {

/// The exact verdict and all 36 cells of the mode table, which together are to take under 200 ms at any size.
void planets4Verdict(benchmark::State& state)
{
    reportMedians(state, 5, []() -> std::map<std::string, double> {
        const auto verdictAndModes = [](const Plan& plan) {
            return 1e3 * secondsFor([&] {
                computeOdds(plan, *gameOf(plan).prepare(plan), {});
                gameOf(plan).views(plan)->briefing(0, {});
            });
        };
        const Plan plan = fullFight();
        return {{"verdict_ms", 1e3 * secondsFor([&] { computeOdds(plan, *gameOf(plan).prepare(plan), {}); })},
            {"with_modes_ms", verdictAndModes(plan)}, {"with_modes_50M_ms", verdictAndModes(fullFight({}, 50'000'000))},
            {"chart_ms", 1e3 * secondsFor([&] { gameOf(plan).views(plan)->charts({}); })}};
    });
}

MUSTER_BENCHMARK(planets4Verdict);

} // namespace
} // namespace muster::testing
