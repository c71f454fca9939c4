// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/scouting.h"

#include "models/analysis/chance_text.h"
#include "models/analysis/summary.h"
#include "models/game/executor.h"

namespace muster {
namespace {

/// All the ends together get about a fifth of the trials that the verdict had.
std::int64_t runsForEach(const Odds& odds, std::size_t plans)
{
    constexpr std::int64_t enoughToRank = 400;
    constexpr std::int64_t workForThat = 200'000'000;
    const auto count = static_cast<std::int64_t>(plans);
    const std::int64_t workOfTrial = 1 + odds.tally.work() / odds.tally.runs();
    return std::max(
        odds.tally.runs() / 5 / count, std::clamp<std::int64_t>(workForThat / workOfTrial / count, 2, enoughToRank));
}

Scouting scout(const Plan& plan, const Game& game, const Odds& odds, Executor& executor)
{
    const std::vector<Unknown> unknowns = unknownsOf(plan, game.schema());
    const std::int64_t runs = runsForEach(odds, unknowns.size() == 1 ? 2 : 2 * unknowns.size() + 2);
    const auto chancesWith = [&](const std::vector<std::vector<Value>>& sets) {
        std::vector<std::optional<Chance>> chances(sets.size());
        executor.forEach(sets.size(), [&](std::size_t index, std::size_t /*worker*/) {
            const std::optional<Plan> pinned = planWith(plan, game, sets[index]);
            if (!pinned)
                return;
            const std::unique_ptr<Battle> battle = game.prepare(*pinned);
            const OddsRequest request{
                .seed = odds.seed, .runs = battle->layout().cases ? std::nullopt : std::optional(runs), .threads = 1};
            chances[index] = computeOdds(*pinned, *battle, request, executor.stop()).success(plan.viewpoint());
        });
        return chances;
    };

    std::vector<std::vector<Value>> ends(2 * unknowns.size(), std::vector<Value>(unknowns.size()));
    for (std::size_t index = 0; index < unknowns.size(); ++index) {
        ends[2 * index][index] = unknowns[index].span.from;
        ends[2 * index + 1][index] = unknowns[index].span.to;
    }
    const std::vector<std::optional<Chance>> atEnds = chancesWith(ends);
    Scouting scouting;
    std::vector<std::vector<Value>> corners(2);
    for (std::size_t index = 0; index < unknowns.size(); ++index) {
        const auto& [unknown, atFrom, atTo]
            = scouting.leads.emplace_back(Scouting::Lead{unknowns[index], atEnds[2 * index], atEnds[2 * index + 1]});
        // An end that makes no battle gives way to the middle.
        const double from = atFrom ? unknown.span.from : unknown.span.middle;
        const double to = atTo ? unknown.span.to : unknown.span.middle;
        const Chance overall = odds.success(plan.viewpoint());
        const bool rises = atTo.value_or(overall).p > atFrom.value_or(overall).p;
        corners[0].emplace_back(rises ? from : to);
        corners[1].emplace_back(rises ? to : from);
    }
    const std::vector<std::optional<Chance>> extremes
        = corners == ends || corners == decltype(ends){ends.rbegin(), ends.rend()} ? atEnds : chancesWith(corners);
    if (extremes[0] && extremes[1]) {
        scouting.worst = std::ranges::min(*extremes[0], *extremes[1], {}, &Chance::p);
        scouting.best = std::ranges::max(*extremes[0], *extremes[1], {}, &Chance::p);
    }
    std::ranges::stable_sort(scouting.leads, std::greater(), &Scouting::Lead::swing);
    return scouting;
}

} // namespace

Odds foresee(const Plan& plan, const Game& game, const OddsRequest& request, const std::stop_token& stop,
    const OddsListener& listener)
{
    Odds odds = computeOdds(plan, *game.prepare(plan), request, stop, listener);
    if (!hasUnknowns(plan))
        return odds;
    if (listener) {
        Odds rough = odds;
        rough.status = Odds::Status::Refining;
        listener(rough);
    }
    Executor executor(stop, request.threads);
    odds.scouting = scout(plan, game, odds, executor);
    return odds;
}

Table scoutingTable(const Odds& odds, Side side)
{
    const Text aim = objectiveLabel(odds.tally.objective(side));
    Table table{TR("unknowns", "What to scout"),
        {{"unknown", TR("unknowns", "What to scout")},
            {.key = "span", .label = TR("unknowns", "Span"), .figures = true},
            {.key = "atFrom", .label = TR("unknowns", "%1 if lowest").with(aim), .figures = true},
            {.key = "atTo", .label = TR("unknowns", "%1 if highest").with(aim), .figures = true},
            {.key = "swing",
                .label = TR("unknowns", "Swing"),
                .help = TR("unknowns", "How far it moves the chance, in points"),
                .shaded = true}},
        {},
        TR("unknowns",
            "Each is set to its ends while the others stay unknown. A grey swing is within the sampling error.")};
    const auto shown = [](const std::optional<Chance>& end) {
        return end ? chanceText(*end, {.decimals = 0, .boundDecimals = 0}) : TR("unknowns", "no battle");
    };
    for (const Scouting::Lead& lead : odds.scouting.leads) {
        const bool isClear
            = lead.atFrom && lead.atTo && lead.swing() > std::hypot(lead.atFrom->halfWidth(), lead.atTo->halfWidth());
        table.rows.push_back({{lead.unknown.label, lead.unknown.show(lead.unknown.span), shown(lead.atFrom),
                                  shown(lead.atTo), fixed(100 * lead.swing(), 0)},
            {}, !isClear});
    }
    return table;
}

} // namespace muster
