// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/contender.h"

#include "models/random/cases.h"

#include <cmath>

namespace muster {

/// Some trials of one contender, which one thread fights.
struct Contender::Stint
{
    Contender* contender = nullptr;
    std::int64_t first = 0;
    std::int64_t end = 0;
    std::int64_t work = 0;
    std::unique_ptr<Tally> tally;
};

Contender::Contender(Plan plan, const Game& game, std::uint64_t seed)
    : m_plan(std::make_unique<const Plan>(std::move(plan)))
    , m_battle(game.prepare(*m_plan))
    , m_seed(seed)
    , m_mostRuns(m_battle->cases())
{
    const std::vector<GroupSummary> summaries = game.review(*m_plan)->summaries();
    for (const RowRef ref : m_plan->rows()) {
        const auto fielded = static_cast<double>(m_plan->row(ref).fielded());
        const double cost = fielded > 0 ? summaries[ref.group].rows[ref.row].cost : 0;
        m_unitWorths.push_back(cost / std::max(1.0, fielded));
        m_costs[indexOf(m_plan->sideOf(ref))] += cost;
    }
    const std::vector<FigureSpec>& figures = m_battle->ledger().figures;
    for (const Side side : bothSides) {
        if (const auto found = std::ranges::find(figures, std::string("profit.") + keyOf(side), &FigureSpec::key);
            found != figures.end())
            m_profitFigures[indexOf(side)] = static_cast<int>(found - figures.begin());
    }
}

void Contender::keepOdds(bool mayBeExact)
{
    m_odds = std::make_unique<Odds>(Odds{m_battle->ledger(), Tally(*m_plan, m_battle->ledger()), m_seed});
    if (!mayBeExact)
        m_mostRuns.reset();
}

std::int64_t Contender::work() const
{
    constexpr std::int64_t workOfRow = 6000;
    return m_work + workOfRow * std::ssize(m_unitWorths);
}

Chance Contender::winChance(Side side) const
{
    return isExact() ? Chance::exact(wins(side), runs()) : Chance::sampled(wins(side), runs());
}

Estimate Contender::mean(const Score& score) const
{
    const Estimate sampled = meanOver(runs(), [&](std::int64_t trial) { return score(bout(trial)); });
    return isExact() ? Estimate{sampled.mean, sampled.mean, sampled.mean} : sampled;
}

void Contender::fight(Stint& stint, const std::stop_token& stop)
{
    const Ledger& ledger = m_battle->ledger();
    const std::vector<RowRef> rows = m_plan->rows();
    const std::optional<std::int64_t> cases = m_battle->cases();
    const std::unique_ptr<Fight> fight = m_battle->newFight();
    Result result{.survivors = std::vector<std::int64_t>(rows.size()),
        .figures = std::vector<std::int64_t>(ledger.figures.size())};
    if (m_odds)
        stint.tally = std::make_unique<Tally>(*m_plan, ledger);
    for (std::int64_t trial = stint.first; trial < stint.end; ++trial) {
        runTrial(*fight, diceFor(m_seed, trial, cases), result, stop);
        stint.work += result.work + std::ssize(rows) + std::ssize(ledger.figures) + 1;
        if (stint.tally)
            stint.tally->add(result, trial);
        Bout& bout = m_bouts[trial];
        bout.outcome = ledger.endings[result.ending].outcome;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (std::ranges::count(ledger.props, rows[row]) > 0)
                continue;
            const auto lost = static_cast<double>(m_plan->row(rows[row]).fielded() - result.survivors[row]);
            const int side = indexOf(m_plan->sideOf(rows[row]));
            bout.lost[side] += static_cast<float>(lost);
            bout.worthLost[side] += static_cast<float>(lost * m_unitWorths[row]);
        }
        for (int side = 0; side < 2; ++side) {
            if (const int figure = m_profitFigures[side]; figure >= 0)
                bout.profit[side]
                    = static_cast<float>(static_cast<double>(result.figures[figure]) * ledger.figures[figure].scale);
        }
    }
}

std::int64_t fightUpTo(const Study& study, std::span<Contender* const> contenders, std::int64_t runs)
{
    constexpr std::int64_t workOfStint = 400'000;
    constexpr std::int64_t mostStints = 64;
    std::vector<Contender::Stint> stints;
    std::int64_t work = 0;
    for (Contender* contender : contenders) {
        const std::int64_t from = contender->runs();
        const std::int64_t end = std::min(runs, contender->m_mostRuns.value_or(runs));
        // Before the first trial, nothing says how long one takes.
        const std::int64_t length = from == 0
            ? (end + 1) / 2
            : std::max(workOfStint / contender->workOfTrial(), (end - from) / mostStints) + 1;
        for (std::int64_t first = from; first < end; first += length)
            stints.push_back({contender, first, std::min(end, first + length)});
        work += from == 0 ? contender->work() : 0;
        contender->m_bouts.resize(std::max(from, end));
    }
    study.forEach(stints.size(), [&](std::size_t index) { stints[index].contender->fight(stints[index], study.stop); });

    for (const Contender::Stint& stint : stints) {
        Contender& contender = *stint.contender;
        contender.m_work += stint.work;
        work += stint.work;
        for (std::int64_t trial = stint.first; trial < stint.end; ++trial) {
            for (const Side side : bothSides)
                contender.m_wins[indexOf(side)] += contender.bout(trial).outcome == winFor(side) ? 1 : 0;
        }
        if (stint.tally) {
            contender.m_odds->tally.merge(*stint.tally);
            contender.m_odds->exact = contender.isExact();
            contender.m_odds->status = Odds::Status::Done;
        }
    }
    return work;
}

Estimate meanOver(std::int64_t runs, const std::function<double(std::int64_t)>& value)
{
    // Welford's method.
    double mean = 0;
    double squares = 0;
    for (std::int64_t trial = 0; trial < runs; ++trial) {
        const double step = value(trial) - mean;
        const auto count = static_cast<double>(trial + 1);
        mean += step / count;
        squares += step * step * (count - 1) / count;
    }
    const auto freedom = static_cast<double>(std::max<std::int64_t>(1, runs - 1));
    // Student's quantile, by its series in 1 ÷ freedom.
    const double quantile = z95 + 2.37 / freedom + 2.82 / (freedom * freedom) + 5.5 / (freedom * freedom * freedom);
    const double margin = quantile * std::sqrt(squares / freedom / (freedom + 1));
    return {mean, mean - margin, mean + margin};
}

Estimate winGap(const Contender& first, const Contender& second, Side side)
{
    if (first.isExact() || second.isExact()) {
        const Chance from = first.winChance(side);
        const Chance to = second.winChance(side);
        return {to.p - from.p, to.low - from.high, to.high - from.low};
    }
    const std::int64_t runs = std::min(first.runs(), second.runs());
    double gained = 0;
    double lost = 0;
    for (std::int64_t trial = 0; trial < runs; ++trial) {
        const bool before = first.bout(trial).outcome == winFor(side);
        const bool after = second.bout(trial).outcome == winFor(side);
        gained += after && !before ? 1 : 0;
        lost += before && !after ? 1 : 0;
    }
    // Agresti and Min's interval for paired shares: half a trial is added to each of the four cells.
    const auto count = static_cast<double>(runs);
    const double gap = (gained - lost) / count;
    const double centre = (gained - lost) / (count + 2);
    const double margin = z95 * std::sqrt(gained + lost + 1 - centre * (gained - lost)) / (count + 2);
    return {gap, std::clamp(centre - margin, -1.0, gap), std::clamp(centre + margin, gap, 1.0)};
}

Estimate scoreGap(const Contender& first, const Contender& second, const Score& score)
{
    if (first.isExact() || second.isExact()) {
        const Estimate from = first.mean(score);
        const Estimate to = second.mean(score);
        return {to.mean - from.mean, to.low - from.high, to.high - from.low};
    }
    return meanOver(std::min(first.runs(), second.runs()),
        [&](std::int64_t trial) { return score(second.bout(trial)) - score(first.bout(trial)); });
}

} // namespace muster
