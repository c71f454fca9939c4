// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/report_advice.h"

#include "models/text/failure.h"

namespace muster {

std::vector<AdviceSection> adviceForReport(
    const Advisor& advisor, const Plan& plan, const Odds& odds, std::int64_t trial, const Plan* pinned)
{
    // Even the roughest advice takes some thousand trials.
    constexpr double fewestTrials = 1500;
    constexpr double mostWork = 3e9;
    if (static_cast<double>(odds.tally.work()) / static_cast<double>(odds.tally.runs()) * fewestTrials > mostWork)
        return {{{},
            {{TR("advice",
                "This battle is too large for advice to be worked out with a report. Ask for each kind by itself.")}}}};

    const Schema& schema = advisor.game->schema();
    constexpr std::size_t mostChanges = 8;
    std::vector<AdviceSection> sections{
        {TR("advice", "Best next change"), adviceFrom(rankChanges(advisor, plan), schema, false, mostChanges)}};
    try {
        const Solution solution = solve(advisor, plan, {});
        Advice advice = adviceFrom(solution, schema, advisor.side);
        advice.table.rows.resize(solution.options.size());
        advice.notes.push_back(TR("advice", "Only the rows that %1 has now were allowed.")
                .with(plan.groups[firstGroupOf(plan, advisor.side)].name));
        sections.push_back({TR("advice", "Cheapest force"), std::move(advice)});
    } catch (const BadInput& refusal) {
        sections.push_back({TR("advice", "Cheapest force"), {{refusal.text()}}});
    }
    if (pinned) {
        const Text name = TR("advice", "Pinned");
        sections.push_back({TR("advice", "Against the pinned plan"),
            adviceFrom(
                compare(advisor, *pinned, plan), {*pinned, name}, {plan, TR("advice", "This plan")}, advisor.side)});
    }
    const Variable variable = usualVariable(plan, *advisor.game, advisor.side);
    const auto [from, to] = usualSpan(variable);
    sections.push_back({TR("advice", "Sweep"),
        adviceFrom(sweep(advisor, plan, {{axisOf(variable, from, to, 21, 31)}}), advisor.side)});
    sections.back().advice.table = {};
    sections.push_back({TR("advice", "Turning points"), adviceFrom(traceChance(advisor, plan, trial), advisor.side)});
    sections.back().advice.table = {};
    return sections;
}

} // namespace muster
