// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/target_results.h"

#include "models/formats/output/results.h"

namespace muster {
namespace {

void appendLine(Fields& fields, const TargetLine& line)
{
    Fields outcomes;
    for (const Outcome outcome : allOutcomes)
        outcomes.append(keyOf(outcome), chanceFields(line.outcomes[indexOf(outcome)]));
    Fields figures;
    for (const TargetLine::Figure& figure : line.figures)
        figures.append(figure.key,
            fieldsOf({{"mean", figure.mean}, {"sd", figure.deviation}, {"min", figure.least}, {"max", figure.most}}));
    Fields units;
    for (const Row& row : line.force)
        units.append(row.type, row.count);
    fields.append("runs", line.runs);
    fields.append("outcomes", outcomes);
    fields.append("success", chanceFields(line.success));
    fields.append("figures", figures);
    if (!units.empty())
        fields.append("units", units);
    fields.append("unseen", !line.unseen.empty());
}

} // namespace

Value targetsValue(const TargetList& targets, const Game& game, const Missions* missions)
{
    Value::List lines;
    for (const std::size_t index : targets.ranking(game)) {
        const Opponent& opponent = targets.opponents[index];
        const TargetLine& line = *targets.lines[index];
        Fields fields = fieldsOf({{"name", opponent.name}});
        if (line.fault.empty())
            appendLine(fields, line);
        else
            fields.append("problem", sentenceOf(line.fault));
        if (const std::string time = game.raiding() ? game.raiding()->scanOf(opponent.groups.front()).time : "";
            !time.empty())
            fields.append("scanned", time);
        if (index < targets.patrol.size())
            fields.append("patrol",
                fieldsOf({{"leg", index + 1}, {"success", chanceFields(targets.patrol[index].through)},
                    {"left", targets.patrol[index].left}}));
        lines.emplace_back(std::move(fields));
    }
    Fields all = fieldsOf({{"targets", lines}});
    if (!missions)
        return all;
    Value::List flown;
    for (const Mission& mission : missions->list) {
        Fields fields = fieldsOf(
            {{"target", mission.target}, {"wave", mission.wave}, {"wait", mission.wait}, {"profit", mission.profit}});
        appendLine(fields, mission.line);
        flown.emplace_back(std::move(fields));
    }
    Value::List notes;
    std::ranges::transform(missions->notes, std::back_inserter(notes), sentenceOf);
    all.append("missions", flown);
    all.append("notes", notes);
    return all;
}

} // namespace muster
