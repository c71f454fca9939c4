// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/targets/missions.h"
#include "models/formats/import/merging.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/opponents.h"
#include "tests/bench/measure.h"
#include "tests/bench/watch.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"

#include <QTableView>
#include <QTest>

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

/// Thirty scans against one hangar.
Plan evening()
{
    const Game& game = gameNamed("ogame");
    Plan plan = emptyPlan(game, "Us", "Them");
    for (const QString& name : {u"own-fleet.json"_s, u"thirty-scans.txt"_s})
        mergeImports(plan, game, importsOf(ogameCase(name)));
    complete(plan, game, builtInCatalogue(game));
    return plan;
}

/// The argument is the number of slots.
void raidingEvening(benchmark::State& state)
{
    const Plan plan = evening();
    const Game& game = gameOf(plan);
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

/// The window while it rates a thousand scans: the longest that it is held in updating the table, and by a choice.
void thousandTargets(benchmark::State& state)
{
    Plan plan = evening();
    std::vector<Opponent> all;
    while (all.size() < 1000)
        addOpponent(all, plan.opponents.all()[all.size() % plan.opponents.all().size()]);
    plan.opponents = all;
    Player player(plan);
    Watch watch;
    const auto pause
        = [&](int milliseconds) { watch.until([end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); }); };
    player.view().showTargets(1, {});
    QTest::qWait(500);
    int row = 0;
    reportMedians(state, 5, [&]() -> std::map<std::string, double> {
        watch = {};
        pause(1000);
        const double updating = watch.longestMs();
        auto& table = player.find<QTableView>("targets");
        watch = {};
        watch.run([&] { table.setCurrentIndex(table.model()->index(++row, 0)); });
        pause(300);
        return {{"update_hold_ms", updating}, {"choice_hold_ms", watch.longestMs()}};
    });
}

MUSTER_BENCHMARK(thousandTargets);
MUSTER_BENCHMARK(raidingEvening)->Arg(5)->Arg(15);

} // namespace

} // namespace muster::testing
