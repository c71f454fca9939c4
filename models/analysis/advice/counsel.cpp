// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/counsel.h"

#include "models/text/failure.h"

namespace muster {

std::vector<Counsel> counselOn(
    const Study& study, const Plan& plan, const Odds& odds, std::int64_t trial, const Plan* pinned)
{
    // Even the roughest advice takes some thousand trials.
    constexpr double fewestTrials = 1500;
    constexpr double mostWork = 3e9;
    if (static_cast<double>(odds.tally.work()) / static_cast<double>(odds.tally.runs()) * fewestTrials > mostWork)
        return {{{},
            {{TR("advice",
                "This battle is too large for advice to be worked out with a report. Ask for each kind by itself.")}}}};

    const Schema& schema = study.game->schema();
    constexpr std::size_t mostChanges = 8;
    std::vector<Counsel> counsel{
        {TR("advice", "Best next change"), adviceFrom(rankChanges(study, plan), schema, false, mostChanges)}};
    try {
        const Solution solution = solve(study, plan, {});
        Advice advice = adviceFrom(solution, schema, study.side);
        advice.table.rows.resize(solution.options.size());
        advice.notes.push_back(TR("advice", "Only the rows that %1 has now were allowed.")
                .with(plan.groups[firstGroupOf(plan, study.side)].name));
        counsel.push_back({TR("advice", "Cheapest force"), std::move(advice)});
    } catch (const BadInput& refusal) {
        counsel.push_back({TR("advice", "Cheapest force"), {{refusal.text()}}});
    }
    if (pinned) {
        const Text name = TR("advice", "Pinned");
        counsel.push_back({TR("advice", "Against the pinned plan"),
            adviceFrom(compare(study, *pinned, plan), {*pinned, name}, {plan, TR("advice", "This plan")}, study.side)});
    }
    const Dial dial = usualDial(plan, *study.game, study.side);
    const auto [from, to] = usualSpan(dial);
    counsel.push_back(
        {TR("advice", "Sweep"), adviceFrom(sweep(study, plan, {{axisOf(dial, from, to, 21, 31)}}), study.side)});
    counsel.back().advice.table = {};
    counsel.push_back({TR("advice", "Turning points"), adviceFrom(traceFortunes(study, plan, trial), study.side)});
    counsel.back().advice.table = {};
    return counsel;
}

} // namespace muster
