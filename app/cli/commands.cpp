// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commands.h"

#include "app/cli/answers.h"
#include "app/cli/long_answer.h"
#include "models/analysis/scouting.h"
#include "models/analysis/tables.h"
#include "models/formats/output/report_text.h"
#include "models/formats/output/results.h"
#include "models/formats/output/table_text.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/game/games.h"
#include "models/game/views.h"

using namespace Qt::StringLiterals;

namespace muster {
namespace {

Odds oddsOf(const OpenedPlan& opened, const OddsRequest& request, Console& console)
{
    Odds odds = foresee(opened.plan, *opened.game, request);
    warnIfCutShort(odds, console);
    return odds;
}

void runOdds(const Arguments& arguments, Console& console)
{
    const OddsRequest request = requestOf(arguments);
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const Odds odds = oddsOf(opened, request, console);
    const std::vector<Assumption> assumptions = allAssumptions(opened.plan, *opened.game);
    const auto text = [&] {
        Report report{opened.plan.name, subtitleOf(opened.plan, opened.game->schema()),
            {verdictOf(opened.plan, odds), endingsTable(odds), readingsTable(odds, readingsOf(opened.plan, odds))}};
        if (!odds.scouting.leads.empty())
            report.blocks.emplace_back(scoutingTable(odds, opened.plan.viewpoint()));
        report.blocks.emplace_back(Heading{TR("report", "Assumptions")});
        for (const Assumption& assumption : assumptions)
            report.blocks.emplace_back(Paragraph{assumption.text, Paragraph::Style::Bullet});
        return plainTextOf(report);
    };
    answer(arguments, console, [&] { return oddsValue(opened.plan, odds, assumptions); }, oddsRecords, text);
}

void runTable(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    LongAnswer rows(arguments, console, "rows");
    const auto print = [&](const DamageTable& part) {
        rows.add([&] { return damageRecords(opened.plan, part); }, [&] { return tabulate(opened.plan, part); });
    };
    constexpr std::size_t rowsInPart = 2000;
    print(opened.game->views(opened.plan)->damageTable({{}, rowsInPart, print}));
    rows.finish();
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
    const std::shared_ptr<const Battle> battle = opened.game->prepare(opened.plan);
    LongAnswer events(arguments, console, "events", eventKeys(battle->cast()));
    const auto print = [&](const Replay& part) {
        events.add([&] { return eventRecords(part); }, [&] { return logTable(part, part.size()); });
    };
    const Replay replay(opened.plan, battle, arguments.seed(), trialOf(arguments), {}, print);
    print(replay);
    events.finish(replayFields(opened.plan, replay));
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
    console.print(writePlan(openExample(arguments.operands(1).front().toStdString()).plan));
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
        {u"weapons"_s, plan, QStringList{u"shooter"_s, u"target"_s, u"input"_s, u"stock"_s} + forms,
            TR("cli", "every weapon of the catalogue, for one shooter and target"), runWeapons},
        {u"fit"_s, plan, forms, TR("cli", "what each unit carries, against what it can"), runFit},
        {u"targets"_s, plan + u" [FILE…]"_s,
            QStringList{u"slots"_s, u"pick"_s, u"prey"_s, u"debris"_s, u"stock"_s, u"seed"_s, u"threads"_s, u"effort"_s}
                + forms,
            TR("cli", "one force against many enemies, and the raids to fly"), runTargets},
        {u"replay"_s, plan, QStringList{u"seed"_s, u"trial"_s} + forms, TR("cli", "one battle, event by event"),
            runReplay},
        {u"luck"_s, u"PLAN RESULT | REPORT"_s,
            QStringList{u"rounds"_s, u"side"_s, u"seed"_s, u"threads"_s, u"effort"_s, u"output"_s} + forms,
            TR("cli", "how lucky a real result was, and the plan that goes on from it"), runLuck},
        {u"report"_s, plan + u" -o FILE"_s,
            QStringList{
                u"output"_s, u"sheet"_s, u"sections"_s, u"brief"_s, u"log"_s, u"trial"_s, u"paper"_s, u"no-advice"_s}
                + sampling,
            TR("cli", "write a report as PDF, HTML, Markdown, BBCode or text"), runReport, true},
        {u"import"_s, u"FILE… --game GAME"_s,
            QStringList{
                u"game"_s, u"json"_s, u"kind"_s, u"column"_s, u"decimal"_s, u"skip-bad"_s, u"setting"_s, u"output"_s},
            TR("cli", "make a plan from tables, a game's own files, or folders of them"), runImport},
        {u"export"_s, u"PLAN | --game GAME"_s, QStringList{u"catalogue"_s, u"game"_s, u"output"_s, u"csv"_s},
            TR("cli", "print a plan's roster or entries, or a game's catalogue, as CSV"), runExport},
        {u"share"_s, plan, {}, TR("cli", "print a plan as a share code"), runShare},
        {u"update"_s, plan, QStringList{u"all"_s, u"output"_s} + forms,
            TR("cli", "print a plan with today's built-in figures"), runUpdate},
        {u"games"_s, {}, forms, TR("cli", "the games and their examples"), runGames},
        {u"example"_s, u"NAME"_s, {u"json"_s}, TR("cli", "print an example plan"), runExample},
        {u"library"_s, u"add PLAN… | list | export NAME"_s,
            QStringList{u"library"_s, u"profiles"_s, u"tag"_s, u"search"_s} + forms,
            TR("cli", "use the library of plans"), runLibrary}};
    std::ranges::copy(
        adviceCommands(), std::inserter(commands, std::ranges::find(commands, u"luck"_s, &Command::name)));
    return commands;
}

} // namespace muster
