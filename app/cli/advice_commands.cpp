// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "app/cli/means_options.h"
#include "models/analysis/tables.h"
#include "models/formats/output/advice_results.h"
#include "models/formats/output/report_text.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "models/plan/conform.h"
#include "models/plan/lookup.h"
#include "models/text/names.h"

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// `key` names the list in the JSON that CSV has a line for; with none, the whole is one line.
void advise(const Arguments& arguments, Console& console, OpenedPlan opened, Side side, const Value& json,
    const char* key, Advice advice)
{
    const auto records
        = [key](const Value& value) { return flatRecords(key ? value.at(key).list() : Value::List{value}); };
    const auto text = [&] {
        opened.plan.settings.set("viewpoint", keyOf(side));
        Report report{opened.plan.name, subtitleOf(opened.plan, opened.game->schema())};
        advice.charts.clear();
        addAdvice(report, advice);
        return plainTextOf(report);
    };
    answer(arguments, console, [&] { return json; }, records, text);
}

void runCompare(const Arguments& arguments, Console& console)
{
    const QStringList locations = arguments.operands(2);
    const OpenedPlan first = planToFight(locations[0], console);
    const OpenedPlan second = planToFight(locations[1], console);
    const Advisor advisor = advisorOf(arguments, first);
    ComparisonRequest request{.secondGame = second.game, .objective = objectiveOf(first.plan, advisor.side)};
    request.precision = arguments.value(FieldSpec::real("precision", {}, 0.001, 0.5, request.precision)).number();
    if (arguments.has("runs"))
        request.runs = static_cast<std::int64_t>(arguments.value(FieldSpec::integer("runs", {}, 1, 2e6)).number());
    const Comparison comparison = compare(advisor, first.plan, second.plan, request);
    warnIfCutShort(comparison.odds[0], console);
    const bool named = first.plan.name != second.plan.name && !first.plan.name.empty() && !second.plan.name.empty();
    advise(arguments, console, first, advisor.side, comparisonValue(comparison, first.plan, second.plan, advisor.side),
        nullptr,
        adviceFrom(comparison, {first.plan, named ? first.plan.name : first.source},
            {second.plan, named ? second.plan.name : second.source}, advisor.side));
}

/// A list is split at its commas, except those that belong to a name.
QStringList namesIn(const QString& list, const Advisor& advisor, const Plan& plan)
{
    const auto exists = [&](const QString& name) {
        const auto isRow = [&](RowRef ref) { return folded(plan.row(ref).name) == folded(name.toStdString()); };
        return advisor.findEntry(plan, name.toStdString()) || std::ranges::any_of(plan.rows(), isRow);
    };
    QStringList names;
    for (QStringList parts = list.split(u',', Qt::SkipEmptyParts); !parts.isEmpty();) {
        qsizetype taken = std::min<qsizetype>(parts.size(), 4);
        while (taken > 1 && !exists(parts.first(taken).join(u',')))
            --taken;
        names << parts.first(taken).join(u',').trimmed();
        parts.remove(0, taken);
    }
    return names;
}

std::vector<Offer> offersOf(
    const Arguments& arguments, const Advisor& advisor, const Plan& plan, const std::vector<Offer>& limits)
{
    std::vector<Offer> offers;
    for (const QString& list : arguments.texts("using")) {
        for (const QString& name : namesIn(list, advisor, plan))
            offers.push_back({name.toStdString()});
    }
    std::ranges::copy(limits, std::back_inserter(offers));
    if (offers.empty() && (arguments.has("using") || plan.fielded(advisor.side) == 0))
        arguments.refuse(TR("cli", "Say what the force may be made of, with --using NAME,NAME."));
    return offers;
}

void runSolve(const Arguments& arguments, Console& console)
{
    // The side that is to be built may be empty, so obstacles are looked for in what the solver makes.
    OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    const std::vector<Offer> limits = takeMeans(arguments, opened, true);
    const Advisor advisor = advisorOf(arguments, opened);
    if (!advisor.may(ChangeKind::Units))
        arguments.refuse(TR(
            "cli", "A force is made of units, so --changes must allow them. For equipment alone, use “muster equip”."));
    FieldSpec win = FieldSpec::share("win", {}, SolveRequest().win);
    win.minimum = 0.01;
    const FieldSpec goal = FieldSpec::choice(Key<Goal>("goal"), {},
        {{Goal::Cost, "cost"}, {Goal::Losses, "losses"}, {Goal::Profit, "profit"},
            {Goal::ProfitWithDebris, "profitWithDebris"}});
    SolveRequest request;
    request.win = arguments.value(win).number();
    request.offers = offersOf(arguments, advisor, opened.plan, limits);
    request.goal = static_cast<Goal>(goal.choiceWith(arguments.value(goal).word()).value);
    request.offersPresentRows = !arguments.has("using");
    request.carriesAllLoot = arguments.has("all-loot");
    for (const QString& group : arguments.texts("group"))
        request.groups.push_back(group.toStdString());
    const Solution solution = solve(advisor, opened.plan, request);
    const Advice advice = adviceFrom(solution, opened.game->schema(), advisor.side);
    if (solution.options.empty() && (arguments.has("json") || arguments.has("csv")))
        console.warn(say(advice.findings.front()));
    advise(arguments, console, opened, advisor.side, solutionValue(solution, advisor, opened.plan), "options", advice);
}

/// A path may call an entry by an alias, as the plan itself may.
std::string spelledOut(const QString& path, const OpenedPlan& opened)
{
    const std::string name = path.section(u'.', 1, -2).toStdString();
    const Entry* entry
        = path.startsWith(u"catalogue.") ? entryFor(opened.plan, name, builtInCatalogue(*opened.game), {}) : nullptr;
    const bool isAlias = entry && entry->id != name && opened.plan.findEntry(entry->name);
    return isAlias ? "catalogue." + entry->name + "." + path.section(u'.', -1).toStdString() : path.toStdString();
}

SweepAxis axisFrom(const Arguments& arguments, const OpenedPlan& opened, Side side, const QString& text, bool isAlone)
{
    const bool hasSpan = text.contains(u'=');
    const QString path = hasSpan ? text.section(u'=', 0, -2) : text;
    const Variable variable = text.isEmpty() ? usualVariable(opened.plan, *opened.game, side)
                                             : findVariable(opened.plan, *opened.game, spelledOut(path, opened));
    auto [from, to] = usualSpan(variable);
    if (hasSpan) {
        const QStringList ends = text.section(u'=', -1).split(u".."_s);
        if (ends.size() != 2)
            arguments.refuse(TR("cli", "--vary cannot be %1. Write it as FIELD=FROM..TO, such as settings.range=0..20.")
                    .with(cited(text.toStdString())));
        from = arguments.number(variable.spec, ends[0], variable.path);
        to = arguments.number(variable.spec, ends[1], variable.path);
    }
    if (!arguments.has("steps"))
        return isAlone ? axisOf(variable, from, to, 21, 101) : axisOf(variable, from, to, 11, 21);
    const auto steps
        = static_cast<int>(arguments.value(FieldSpec::integer("steps", {}, 2, isAlone ? 1001 : 101)).number());
    return axisOf(variable, from, to, steps, steps);
}

/// Empty if none is asked for.
std::string figureOf(const Arguments& arguments, const Sweep& swept)
{
    std::vector<Choice> choices;
    for (const FigureSpec& spec : swept.figures())
        choices.push_back({spec.key});
    return arguments.has("figure") && !choices.empty()
        ? arguments.value(FieldSpec::choice("figure", {}, choices)).word()
        : std::string();
}

void runSweep(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const Advisor advisor = advisorOf(arguments, opened);
    const QStringList varied = arguments.has("vary") ? arguments.texts("vary") : QStringList{QString()};
    SweepRequest request{.runs = requestOf(arguments).runs, .fillsLeaps = !arguments.has("steps")};
    request.precision = arguments.value(FieldSpec::real("precision", {}, 0.0001, 0.5, request.precision)).number();
    for (const QString& text : varied)
        request.axes.push_back(axisFrom(arguments, opened, advisor.side, text, varied.size() == 1));
    if (varied.size() > 2 || (varied.size() == 2 && request.axes[0].variable.path == request.axes[1].variable.path))
        arguments.refuse(TR("cli", "Give --vary once, or twice with two different fields."));
    const Sweep swept = sweep(advisor, opened.plan, request);
    const std::string figure = figureOf(arguments, swept);
    const Value json = sweepValue(swept, advisor.side);
    if (const Value::List& skipped = json.at("skipped").list(); !skipped.empty())
        console.warn(say(TR_N("advice", "%n point(s) cannot be fought: %1")
                .with(skipped.front().at("reason").word())
                .count(std::ssize(skipped))));
    advise(arguments, console, opened, advisor.side, json, "points", adviceFrom(swept, advisor.side, figure));
}

void runAdvise(const Arguments& arguments, Console& console)
{
    constexpr std::size_t mostListed = 25;
    OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    takeMeans(arguments, opened);
    const Advisor advisor = advisorOf(arguments, opened);
    const bool byValue = arguments.value(FieldSpec::choice("by", {}, {{"gain"}, {"value"}})).word() == "value";
    const bool showsValue = byValue || arguments.has("json") || arguments.has("csv");
    Ranking ranking = showsValue ? rankChanges(advisor, opened.plan) : rankByGain(advisor, opened.plan);
    const Advice advice = adviceFrom(ranking, opened.game->schema(), byValue, mostListed);
    ranking.changes = listedChanges(ranking, byValue, ranking.changes.size());
    advise(arguments, console, opened, advisor.side, rankingValue(ranking), "changes", advice);
}

void runEquip(const Arguments& arguments, Console& console)
{
    OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    takeMeans(arguments, opened);
    const Advisor advisor = advisorOf(arguments, opened);
    const Outfit outfit = equipSide(advisor, opened.plan);
    const Value json = outfitValue(outfit, advisor, opened.plan);

    Plan equipped = opened.plan;
    applyOutfit(equipped, outfit);
    complete(equipped, *opened.game, *advisor.known);
    if (arguments.has("output"))
        deliver(arguments, console, writePlan(equipped));
    if (arguments.has("output") && !writesFile(arguments))
        return;
    const std::vector<GroupSummary> summaries = opened.game->review(equipped)->summaries();
    Advice advice{.findings = {outfitText(outfit)}, .notes = outfit.notes};
    for (const Group& group : outfit.groups) {
        const int index = equipped.locate(group.id).group;
        Table table = rosterTable(equipped, opened.game->schema(), index, summaries[index]);
        advice.table.columns = table.columns;
        std::ranges::move(table.rows, std::back_inserter(advice.table.rows));
    }
    for (TableRow& row : advice.table.rows)
        row.cells.resize(advice.table.columns.size());
    advise(arguments, console, opened, advisor.side, json, "rows", advice);
}

void runTurns(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planToFight(arguments.operands(1).front(), console);
    const Advisor advisor = advisorOf(arguments, opened);
    const ChanceHistory history = traceChance(advisor, opened.plan, trialOf(arguments));
    advise(arguments, console, opened, advisor.side, chanceHistoryValue(history), "points",
        adviceFrom(history, advisor.side));
}

} // namespace

std::vector<Command> adviceCommands()
{
    const QStringList common{u"side"_s, u"effort"_s, u"seed"_s, u"threads"_s, u"json"_s, u"csv"_s};
    const QStringList means{u"stock"_s, u"budget"_s};
    const QStringList sampling{u"runs"_s, u"precision"_s};
    return {{u"solve"_s, u"PLAN --win P --using NAME,NAME"_s,
                QStringList{u"win"_s, u"using"_s, u"group"_s, u"goal"_s, u"all-loot"_s, u"changes"_s} + means + common,
                TR("cli", "the cheapest force that wins"), runSolve},
        {u"advise"_s, u"PLAN"_s, QStringList{u"by"_s, u"changes"_s} + means + common,
            TR("cli", "the single changes that help most"), runAdvise},
        {u"equip"_s, u"PLAN"_s, QStringList{u"output"_s} + means + common,
            TR("cli", "who should carry what, within stock and budget"), runEquip},
        {u"compare"_s, u"PLAN PLAN"_s, sampling + common, TR("cli", "two plans on the same luck"), runCompare},
        {u"sweep"_s, u"PLAN --vary FIELD=FROM..TO"_s,
            QStringList{u"vary"_s, u"steps"_s, u"figure"_s} + sampling + common,
            TR("cli", "the odds against one field, or two"), runSweep},
        {u"turns"_s, u"PLAN"_s, QStringList{u"trial"_s} + common,
            TR("cli", "the win chance in the course of one battle"), runTurns}};
}

} // namespace muster
