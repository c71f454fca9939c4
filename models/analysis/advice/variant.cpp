// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/variant.h"

#include "models/game/executor.h"

#include <cmath>
#include <utility>

namespace muster {

Variant::Variant(Plan plan, const Game& game, std::uint64_t seed)
    : m_plan(std::make_unique<const Plan>(std::move(plan)))
    , m_battle(game.prepare(*m_plan))
    , m_objectives(*m_plan, m_battle->layout())
    , m_seed(seed)
    , m_mostRuns(m_battle->layout().cases)
    , m_rows(m_plan->rows())
{
    const std::vector<GroupSummary> summaries = game.review(*m_plan)->summaries();
    for (const RowRef ref : m_rows) {
        const auto fielded = static_cast<double>(m_plan->row(ref).fielded());
        const double cost = fielded > 0 ? summaries[ref.group].rows[ref.row].cost : 0;
        m_unitWorths.push_back(cost / std::max(1.0, fielded));
        m_costs[indexOf(m_plan->sideOf(ref))] += cost;
    }
    const std::vector<FigureSpec>& figures = m_battle->layout().figures;
    for (int index = 0; index < std::ssize(figures); ++index) {
        if (figures[index].isProfit)
            m_profitFigures[indexOf(figures[index].side.value())] = index;
    }
}

void Variant::keepOdds(bool mayBeExact)
{
    m_odds = std::make_unique<Odds>(Odds{m_battle->layout(), Tally(*m_plan, m_battle->layout()), m_seed});
    if (!mayBeExact)
        m_mostRuns.reset();
}

std::int64_t Variant::work() const
{
    return m_work + workOfRow * std::ssize(m_unitWorths);
}

Chance Variant::winChance(Side side) const
{
    return isExact() ? Chance::exact(wins(side), runs())
                     : Chance::sampled(wins(side), runs(), m_strands[indexOf(side)].overlap());
}

Estimate Variant::mean(const Score& score) const
{
    const Estimate sampled = meanOver(runs(), [&](std::int64_t trial) { return score(summary(trial)); }, this);
    return isExact() ? Estimate{sampled.mean, sampled.mean, sampled.mean} : sampled;
}

TrialSummary Variant::summarise(const Result& result) const
{
    const ResultLayout& layout = m_battle->layout();
    TrialSummary summary{.lootLeft = static_cast<float>(result.lootLeft),
        .margin = static_cast<float>(result.margin),
        .strand = result.strand};
    std::array<bool, 2> hasUnitsLeft{};
    for (std::size_t row = 0; row < m_rows.size(); ++row) {
        if (std::ranges::count(layout.props, m_rows[row]) > 0)
            continue;
        const std::int64_t fielded = result.fielded.empty() ? m_plan->row(m_rows[row]).fielded() : result.fielded[row];
        const auto lost = static_cast<double>(fielded - result.survivors[row]);
        const int side = indexOf(m_plan->sideOf(m_rows[row]));
        hasUnitsLeft[side] = hasUnitsLeft[side] || result.survivors[row] > 0;
        summary.lost[side] += static_cast<float>(lost);
        summary.worthLost[side] += static_cast<float>(lost * m_unitWorths[row]);
    }
    const auto worthOf = [&](FigureId figure) {
        return figure.index < 0
            ? 0
            : static_cast<float>(static_cast<double>(result.get(figure)) * layout.figures[figure.index].scale);
    };
    for (const Side side : bothSides) {
        const int index = indexOf(side);
        summary.wins[index] = m_objectives.isMet(side, result, hasUnitsLeft[index])
            && !(m_demandsAllLoot && side == Side::Attacker && result.lootLeft > 0);
        summary.profit[index] = worthOf({m_profitFigures[index]});
        summary.profitWithDebris[index] = worthOf(layout.profitWithDebris[index]);
    }
    return summary;
}

std::int64_t fightUpTo(const Advisor& advisor, std::span<Variant* const> variants, std::int64_t runs)
{
    constexpr std::int64_t workOfShare = 400'000;
    constexpr std::int64_t mostShares = 64;
    std::vector<Batch> batches;
    std::int64_t work = 0;
    for (Variant* variant : variants) {
        const std::int64_t from = variant->runs();
        const std::int64_t end = std::max(from, std::min(runs, variant->m_mostRuns.value_or(runs)));
        // Before the first trial, nothing says how long one takes.
        const std::int64_t share
            = from == 0 ? (end + 1) / 2 : std::max(workOfShare / variant->workOfTrial(), (end - from) / mostShares) + 1;
        batches.push_back(
            {variant->m_seed, variant->m_battle->layout().cases, from, end, std::max<std::int64_t>(1, share)});
        work += from == 0 ? variant->work() : 0;
        variant->m_summaries.resize(end);
    }

    struct alignas(64) Worker
    {
        const Variant* fighting = nullptr;
        std::unique_ptr<Fight> fight;
        Result result;
        std::map<Variant*, Tally> tallies;
    };
    Executor executor(advisor.stop, advisor.threads);
    std::vector<Worker> workers(executor.workers());
    const std::vector<std::int64_t> done = executor.run(batches, [&](const Trial& trial) {
        Variant& variant = *variants[trial.batch];
        const ResultLayout& layout = variant.m_battle->layout();
        Worker& worker = workers[trial.worker];
        if (std::exchange(worker.fighting, &variant) != &variant) {
            worker.fight = variant.m_battle->newFight();
            worker.result = Result::blank(*variant.m_plan, layout);
        }
        worker.fight->draw(variant.m_seed, trial.number, executor.stop());
        runTrial(*worker.fight, trial.dice, worker.result, executor.stop());
        if (variant.m_odds)
            worker.tallies.try_emplace(&variant, *variant.m_plan, layout)
                .first->second.add(worker.result, trial.number);
        variant.m_summaries[trial.number] = variant.summarise(worker.result);
        return worker.result.allWork();
    });

    for (std::size_t index = 0; index < batches.size(); ++index) {
        Variant& variant = *variants[index];
        variant.m_work += done[index];
        work += done[index];
        for (std::int64_t trial = batches[index].first; trial < batches[index].end; ++trial) {
            const TrialSummary& summary = variant.summary(trial);
            for (std::size_t side = 0; side < summary.wins.size(); ++side) {
                variant.m_wins[side] += summary.wins[side] ? 1 : 0;
                variant.m_strands[side].add(summary.strand, summary.wins[side] ? 1 : 0);
            }
        }
    }
    for (const Worker& worker : workers) {
        for (const auto& [variant, tally] : worker.tallies) {
            variant->m_odds->tally.merge(tally);
            variant->m_odds->exact = variant->isExact();
            variant->m_odds->status = Odds::Status::Done;
        }
    }
    return work;
}

Estimate meanOver(std::int64_t runs, const std::function<double(std::int64_t)>& value, const Variant* source)
{
    Moments moments;
    Strands strands;
    for (std::int64_t trial = 0; trial < runs; ++trial) {
        const double next = value(trial);
        moments.add(next);
        strands.add(source ? source->summary(trial).strand : -1, next);
    }
    const double mean = moments.mean();
    const double freedom = moments.freedom();
    const double margin = student95(freedom) * std::sqrt(strands.overlap() * moments.variance() / (freedom + 1));
    return {mean, mean - margin, mean + margin};
}

namespace {

/// Of two that are compared, the one whose trials share draws, if either's do.
const Variant& sharerOf(const Variant& first, const Variant& second)
{
    return first.runs() > 0 && first.summary(0).strand < 0 ? second : first;
}

} // namespace

Estimate winGap(const Variant& first, const Variant& second, Side side)
{
    if (first.isExact() || second.isExact()) {
        const Chance from = first.winChance(side);
        const Chance to = second.winChance(side);
        return {to.p - from.p, to.low - from.high, to.high - from.low};
    }
    const std::int64_t runs = std::min(first.runs(), second.runs());
    double gained = 0;
    double lost = 0;
    const Variant& sharer = sharerOf(first, second);
    Strands strands;
    for (std::int64_t trial = 0; trial < runs; ++trial) {
        const bool before = first.summary(trial).wins[indexOf(side)];
        const bool after = second.summary(trial).wins[indexOf(side)];
        gained += after && !before ? 1 : 0;
        lost += before && !after ? 1 : 0;
        strands.add(sharer.summary(trial).strand, (after ? 1 : 0) - (before ? 1 : 0));
    }
    // Agresti and Min's interval for paired shares: half a trial is added to each of the four cells.
    const auto count = static_cast<double>(runs);
    const double gap = (gained - lost) / count;
    const double centre = (gained - lost) / (count + 2);
    const double margin
        = z95 * std::sqrt(strands.overlap() * (gained + lost + 1 - centre * (gained - lost))) / (count + 2);
    return {gap, std::clamp(centre - margin, -1.0, gap), std::clamp(centre + margin, gap, 1.0)};
}

Estimate scoreGap(const Variant& first, const Variant& second, const Score& score)
{
    if (first.isExact() || second.isExact()) {
        const Estimate from = first.mean(score);
        const Estimate to = second.mean(score);
        return {to.mean - from.mean, to.low - from.high, to.high - from.low};
    }
    return meanOver(
        std::min(first.runs(), second.runs()),
        [&](std::int64_t trial) { return score(second.summary(trial)) - score(first.summary(trial)); },
        &sharerOf(first, second));
}

} // namespace muster
