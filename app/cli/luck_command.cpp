// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "app/cli/commands.h"
#include "models/analysis/luck/luck_text.h"
#include "models/analysis/luck/real_result.h"
#include "models/formats/files.h"
#include "models/formats/import/fights.h"
#include "models/formats/output/report_text.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/text/failure.h"

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// A plan, or else the bytes of what may be a report.
std::variant<OpenedPlan, ImportFile> readOperand(const QString& location)
{
    if (location.startsWith(u"example:") || planFormOf(location) == PlanForm::ShareCode)
        return openPlan(location);
    ImportFile file{location.toStdString(), readFile(location)};
    if (std::optional<OpenedPlan> plan = readIfPlan(file.bytes, file.name))
        return std::move(*plan);
    return file;
}

/// Tries each game unless the plan has one.
void takeReport(OpenedPlan& opened, const ImportFile& file, Console& console)
{
    Text refusal
        = TR("cli", "%1 holds no combat report. Give one, or the plan as it stands afterwards.").with(file.name);
    for (const Game* game :
        opened.game ? std::vector{opened.game} : std::vector(allGames().begin(), allGames().end())) {
        const Findings findings = importFiles({*game, builtInCatalogue(*game)}, {&file, 1});
        const auto fight = std::ranges::find_if(findings.reports, &Import::isFight);
        const auto fault = std::ranges::find(findings.omissions, Omission::Kind::Unusable, &Omission::kind);
        if (fault != findings.omissions.end() && game->raiding() && game->importer())
            refusal = fault->inFull();
        if (fight == findings.reports.end())
            continue;
        if (!opened.game)
            opened = {{.game = game->schema().id, .name = fight->plan.name}, game, file.name};
        else if (!isOfPlan(*fight, opened.plan, *game))
            console.warn(say(TR("cli", "The report has other forces than the plan, so its own are used.")));
        takeFight(opened.plan, *game, *fight);
        complete(opened.plan, *game, builtInCatalogue(*game));
        for (const Text& note : fight->notes)
            console.warn(say(note));
        if (std::ranges::count_if(findings.reports, &Import::isFight) > 1)
            console.warn(say(TR("cli", "Only the first combat report is used.")));
        return;
    }
    throw BadInput(refusal);
}

OpenedPlan planWithResult(const Arguments& arguments, Console& console)
{
    const QStringList operands
        = arguments.operands(1, true).size() == 1 ? arguments.operands(1) : arguments.operands(2);
    OpenedPlan opened = operands.size() == 2 ? openPlan(operands.front()) : OpenedPlan();
    const std::variant<OpenedPlan, ImportFile> last = readOperand(operands.back());
    if (const auto* file = std::get_if<ImportFile>(&last))
        takeReport(opened, *file, console);
    else if (opened.game)
        opened.plan.result = aftermathBetween(opened.plan, std::get<OpenedPlan>(last).plan, opened.game->schema());
    else
        opened = std::get<OpenedPlan>(last);
    if (!opened.plan.result)
        arguments.refuse(
            TR("cli", "This plan holds no result. Give a combat report too, or the plan as it stands afterwards."));
    if (arguments.has("rounds"))
        opened.plan.result->rounds
            = static_cast<int>(arguments.value(FieldSpec::integer("rounds", {}, 1, 1e6)).number());
    checkForFight(opened, console);
    return opened;
}

Value luckValue(const Luck& luck, const Plan& next)
{
    Fields figures;
    for (const Luck::Figure& figure : luck.figures)
        figures.append(figure.measure.spec.key,
            fieldsOf({{"real", figure.real}, {"percentile", figure.percentile},
                {"mean", figure.sample.mean() * figure.measure.spec.scale}}));
    Value::List learned;
    for (std::size_t index = 0; index < luck.narrowed.size(); ++index) {
        const Value& value = luck.narrowed[index];
        if (!value.isNull())
            learned.emplace_back(
                fieldsOf({{"field", luck.unknowns[index].path}, {"from", value.isSpan() ? value.span().from : value},
                    {"to", value.isSpan() ? value.span().to : value}}));
    }
    const Value suspect = luck.suspect ? Value(fieldsOf({{"field", luck.suspect->variable.path},
                                             {"is", luck.suspect->variable.value}, {"fits", luck.suspect->value}}))
                                       : Value();
    return fieldsOf({{"luck", luck.share}, {"runs", luck.runs}, {"plausible", !luck.isImplausible()},
        {"suspect", suspect}, {"figures", figures}, {"learned", learned}, {"next", toValue(next)}});
}

Value::List luckRecords(const Value& luck)
{
    Value::List records{fieldsOf({{"name", "luck"}, {"real", {}}, {"percentile", luck.at("luck")}, {"mean", {}}})};
    for (const auto& [name, figure] : luck.at("figures").fields())
        records.emplace_back(fieldsOf({{"name", name}, {"real", figure.at("real")},
            {"percentile", figure.at("percentile")}, {"mean", figure.at("mean")}}));
    return records;
}

} // namespace

void runLuck(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = planWithResult(arguments, console);
    const Advisor advisor = advisorOf(arguments, opened);
    const Aftermath& real = *opened.plan.result;
    const Luck luck = luckOf(advisor, opened.plan, real);
    Plan next = planAfterReal(advisor, opened.plan, real);
    complete(next, *opened.game, *advisor.known);
    if (!listsUnits(real))
        console.warn(say(estimatedSurvivors()));
    if (writesFile(arguments))
        deliver(arguments, console, writePlan(next));
    answer(
        arguments, console, [&] { return luckValue(luck, next); }, luckRecords,
        [&] { return plainTextOf({opened.plan.name, opened.game->schema().name, blocksOf(luck)}); });
}

} // namespace muster
