// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sheets/desk.h"
#include "models/analysis/tables.h"
#include "models/text/failure.h"

namespace muster {
namespace {

using AdviceWork = std::function<Advice(const Advisor&, const Plan&)>;

/// Worked out as the window does it, unless the window has handed it over.
const Advice* advised(Desk& desk, const std::string& key, const AdviceWork& work)
{
    // Even the roughest advice takes some thousand trials.
    constexpr double fewestTrials = 1500;
    constexpr double mostWork = 3e9;
    const Tally& tally = desk.odds().tally;
    const bool isTooLarge
        = static_cast<double>(tally.work()) / static_cast<double>(tally.runs()) * fewestTrials > mostWork;
    const auto guarded = [isTooLarge, work](const Advisor& advisor, const Plan& plan) {
        if (isTooLarge)
            return Advice{
                .notes = {TR("advice",
                    "This battle is too large for advice to be worked out with a report. Ask for each kind by itself.")}};
        try {
            return work(advisor, plan);
        } catch (const BadInput& refusal) {
            return Advice{.notes = {refusal.text()}};
        }
    };
    return desk.worked<Advice>(key, guarded, true);
}

constexpr std::size_t mostChangesPrinted = 8;

const Advice* bestChanges(Desk& desk)
{
    return advised(desk, "changes", [](const Advisor& advisor, const Plan& plan) {
        return adviceFrom(rankByGain(advisor, plan), advisor.game->schema(), false, mostChangesPrinted);
    });
}

void addTrimmed(Desk& desk, Advice advice, std::size_t mostRows)
{
    advice.table.rows.resize(std::min(mostRows, advice.table.rows.size()));
    if (!advice.table.rows.empty())
        dropEmptyColumns(advice.table);
    std::vector<Chart> charts;
    for (const Chart& chart : advice.charts) {
        if (std::optional<Chart> kept = worthPrinting(chart); kept && charts.size() < 2)
            charts.push_back(std::move(*kept));
    }
    advice.charts = std::move(charts);
    addAdvice(desk.draft().report, advice);
}

Text judgementOf(const Desk& desk)
{
    constexpr double safeEnough = 0.9;
    const Odds& odds = desk.odds();
    const double success = odds.success(desk.plan().viewpoint()).p;
    if (success < 0.5)
        return TR("report", "Do not fight it as planned.");
    if (const Raiding* raiding = desk.game().raiding(); raiding && desk.plan().viewpoint() == Side::Attacker) {
        const Takings takings = raiding->takingsOf(odds.layout, odds.averages().figures, Side::Attacker);
        if (takings.profit < 0)
            return takings.profitWithDebris > 0
                ? TR("report",
                      "Fight it only if you can harvest the debris: without that it costs more than it brings.")
                : TR("report", "Fight it only if you need the win: it costs more than it brings.");
    }
    return success < safeEnough ? TR("report", "Fight it only if you can bear the risk.")
                                : TR("report", "Fight it as planned.");
}

} // namespace

void writeOrder(Desk& desk)
{
    if (const Advice* changes = bestChanges(desk))
        desk.say(Text::join({judgementOf(desk), changes->findings.empty() ? Text() : changes->findings.back()}, " "),
            Paragraph::Style::Strong);
}

void writeChanges(Desk& desk)
{
    desk.head(TR("report", "Best changes"));
    if (const Advice* changes = bestChanges(desk))
        addTrimmed(desk, *changes, mostChangesPrinted);
}

void writeCheapest(Desk& desk)
{
    desk.head(TR("advice", "Cheapest force"));
    const auto work = [success = desk.odds().success(desk.plan().viewpoint()).p](
                          const Advisor& advisor, const Plan& plan) {
        const Solution solution = solve(advisor, plan, {});
        if (solution.options.empty() && success >= solution.request.win)
            return Advice{{TR("report", "Your force succeeds as it stands, and the search found no other that does.")},
                {}, {}, {}, solution.notes};
        Advice advice = adviceFrom(solution, advisor.game->schema(), advisor.side);
        advice.table.rows.resize(solution.options.size());
        return advice;
    };
    if (const Advice* found = advised(desk, "cheapest", work)) {
        Advice advice = *found;
        advice.charts.clear();
        if (desk.has("order") || desk.has("changes"))
            advice.notes.push_back(advice.table.rows.empty()
                    ? TR("report",
                          "This search is only for other forces. The best change may also be one of orders or skills.")
                    : TR("report",
                          "This rebuilds the force for the least cost, whereas the best change is one step from the plan. Take one or the other."));
        addTrimmed(desk, advice, 4);
    }
}

void writeComparison(Desk& desk)
{
    if (!desk.request().pinned)
        return;
    desk.head(TR("advice", "Against the pinned plan"));
    const auto work = [pinned = desk.request().pinned](const Advisor& advisor, const Plan& plan) {
        return adviceFrom(compare(advisor, *pinned, plan), {*pinned, TR("advice", "Pinned")},
            {plan, TR("advice", "This plan")}, advisor.side);
    };
    if (const Advice* advice = advised(desk, "comparison", work))
        addTrimmed(desk, *advice, 40);
}

void writeSweep(Desk& desk)
{
    desk.head(TR("advice", "Sweep"));
    const auto work = [](const Advisor& advisor, const Plan& plan) {
        const Variable variable = usualVariable(plan, *advisor.game, advisor.side);
        const auto [from, to] = usualSpan(variable);
        return adviceFrom(sweep(advisor, plan, {{axisOf(variable, from, to, 21, 31)}}), advisor.side);
    };
    if (const Advice* found = advised(desk, "sweep", work)) {
        Advice advice = *found;
        if (desk.has("order") || desk.has("changes"))
            advice.notes.push_back(TR("report",
                "A sweep tries one figure at many values, each on fewer battles. Where it differs from the best change, go by that."));
        addTrimmed(desk, advice, 0);
    }
}

void writeTurns(Desk& desk)
{
    desk.head(TR("report", "Turning point"));
    const std::optional<std::int64_t> trial = desk.trial();
    const auto work = [trial = trial.value_or(0)](const Advisor& advisor, const Plan& plan) {
        const ChanceHistory history = traceChance(advisor, plan, trial);
        Advice advice = adviceFrom(history, advisor.side);
        return history.turningPoint() == 0 || history.moments.size() < 3 ? Advice{advice.findings} : advice;
    };
    if (const Advice* advice = trial ? advised(desk, "turns " + std::to_string(*trial), work) : nullptr)
        addTrimmed(desk, *advice, 0);
}

} // namespace muster
