// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/missions.h"
#include "models/formats/import/merging.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/bench/measure.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

/// Thirty scans against one hangar. The argument is the number of slots.
void raidingEvening(benchmark::State& state)
{
    const Game& game = gameNamed("ogame");
    Plan plan = emptyPlan(game, "Us", "Them");
    for (const QString& name : {u"own-fleet.json"_s, u"thirty-scans.txt"_s})
        mergeImports(plan, game, importsOf(ogameCase(name)));
    complete(plan, game, builtInCatalogue(game));
    const Advisor advisor{&game, std::make_shared<Catalogue>(builtInCatalogue(game))};
    const auto profitAt = [&](const Advisor& with, const TargetList* rated) {
        double profit = 0;
        for (const Mission& mission : fillSlots(with, plan, static_cast<int>(state.range()), rated).list)
            profit += mission.profit;
        return profit;
    };
    Advisor patient = advisor;
    patient.effort = 10;
    const double longer = profitAt(patient, nullptr);
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        TargetList targets = listTargets(advisor, plan, true);
        double profit = 0;
        const double ranking = secondsFor([&] { rateTargets(advisor, targets); });
        const double filling = secondsFor([&] { profit = profitAt(advisor, &targets); });
        return {{"rank_ms", 1000 * ranking}, {"fill_ms", 1000 * filling}, {"of_longer_search", profit / longer}};
    });
}

MUSTER_BENCHMARK(raidingEvening)->Arg(5)->Arg(15);

} // namespace

} // namespace muster::testing
