// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/answers.h"
#include "models/analysis/tables.h"
#include "models/formats/output/report_text.h"
#include "models/formats/output/results.h"
#include "models/game/estimates.h"
#include "models/game/lab.h"
#include "models/text/failure.h"

namespace muster {
namespace {

struct FittedRow
{
    RowRef ref;
    Fit fit;
    std::vector<Text> problems;
};

Fields capacitiesValue(const std::vector<Capacity>& capacities)
{
    Fields all;
    for (const Capacity& capacity : capacities)
        all.append(capacity.key,
            fieldsOf({{"used", capacity.used}, {"most", capacity.most ? Value(*capacity.most) : Value()}}));
    return all;
}

Value fitValue(const Plan& plan, const FittedRow& fitted)
{
    Fields figures;
    for (const Fit::Figure& figure : fitted.fit.figures)
        figures.append(figure.key, figure.value ? Value(*figure.value) : Value());
    std::vector<std::string> problems;
    std::ranges::transform(fitted.problems, std::back_inserter(problems), sentenceOf);
    Fields parts;
    for (const Bay& bay : fitted.fit.bays) {
        std::vector<Capacity> capacities = bay.capacities;
        for (const Bay::Dial& dial : bay.dials)
            capacities.push_back({dial.key.substr(0, dial.key.find('.')), {}, dial.value, dial.most});
        parts.append(bay.id, capacitiesValue(capacities));
    }
    const Row& row = plan.row(fitted.ref);
    return fieldsOf({{"group", plan.groups[fitted.ref.group].id}, {"row", row.id}, {"type", row.type},
        {"capacities", capacitiesValue(fitted.fit.capacities)}, {"figures", figures}, {"problems", listOf(problems)},
        {"parts", parts}});
}

Value fitRecord(const Value& row)
{
    Fields record = fieldsOf({{"group", row.at("group")}, {"row", row.at("row")}, {"type", row.at("type")}});
    for (const auto& [key, capacity] : row.at("capacities").fields()) {
        record.append(key + ".used", capacity.at("used"));
        record.append(key + ".most", capacity.at("most"));
    }
    for (const auto& [key, figure] : row.at("figures").fields())
        record.append(key, figure);
    std::string problems;
    for (const Value& problem : row.at("problems").list())
        problems += (problems.empty() ? "" : " ") + problem.word();
    record.append("problems", problems);
    return record;
}

} // namespace

void runFit(const Arguments& arguments, Console& console)
{
    const OpenedPlan opened = openPlan(arguments.operands(1).front());
    warnAbout(opened, opened.warnings, console);
    const Plan& plan = opened.plan;
    const Game& game = *opened.game;
    const Lab* lab = game.lab();
    if (!lab)
        throw BadInput(TR("cli", "%1 has no units to fit out. “muster report --sheet roster” lists what each carries.")
                .with(game.schema().name));

    const Problems problems = allProblems(plan, game, *game.review(plan));
    std::vector<FittedRow> rows;
    for (const RowRef ref : plan.rows()) {
        if (!lab->serves(game.schema().kindOf(plan.entry(plan.row(ref).type))))
            continue;
        rows.push_back({ref, lab->fitOf(plan, ref)});
        for (const Problem& problem : problems) {
            if (problem.place.ref == ref)
                rows.back().problems.push_back(problem.text);
        }
    }
    const auto json = [&] {
        Value::List values;
        for (const FittedRow& row : rows)
            values.push_back(fitValue(plan, row));
        return fieldsOf({{"rows", values}});
    };
    const auto records = [](const Value& all) {
        Value::List lines;
        std::ranges::transform(all.at("rows").list(), std::back_inserter(lines), fitRecord);
        return lines;
    };
    const auto text = [&] {
        Report report{titleOf(plan), game.schema().words.lab};
        for (const FittedRow& row : rows) {
            report.blocks.emplace_back(Heading{Text::join({plan.groups[row.ref.group].name, row.fit.title})});
            for (const Capacity& capacity : row.fit.capacities)
                report.blocks.emplace_back(Paragraph{capacity.text(), Paragraph::Style::Bullet});
            for (const Text& problem : row.problems)
                report.blocks.emplace_back(Paragraph{problem, Paragraph::Style::Strong});
            Table bays = baysTable(row.fit);
            dropEmptyColumns(bays);
            report.blocks.insert(report.blocks.end(), {std::move(bays), figuresTable(row.fit)});
        }
        return plainTextOf(report);
    };
    answer(arguments, console, json, records, text);
}

} // namespace muster
