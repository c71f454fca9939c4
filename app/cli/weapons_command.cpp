// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "app/cli/means_options.h"
#include "models/formats/output/advice_results.h"
#include "models/formats/output/report_text.h"
#include "models/plan/coerce.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <numeric>

namespace muster {

namespace {

/// The id of a row, or the name of a type.
std::string partyNamed(const Arguments& arguments, const char* option, const OpenedPlan& opened)
{
    const std::string name = arguments.text(option).toStdString();
    const Plan& plan = opened.plan;
    const Game& game = *opened.game;
    const auto takesPart = [&](const Entry& type) { return game.explorer()->takesPart(game.schema().kindOf(type)); };
    if (!arguments.has(option))
        return {};

    std::vector<std::string> names;
    for (const RowRef ref : plan.rows()) {
        const Row& row = plan.row(ref);
        if (takesPart(plan.entry(row.type)) && (row.id == name || folded(row.name) == folded(name)))
            return row.id;
        names.push_back(row.label());
    }
    const Catalogue& known = builtInCatalogue(game);
    if (const Entry* type = entryFor(plan, name, known, game.scopesOf(plan)); type && takesPart(*type))
        return type->name;
    for (const Entry* type : entriesFor(plan, known, game.scopesOf(plan))) {
        if (takesPart(*type))
            names.push_back(type->name);
    }
    arguments.refuse(TR("cli", "--%1 cannot be %2, which is neither a row nor a type that can shoot. %3")
            .with(std::string(option), cited(name), nearestFew(name, names)));
}

} // namespace

void runWeapons(const Arguments& arguments, Console& console)
{
    OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    const Schema& schema = opened.game->schema();
    if (!schema.explorer)
        throw BadInput(TR("cli", "%1 has no weapons to compare. “muster table” shows what each kind of unit does.")
                .with(schema.name));
    takeMeans(arguments, opened);

    // What the window last showed has no bearing on what a script gets.
    ExplorerState state{partyNamed(arguments, "shooter", opened), partyNamed(arguments, "target", opened)};
    for (const QString& text : arguments.texts("input")) {
        if (!text.contains(u'='))
            arguments.refuse(TR("cli", "--input cannot be %1. Write it as KEY=VALUE.").with(cited(text.toStdString())));
        state.inputs.set(text.section(u'=', 0, 0).trimmed().toStdString(), text.section(u'=', 1).toStdString());
    }
    Problems problems;
    coerceFields(state.inputs, schema.explorer->allFields(), {}, {}, problems);
    refuse(problems, Severity::Warning, opened.plan, "--input");
    for (const auto& [key, usual] :
        {std::pair(shown::listed.name(), "all"), {shown::measure.name(), "damagePerRound"}}) {
        if (!state.inputs.find(key))
            state.inputs.set(key, usual);
    }
    opened.plan.explorer = state;

    const Exploration found = explore(
        std::make_shared<const ExplorerSetup>(opened.plan, *opened.game, builtInCatalogue(*opened.game)), opened.plan);
    const auto text = [&] {
        std::vector<int> lines(found.list.lines.size());
        std::iota(lines.begin(), lines.end(), 0);
        Table table = tabulate(found, lines);
        Report report{std::exchange(table.title, {}), std::exchange(table.note, {})};
        for (const Text& finding : found.chart.findings)
            report.blocks.emplace_back(Paragraph{finding});
        if (schema.explorer->hasPairs)
            report.blocks.emplace_back(Paragraph{pairSentence(found)});
        report.blocks.emplace_back(std::move(table));
        return plainTextOf(report);
    };
    answer(
        arguments, console, [&] { return weaponsValue(found); },
        [](const Value& value) { return flatRecords(value.at("rows").list()); }, text);
}

} // namespace muster
