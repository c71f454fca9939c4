// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/commands.h"

#include "app/advice_commands.h"
#include "app/import_command.h"
#include "models/analysis/report.h"
#include "models/analysis/tables.h"
#include "models/core/coerce.h"
#include "models/core/estimates.h"
#include "models/core/failure.h"
#include "models/core/names.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/plan_file.h"
#include "models/formats/report_text.h"
#include "models/formats/results.h"
#include "models/formats/table_text.h"
#include "models/formats/wording.h"
#include "models/games/games.h"
#include "models/items/commands.h"
#include "models/library/library.h"
#include "widgets/report/paper.h"
#include "widgets/report/report_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

Odds oddsOf(const OpenedPlan& opened, const OddsRequest& request, Console& console)
{
    Odds odds = computeOdds(opened.plan, *opened.game->prepare(opened.plan), request);
    if (odds.status == Odds::Status::BudgetSpent)
        console.warn(say(TR_N("cli", "This battle is large, so Muster stopped after %n run(s). Use --runs for more.")
                .count(odds.tally.runs())));
    return odds;
}

std::function<Value::List(const Value&)> listUnder(const char* key)
{
    return [key](const Value& value) { return value.at(key).list(); };
}

void runOdds(const Arguments& arguments, Console& console)
{
    const OddsRequest request = requestOf(arguments);
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const Odds odds = oddsOf(opened, request, console);
    const std::vector<Assumption> assumptions = allAssumptions(opened.plan, *opened.game);
    const auto text = [&] {
        Report report{opened.plan.name, subtitleOf(opened.plan, opened.game->schema()),
            {verdictOf(opened.plan, odds), endingsTable(odds), readingsTable(odds, readingsOf(opened.plan, odds)),
                Heading{TR("report", "Assumptions")}}};
        for (const Assumption& assumption : assumptions)
            report.blocks.emplace_back(Paragraph{assumption.text, true});
        return plainTextOf(report);
    };
    answer(arguments, console, [&] { return oddsValue(opened.plan, odds, assumptions); }, oddsRecords, text);
}

void runTable(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const DamageTable table = opened.game->views(opened.plan)->damageTable({});
    answer(
        arguments, console, [&] { return damageValue(opened.plan, table); }, listUnder("rows"),
        [&] { return alignedText(tabulate(opened.plan, table)); });
}

void runCurve(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const std::vector<Chart> charts = opened.game->views(opened.plan)->charts({});
    const auto text = [&] {
        Report report{opened.plan.name, opened.game->schema().name};
        for (const Chart& chart : charts) {
            report.blocks.emplace_back(Charts{{chart}});
            for (const Text& finding : chart.findings)
                report.blocks.emplace_back(Paragraph{finding});
        }
        return plainTextOf(report);
    };
    answer(arguments, console, [&] { return curvesValue(opened.plan, charts); }, curveRecords, text);
}

void runReplay(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const Replay replay(opened.plan, opened.game->prepare(opened.plan), arguments.seed(), trialOf(arguments));
    answer(
        arguments, console, [&] { return replayValue(opened.plan, replay); }, listUnder("events"),
        [&] { return alignedText(logTable(replay, replay.size())); });
}

void runReport(const Arguments& arguments, Console& console)
{
    if (!arguments.has("output"))
        arguments.refuse(TR("cli", "Say where the report goes, with -o FILE."));
    const ReportFormat format = reportFormatOf(arguments.text("output"));
    const bool letter = arguments.value(FieldSpec::choice("paper", {}, {{"a4"}, {"letter"}})).word() == "letter";
    const QPageSize size
        = arguments.has("paper") ? QPageSize(letter ? QPageSize::Letter : QPageSize::A4) : localPageSize();
    ReportOptions options{arguments.has("brief"), arguments.has("log") || arguments.has("trial"),
        arguments.has("trial") ? std::optional(trialOf(arguments)) : std::nullopt};
    const OddsRequest request = requestOf(arguments);
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    if (!arguments.has("no-advice"))
        options.study = studyOf(arguments, opened);
    writeFile(arguments.text("output"),
        renderReport(
            composeReport(opened.plan, *opened.game, oddsOf(opened, request, console), options), format, size));
}

void runGames(const Arguments& arguments, Console& console)
{
    arguments.operands(0);
    Value::List games;
    Value::List records;
    Table table{.columns
        = {{{}, TR("cli", "Game")}, {{}, TR("cli", "Name")}, {{}, TR("cli", "Example")}, {{}, TR("cli", "Title")}}};
    for (const Game* game : allGames()) {
        const Schema& schema = game->schema();
        std::vector<std::string> names;
        for (const Example& example : examplesOf(*game)) {
            table.rows.push_back({{names.empty() ? schema.id : std::string(), names.empty() ? schema.name : Text(),
                example.name, example.title}});
            records.emplace_back(
                fieldsOf({{"id", schema.id}, {"name", say(schema.name).toStdString()}, {"example", example.name}}));
            names.push_back(example.name);
        }
        games.emplace_back(
            fieldsOf({{"id", schema.id}, {"name", say(schema.name).toStdString()}, {"examples", listOf(names)}}));
    }
    answer(
        arguments, console, [&] { return fieldsOf({{"games", games}}); }, [&](const Value&) { return records; },
        [&] { return alignedText(table); });
}

void runExample(const Arguments& arguments, Console& console)
{
    console.out = writePlan(openExample(arguments.operands(1).front().toStdString()).plan);
}

void listLibrary(const Arguments& arguments, Console& console, const Library& library)
{
    Value::List plans;
    Table table{.columns
        = {{{}, TR("cli", "Name")}, {{}, TR("cli", "Game")}, {{}, TR("cli", "Tags")}, {{}, TR("cli", "Saved")}}};
    for (const LibraryItem& item : library.list(Shelf::Plans, arguments.text("search"))) {
        std::vector<std::string> tags;
        std::ranges::transform(item.tags, std::back_inserter(tags), &QString::toStdString);
        const std::string saved = item.saved.toStdString();
        plans.emplace_back(fieldsOf({{"name", item.name.toStdString()}, {"game", item.game.toStdString()},
            {"tags", listOf(tags)}, {"saved", saved}}));
        table.rows.push_back(
            {{item.name.toStdString(), item.game.toStdString(), Text::join({tags.begin(), tags.end()}), saved}});
    }
    answer(
        arguments, console, [&] { return fieldsOf({{"plans", plans}}); }, listUnder("plans"),
        [&] { return alignedText(table); });
}

void addToLibrary(const Arguments& arguments, Console& console, const QString& path)
{
    // Every plan is read before any is stored.
    std::vector<OpenedPlan> plans;
    for (const QString& location : arguments.operands(2, true).mid(1)) {
        plans.push_back(openPlan(location));
        warnAbout(plans.back(), plans.back().warnings, console);
    }
    Library library(path);
    Value::List added;
    std::vector<Text> remarks;
    for (const OpenedPlan& opened : plans) {
        const QString name = trimmed(opened.plan.name).empty() ? QFileInfo(toQt(opened.source)).completeBaseName()
                                                               : toQt(opened.plan.name);
        const QString earlier = library.add(Shelf::Plans, name, opened.plan, arguments.texts("tag"));
        added.emplace_back(fieldsOf(
            {{"name", name.toStdString()}, {"earlier", earlier.isEmpty() ? Value() : Value(earlier.toStdString())}}));
        remarks.push_back(keptRemark(name.toStdString(), earlier.toStdString()));
    }
    answer(
        arguments, console, [&] { return fieldsOf({{"added", added}}); }, listUnder("added"),
        [&] { return say(Text::join(remarks, "\n")) + u'\n'; });
}

void runLibrary(const Arguments& arguments, Console& console)
{
    const QString action = arguments.operands(1, true).front();
    const QString path = arguments.has("library") ? arguments.text("library") : Library::defaultPath();
    if (action == u"add") {
        addToLibrary(arguments, console, path);
    } else if (action == u"list") {
        arguments.operands(1);
        listLibrary(arguments, console, Library(path));
    } else if (action == u"export") {
        const QString name = arguments.operands(2).back();
        const Library library(path);
        const std::optional<LibraryItem> item = library.find(Shelf::Plans, name);
        if (!item) {
            std::vector<std::string> names;
            for (const LibraryItem& other : library.list(Shelf::Plans))
                names.push_back(other.name.toStdString());
            throw BadInput(TR("cli", "The library has no plan %1. %2 See muster library list.")
                    .with(cited(name.toStdString()), suggestion(name.toStdString(), names)));
        }
        console.out = library.content(item->id);
    } else {
        arguments.refuse(
            TR("cli", "The library cannot %1. Use add, list or export.").with(cited(action.toStdString())));
    }
}

} // namespace

std::vector<Command> allCommands()
{
    const QStringList forms{u"json"_s, u"csv"_s};
    const QStringList sampling{u"runs"_s, u"precision"_s, u"seed"_s, u"threads"_s};
    const QString plan = u"PLAN"_s;
    std::vector<Command> commands{{u"odds"_s, plan, sampling + forms, TR("cli", "who wins, and at what cost"), runOdds},
        {u"table"_s, plan, forms, TR("cli", "every weapon against every enemy"), runTable},
        {u"curve"_s, plan, forms, TR("cli", "the figures of the charts"), runCurve},
        {u"replay"_s, plan, QStringList{u"seed"_s, u"trial"_s} + forms, TR("cli", "one battle, event by event"),
            runReplay},
        {u"report"_s, plan + u" -o FILE"_s,
            QStringList{u"output"_s, u"brief"_s, u"log"_s, u"trial"_s, u"paper"_s, u"no-advice"_s} + sampling,
            TR("cli", "write a report as PDF, HTML or text"), runReport, true},
        {u"import"_s, u"FILE… --game GAME"_s,
            QStringList{
                u"game"_s, u"json"_s, u"kind"_s, u"column"_s, u"decimal"_s, u"skip-bad"_s, u"setting"_s, u"output"_s},
            TR("cli", "make a plan from tables, a game's own files, or folders of them"), runImport},
        {u"export"_s, u"PLAN | --game GAME"_s, QStringList{u"catalogue"_s, u"game"_s, u"output"_s, u"csv"_s},
            TR("cli", "print a plan's roster or entries, or a game's catalogue, as CSV"), runExport},
        {u"share"_s, plan, {}, TR("cli", "print a plan as a share code"), runShare},
        {u"games"_s, {}, forms, TR("cli", "the games and their examples"), runGames},
        {u"example"_s, u"NAME"_s, {u"json"_s}, TR("cli", "print an example plan"), runExample},
        {u"library"_s, u"add PLAN… | list | export NAME"_s, QStringList{u"library"_s, u"tag"_s, u"search"_s} + forms,
            TR("cli", "use the library of plans"), runLibrary}};
    std::ranges::copy(
        adviceCommands(), std::inserter(commands, std::ranges::find(commands, u"report"_s, &Command::name)));
    return commands;
}

} // namespace muster
