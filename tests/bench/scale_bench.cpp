// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/report.h"
#include "models/document/commands.h"
#include "models/formats/import/merging.h"
#include "models/formats/import/preview.h"
#include "tests/bench/measure.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "widgets/report/paper.h"
#include "widgets/report/report_file.h"

#include <QCoreApplication>

#include <ctime>

using namespace Qt::StringLiterals;

// Each runs at two sizes, ten times apart, to show how the cost grows.

namespace muster::testing {
namespace {

/// Of this thread alone, so that neither the odds in the background nor a busy machine count.
double processorMilliseconds(const std::function<void()>& work)
{
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
    };
    const double start = now();
    work();
    QCoreApplication::processEvents();
    return now() - start;
}

void largeCatalogue(benchmark::State& state)
{
    QByteArray table = "Name;Min damage;Max damage;Firepower;Max Hits;Optimum range;Drop Off;Cost\n";
    for (std::int64_t index = 0; index < state.range(); ++index)
        table += "Gun " + QByteArray::number(static_cast<qlonglong>(index)) + ";10;20;12,5;3;7;5;1.200\n";
    reportMedians(state, 1, [&]() -> std::map<std::string, double> {
        Player player(fullSquads());
        player.settle();
        Document& document = player.view().document();
        ImportPreview preview;
        std::map<std::string, double> figures;
        figures["read_ms"] = processorMilliseconds([&] {
            const ImportRequest request{document.game(), player.collection().catalogue(document.game())};
            preview = previewOf(request, importFiles(request, std::array{ImportFile{"guns.csv", table}}));
        });
        figures["store_ms"] = processorMilliseconds([&] { applyImport(document, preview.findings.entries, {}); });
        figures["edit_ms"] = processorMilliseconds([&] { setSetting(document, "range", 3); });
        figures["select_ms"] = processorMilliseconds([&] { document.select({1, 0}); });
        player.view().focusCatalogue();
        figures["search_ms"] = processorMilliseconds([&] { player.type(u"7"_s); });
        return figures;
    });
}

void largeLibrary(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"library.sqlite"_s);
    Library filled(path);
    for (std::int64_t index = 0; index < state.range(); ++index)
        filled.add(Shelf::Plans, u"Raid %1"_s.arg(index), fullSquads(), {u"week %1"_s.arg(index % 52)});
    reportMedians(state, 5, [&]() -> std::map<std::string, double> {
        std::optional<Library> library;
        return {{"open_ms", 1000 * secondsFor([&] { library.emplace(path); })},
            {"search_ms", 1000 * secondsFor([&] { library->list(Shelf::Plans, u"raid 777 rifle"_s); })},
            {"match_all_ms", 1000 * secondsFor([&] { library->list(Shelf::Plans, u"week"_s); })}};
    });
}

/// A log of so many lines.
void longReport(benchmark::State& state)
{
    const Plan plan = squads("{'type': 'Recruit', 'count': 12, 'hp': 9000}",
        "{'type': 'Recruit', 'count': 12, 'hp': 9000}", "'range': 7, 'rounds': 1000");
    const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
    reportMedians(state, 3, [&]() -> std::map<std::string, double> {
        Report report;
        const double seconds = secondsFor([&] {
            report.blocks = {logTable(replay, static_cast<int>(state.range()))};
            renderReport(report, ReportFormat::Pdf, QPageSize(QPageSize::A4));
        });
        return {{"pdf_ms", seconds * 1000}, {"pages", Paper(report, QPageSize(QPageSize::A4)).pageCount()}};
    });
}

MUSTER_BENCHMARK(largeCatalogue)->Arg(5000)->Arg(50'000);
MUSTER_BENCHMARK(largeLibrary)->Arg(1000)->Arg(10'000);
MUSTER_BENCHMARK(longReport)->Arg(1200)->Arg(12'000);

} // namespace
} // namespace muster::testing
