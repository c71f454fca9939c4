// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "app/cli/commands.h"
#include "models/analysis/scouting.h"
#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "widgets/report/paper.h"
#include "widgets/report/report_dialog.h"

namespace muster {
namespace {

SheetKind sheetOf(const Arguments& arguments, const Game& game)
{
    const FieldSpec spec = FieldSpec::choice(Key<SheetKind>("sheet"), {}, sheetKinds(game));
    if (!arguments.has("sheet"))
        return arguments.has("brief") ? SheetKind::Brief : SheetKind::Full;
    const auto sheet = static_cast<SheetKind>(spec.choiceWith(arguments.value(spec).word()).value);
    if (arguments.has("brief") && sheet != SheetKind::Brief)
        arguments.refuse(TR("cli", "--brief and --sheet ask for different sheets. Give only one."));
    return sheet;
}

std::vector<std::string> sectionsAskedFor(const Arguments& arguments, SheetKind sheet, const Game& game)
{
    const std::vector<SectionSpec> offered = sectionsOf(game);
    std::vector<std::string> ids = usualSections(sheet, game);
    if (arguments.has("sections")) {
        std::vector<Choice> choices;
        std::ranges::transform(
            offered, std::back_inserter(choices), [](const SectionSpec& each) { return Choice{each.id, each.id}; });
        ids.clear();
        for (const QString& name : arguments.texts("sections").join(u',').split(u',', Qt::SkipEmptyParts)) {
            const Coerced id
                = coerce(FieldSpec::choice({}, std::string("--sections"), choices), name.trimmed().toStdString());
            if (!id.complaint.empty())
                arguments.refuse(id.complaint);
            if (std::ranges::count(ids, id.value.word()) == 0)
                ids.push_back(id.value.word());
        }
    }
    // A trial is for the story where there is one.
    const bool wantsLog = arguments.has("log") || (arguments.has("trial") && std::ranges::count(ids, "story") == 0);
    if (wantsLog && sheet != SheetKind::Brief && std::ranges::count(ids, "log") == 0)
        ids.emplace_back("log");
    for (const SectionSpec& section : offered) {
        if (arguments.has("no-advice") && section.needs == SectionSpec::Needs::Advice)
            std::erase(ids, section.id);
    }
    return ids;
}

} // namespace

void runReport(const Arguments& arguments, Console& console)
{
    if (!arguments.has("output"))
        arguments.refuse(TR("cli", "Say where the report goes, with -o FILE."));
    const ReportFormat format
        = writesFile(arguments) ? reportFormatOf(arguments.text("output")) : ReportFormat::PlainText;
    const bool letter = arguments.value(FieldSpec::choice("paper", {}, {{"a4"}, {"letter"}})).word() == "letter";
    const QPageSize size
        = arguments.has("paper") ? QPageSize(letter ? QPageSize::Letter : QPageSize::A4) : localPageSize();
    ReportRequest request{.trial = arguments.has("trial") ? std::optional(trialOf(arguments)) : std::nullopt,
        .date = today(),
        .now = localTime()};
    const OddsRequest sampling = requestOf(arguments);

    const OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    request.plan = std::make_shared<const Plan>(opened.plan);
    request.advisor = advisorOf(arguments, opened);
    request.sheet = sheetOf(arguments, *opened.game);
    request.sections = sectionsAskedFor(arguments, request.sheet, *opened.game);
    const bool needsBattle = std::ranges::any_of(sectionsOf(*opened.game), [&](const SectionSpec& section) {
        return section.needs != SectionSpec::Needs::Forces && std::ranges::count(request.sections, section.id) > 0;
    });
    if (needsBattle) {
        checkForFight(opened, console);
        request.odds = std::make_shared<const Odds>(foresee(opened.plan, *opened.game, sampling));
        warnIfCutShort(*request.odds, console);
    }
    deliver(arguments, console, renderReport(composeReport(request), format, size));
}

} // namespace muster
