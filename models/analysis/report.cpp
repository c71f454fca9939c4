// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/report.h"

#include "models/analysis/advice/advice.h"
#include "models/analysis/tables.h"
#include "models/game/estimates.h"
#include "models/plan/local_names.h"

#include <utility>

namespace muster {
namespace {

Text headlineSettings(const Plan& plan, const Schema& schema)
{
    std::vector<Text> parts{schema.name};
    for (const FieldSpec& spec : schema.settings) {
        if (spec.isHeadline)
            parts.push_back(Text::join({spec.label, FieldReader(schema.settings, plan.settings).shown(spec.key)}, " "));
    }
    return Text::join(parts, " · ");
}

} // namespace

Text Card::Boxes::caption() const
{
    return Text::join({label, plain(most, 0)}, " ");
}

Text titleOf(const Plan& plan)
{
    const auto nameOf = [&](Side side) {
        const auto group = std::ranges::find_if(
            plan.groups, [side](const Group& each) { return each.side == side && each.fielded() > 0; });
        return group == plan.groups.end() ? Text() : Text(group->name);
    };
    if (!plan.name.empty())
        return plan.name;
    if (!nameOf(Side::Attacker).empty() && !nameOf(Side::Defender).empty())
        return TR("report", "%1 against %2").with(nameOf(Side::Attacker), nameOf(Side::Defender));
    return nameOf(plan.viewpoint()).empty() ? TR("report", "Battle plan") : nameOf(plan.viewpoint());
}

std::vector<Text> briefAssumptions(const std::vector<Assumption>& assumptions)
{
    std::array<std::vector<Text>, 2> briefs;
    for (const Assumption& assumption : assumptions)
        briefs[assumption.place.scope == Place::Scope::Entry ? 1 : 0].push_back(assumption.brief);
    std::vector<Text> sentences;
    if (const Text rules = Text::join(briefs[0], "; "); !rules.empty())
        sentences.push_back(TR("report", "Assumes: %1.").with(rules));
    if (const Text entries = Text::join(briefs[1]); !entries.empty())
        sentences.push_back(TR("report", "≈ Rests on estimates, not the game's figures, for: %1.").with(entries));
    return sentences;
}

void addAdvice(Report& report, const Advice& advice)
{
    for (const Text& finding : advice.findings)
        report.blocks.emplace_back(Paragraph{finding});
    if (!advice.charts.empty())
        report.blocks.emplace_back(Charts{advice.charts});
    Table table = advice.matrix ? tabulate(*advice.matrix) : advice.table;
    table.title = {};
    table.note = Text::join(advice.notes, " ");
    if (!table.rows.empty())
        report.blocks.emplace_back(std::move(table));
    else if (!table.note.empty())
        report.blocks.emplace_back(Paragraph{table.note, Paragraph::Style::Note});
}

Text subtitleOf(const Plan& plan, const Schema& schema)
{
    const Text side = plan.viewpoint() == Side::Attacker ? TR("report", "from the attackers' side")
                                                         : TR("report", "from the defenders' side");
    return Text::join({headlineSettings(plan, schema), side}, " · ");
}

Text chatSummary(const Plan& plan, const Game& game, const Odds& odds)
{
    std::vector<Text> lines{TR("report", "%1 (%2)").with(titleOf(plan), headlineSettings(plan, game.schema()))};
    for (const Group& group : plan.groups) {
        std::vector<Text> rows;
        for (const Row& row : group.units)
            rows.push_back(
                row.fielded() > 0 ? TR("report", "%1 × %2").with(countText(row), localLabel(plan, row)) : Text());
        lines.push_back(
            (group.side == Side::Attacker ? TR("report", "%1 (attacking): %2") : TR("report", "%1 (defending): %2"))
                .with(group.name, Text::join(rows)));
    }
    const Verdict verdict = verdictOf(plan, odds);
    lines.insert(lines.end(),
        {Text::join({sideName(plan.viewpoint()), verdict.headline()}, ": "), verdict.caveat,
            Text::join(verdict.costs, " · "), verdict.basis});
    std::ranges::move(briefAssumptions(allAssumptions(plan, game)), std::back_inserter(lines));
    return Text::join(lines, "\n");
}

Table logTable(const Replay& replay, int mostRows)
{
    Table table{
        TR("report", "Log of battle %1, seed %2").with(std::to_string(replay.trial()), std::to_string(replay.seed())),
        {{"event", TR("report", "Event")}}};
    for (const Text& column : replay.cast().columns)
        table.columns.push_back({.label = column, .figures = true});
    for (int index = 0; index < std::min(mostRows, replay.size()); ++index) {
        const Event& event = replay.event(index);
        EventText text = replay.describe(index);
        std::string indent;
        for (int depth = 0; depth < event.depth; ++depth)
            indent += "\u2003";
        TableRow row{{Text::join({indent, text.sentence}, {})},
            event.actor >= 0 ? std::optional(replay.sideOf(event.actor)) : std::nullopt, false, event.depth == 0};
        std::ranges::move(text.columns, std::back_inserter(row.cells));
        row.cells.resize(table.columns.size());
        table.rows.push_back(std::move(row));
    }
    if (replay.size() > mostRows)
        table.note = TR_N("report", "… and %n more event(s), which the replay shows.").count(replay.size() - mostRows);
    return table;
}

} // namespace muster
