// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "tests/bench/watch.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "widgets/replay/replay_tab.h"
#include "widgets/report/pages_view.h"

#include <QtWidgets>

using namespace Qt::StringLiterals;

namespace muster::testing {
namespace {

/// The argument is the tab in sight.
void editToVerdict(benchmark::State& state)
{
    Player player(fullSquads());
    player.view().results().setCurrentIndex(static_cast<int>(state.range()));
    player.settle();
    const Forecast& forecast = player.view().forecast();
    Watch watch;
    int edits = 0;
    reportMedians(state, 7, [&]() -> std::map<std::string, double> {
        const double first = secondsFor([&] {
            watch.run([&] { setSetting(player.view().document(), "range", 5 + edits++ % 4); });
            watch.until([&] { return forecast.isCurrent(); });
        });
        const double rest = secondsFor([&] { watch.until([&] { return forecast.isSettled(); }); });
        return {{"first_ms", first * 1000}, {"settled_ms", (first + rest) * 1000},
            {"points", forecast.answer()->odds.precision() * 100}};
    });
    state.counters["longest_hold_ms"] = watch.longestMs();
}

void everydayActions(benchmark::State& state)
{
    Player player;
    player.settle();
    Document& document = player.view().document();
    const auto held = [&](const std::function<void()>& action) {
        Watch watch;
        watch.run(action);
        const QDeadlineTimer pause(400);
        watch.until([&] { return pause.hasExpired(); });
        return watch.longestMs();
    };
    int turn = 0;
    reportMedians(state, 3, [&] {
        std::map<std::string, double> holds{{"select_ms", held([&] { document.select({++turn % 2, 1}); })},
            {"add_unit_ms", held([&] { addEntry(document, "Sniper", {0}); })}};
        for (int tab = player.view().results().count() - 1; tab >= 0; --tab)
            holds["switch_tab_ms"]
                = std::max(holds["switch_tab_ms"], held([&] { player.view().results().setCurrentIndex(tab); }));
        player.settle();
        holds["report_ms"] = held([&] { player.view().openReport(); });
        delete QApplication::activeModalWidget();
        return holds;
    });
}

/// From Ctrl+P to the first page and to the whole report. The argument picks the example.
void reportPreview(benchmark::State& state)
{
    const std::array examples{u"combine-ambush"_s, u"ogame-allies"_s, u"battletech-ambush"_s};
    Player player({u"example:"_s + examples.at(state.range())});
    player.settle();
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Watch watch;
        const double first = secondsFor([&] {
            watch.run([&] { player.view().openReport(); });
            watch.until([&] { return player.window().findChild<PagesView*>()->paper() != nullptr; });
        });
        const double rest = secondsFor([&] { watch.until([&] { return player.find("savePdf").isEnabled(); }); });
        delete QApplication::activeModalWidget();
        return {{"first_page_ms", first * 1000}, {"whole_ms", (first + rest) * 1000},
            {"longest_hold_ms", watch.longestMs()}};
    });
}

/// The real program, timed until its window has been painted.
void startUp(benchmark::State& state)
{
    reportMedians(state, 5, []() -> std::map<std::string, double> {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_LOGGING_RULES"_s, u"qt.widgets.painting=true"_s);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.setReadChannel(QProcess::StandardError);
        const double seconds = secondsFor([&] {
            program.start(QStringLiteral(MUSTER_PROGRAM), QStringList());
            while (program.waitForReadyRead() && !program.readAll().contains("Flushing"))
                continue;
        });
        program.waitForFinished(1500);
        const double memory = peakMegabytes(program.processId());
        program.kill();
        program.waitForFinished();
        return {{"window_ms", seconds * 1000}, {"peak_MB", memory}};
    });
}

void millionEventLog(benchmark::State& state)
{
    const std::string horde = "{'type': 'Veteran', 'count': 130, 'hp': 1000000}";
    Player player(squads(horde, horde, "'range': 7, 'rounds': 1000"));
    player.view().forecast().stop();
    auto& tab = *player.view().findChild<ReplayTab*>();
    player.view().results().setCurrentWidget(&tab);
    auto& log = player.find<QTreeView>("log");
    std::int64_t trial = 0;
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Watch watch;
        const double open = secondsFor([&] {
            watch.run([&] { tab.showTrial(++trial); });
            watch.until([&] { return tab.replay() && tab.replay()->trial() == trial; });
        });
        constexpr int jumps = 20;
        for (int jump = 0; jump < jumps; ++jump) {
            watch.run([&] { player.find<QSlider>().setValue(tab.replay()->size() / jumps * (jump * 7 % jumps)); });
            watch.run([&] { log.verticalScrollBar()->setValue(log.verticalScrollBar()->maximum() * jump / jumps); });
            watch.until([] { return true; });
        }
        return {{"events", tab.replay()->size()}, {"open_ms", open * 1000}, {"longest_hold_ms", watch.longestMs()}};
    });
}

MUSTER_BENCHMARK(editToVerdict)->DenseRange(0, 3);
MUSTER_BENCHMARK(everydayActions);
MUSTER_BENCHMARK(reportPreview)->DenseRange(0, 2);
MUSTER_BENCHMARK(startUp);
MUSTER_BENCHMARK(millionEventLog);

} // namespace
} // namespace muster::testing
