// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/advice/phrases.h"

#include <cmath>

namespace muster {
namespace {

Text placeText(const Standing& standing)
{
    if (standing.place == 0)
        return {};
    return standing.isTied ? TR("advice", "%1=").with(standing.place) : Text(standing.place);
}

Text gainText(const Ranking& ranking, double gain)
{
    return ranking.criterion == Ranking::Criterion::WinChance ? pointsText(gain) : changeText(gain);
}

/// A round cost, for which the best gain, as it is shown, has one or two digits.
double lotOf(const Ranking& ranking, double scale)
{
    const std::vector<RankedChange> best = listedChanges(ranking, true, 1);
    if (best.empty())
        return 1;
    const double gainPerCost = best.front().gain.mean * scale / best.front().cost;
    return std::max(1.0, std::pow(10, 1 - std::floor(std::log10(gainPerCost))));
}

std::vector<Text> rankingFindings(const Ranking& ranking, const std::vector<RankedChange>& listed, bool byValue)
{
    std::vector<Text> findings;
    if (ranking.criterion == Ranking::Criterion::OwnLosses)
        findings.push_back(byObjective(ranking.objective,
            TR("advice", "You all but always win, so changes are ranked by the losses that they save."),
            TR("advice", "You all but always succeed, so changes are ranked by the losses that they save.")));
    if (ranking.criterion == Ranking::Criterion::EnemyLosses)
        findings.push_back(byObjective(ranking.objective,
            TR("advice", "No single change wins this, so they are ranked by what more the enemy loses."),
            TR("advice", "No single change succeeds, so they are ranked by what more the enemy loses.")));
    if (listed.empty()) {
        findings.push_back(byValue && !ranking.changes.empty()
                ? TR("advice", "None of the changes that help has a price.")
                : TR("advice", "None of the changes that were tried helps."));
        return findings;
    }
    const RankedChange& best = listed.front();
    if (best.gain.includesZero()) {
        findings.push_back(TR("advice", "No change clearly helps."));
        return findings;
    }
    Text sentence = byValue ? TR("advice", "Best for its cost: %1.").with(best.change.label())
                            : TR("advice", "Best: %1.").with(best.change.label());
    if (ranking.criterion == Ranking::Criterion::WinChance)
        sentence = Text::join(
            {sentence,
                byObjective(ranking.objective, TR("advice", "Your win chance rises to about %1."),
                    TR("advice", "Your chance of success rises to about %1."))
                    .with(percent(std::min(ranking.isExact ? 1.0 : 0.99, ranking.win.p + best.gain.mean)))},
            " ");
    const auto placeOf
        = [byValue](const RankedChange& change) { return (byValue ? change.byValue : change.byGain).place; };
    if (const std::int64_t tied = std::ranges::count(listed, placeOf(best), placeOf) - 1; tied > 0)
        sentence = Text::join({sentence, TR_N("advice", "%n other change(s) may be as good.").count(tied)}, " ");
    findings.push_back(sentence);
    return findings;
}

Text blindFinding(const BlindOrder& order)
{
    const BlindOrder::Option& best = order.options.front();
    const BlindOrder::Option& safest = order.safest();
    if (best.mean == 0)
        return TR("advice", "%1, if theirs is unknown: no choice succeeds, and %2 loses least.")
            .with(order.label, best.label);
    return Text::join(
        {TR("advice", "%1, if theirs is unknown: %2 is best, with %3 on average and %4 at worst.")
                .with(order.label, best.label, percent(best.mean), percent(best.worst)),
            &safest == &best
                ? Text()
                : TR("advice", "%1 is safest, with %2 at worst.").with(safest.label, percent(safest.worst))},
        " ");
}

} // namespace

std::vector<RankedChange> listedChanges(const Ranking& ranking, bool byValue, std::size_t most)
{
    std::vector<RankedChange> listed = ranking.changes;
    if (byValue) {
        std::erase_if(listed, [](const RankedChange& change) { return change.byValue.place == 0; });
        std::ranges::stable_sort(
            listed, std::greater(), [](const RankedChange& change) { return change.gain.mean / change.cost; });
    }
    listed.resize(std::min(listed.size(), most));
    return listed;
}

Advice adviceFrom(const Ranking& ranking, const Schema& schema, bool byValue, std::size_t most)
{
    const bool inPoints = ranking.criterion == Ranking::Criterion::WinChance;
    const std::vector<RankedChange> listed = listedChanges(ranking, byValue, most);
    const double lot = lotOf(ranking, inPoints ? 100 : 1);
    const std::array gainLabels{TR("advice", "Gain"), TR("advice", "Saves"), TR("advice", "Destroys")};
    const Text lossUnit = ranking.countsHeads ? TR("advice", "Units") : schema.words.cost;

    Advice advice{rankingFindings(ranking, listed, byValue)};
    if (ranking.blindOrder)
        advice.findings.insert(advice.findings.begin(), blindFinding(*ranking.blindOrder));
    advice.table = {TR("advice", "Single changes"),
        {figureColumn("place", TR("advice", "No."), TR("advice", "= marks changes that are too close to tell apart")),
            {"change", TR("advice", "Change")},
            figureColumn("gain", gainLabels[static_cast<int>(ranking.criterion)],
                inPoints ? byObjective(ranking.objective, TR("advice", "Points of win chance"),
                               TR("advice", "Points of the chance of success"))
                         : lossUnit),
            figureColumn("margin", TR("advice", "±"), TR("advice", "Half the 95 % interval of the gain")),
            figureColumn("cost", schema.words.cost, TR("advice", "What it adds to the cost of your side")),
            figureColumn(
                "value", TR("advice", "Per %1").with(amountText(lot)), TR("advice", "The gain for this much cost"))}};
    for (const RankedChange& change : listed) {
        const Standing& standing = byValue ? change.byValue : change.byGain;
        advice.table.rows.push_back(
            {{placeText(standing), change.change.label(), gainText(ranking, change.gain.mean),
                 marginText(change.gain, inPoints ? 100 : 1), change.cost == 0 ? Text() : changeText(change.cost),
                 change.cost > 0
                     ? changeText(roundedTo(change.gain.mean / change.cost * lot * (inPoints ? 100 : 1), 2, false))
                     : Text()},
                std::nullopt, change.gain.includesZero(), standing.place == 1 && !change.gain.includesZero()});
    }
    advice.notes
        = {TR_N("advice", "%n change(s) tried, all on the same luck.").count(static_cast<std::int64_t>(ranking.tried)),
            inPoints ? byObjective(ranking.objective, TR("advice", "Gains are points of win chance."),
                           TR("advice", "Gains are points of the chance of success."))
                     : TR("advice", "Gains are mean losses (%1).").with(lossUnit),
            TR("advice", "= marks a tie. Skills, research and orders have no price here."),
            objectiveNote(ranking.objective), ranking.means};
    if (ranking.leftOut > 0)
        advice.notes.push_back(TR_N("advice", "%n more promised less, and were not fought.")
                .count(static_cast<std::int64_t>(ranking.leftOut)));
    return advice;
}

} // namespace muster
