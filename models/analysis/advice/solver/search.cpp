// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/search.h"

#include <cmath>

namespace muster {
namespace {

/// A mix that passes by luck is caught when it is confirmed, but one that fails by luck is lost for good.
constexpr double evidenceToPass = 2.5;
constexpr double evidenceToFail = 4.5;

} // namespace

Search::Search(const Advisor& advisor, UnitPool& pool, const SolveRequest& request, std::function<void(double)> onStep)
    : m_advisor(advisor)
    , m_pool(pool)
    , m_request(request)
    , m_onStep(std::move(onStep))
{
}

void Search::allow(double work, double progress)
{
    m_stage = {this->work(), std::max<std::int64_t>(1, m_advisor.budget(work)), m_stage.endProgress,
        std::max(progress, m_stage.endProgress)};
}

bool Search::goesOn()
{
    const double spent = static_cast<double>(work() - m_stage.start) / static_cast<double>(m_stage.work);
    m_onStep(std::lerp(m_stage.startProgress, m_stage.endProgress, std::min(1.0, spent)));
    return spent < 1;
}

std::unique_ptr<Variant> Search::enter(Plan plan, std::uint64_t seed) const
{
    auto variant = std::make_unique<Variant>(std::move(plan), *m_advisor.game, seed);
    if (m_request.carriesAllLoot)
        variant->demandAllLoot();
    return variant;
}

std::vector<std::unique_ptr<Variant>> Search::enter(
    const std::vector<Mix>& mixes, std::uint64_t seed, std::int64_t lot) const
{
    std::vector<std::unique_ptr<Variant>> variants(mixes.size());
    m_advisor.forEach(
        mixes.size(), [&](std::size_t index) { variants[index] = enter(m_pool.planOf(mixes[index], lot), seed); });
    return variants;
}

void Search::fight(std::span<Variant* const> variants, std::int64_t runs)
{
    for (const Variant* variant : variants)
        m_trials -= variant->runs();
    m_work += fightUpTo(m_advisor, variants, runs);
    for (const Variant* variant : variants)
        m_trials += variant->runs();
}

std::int64_t Search::runsFor(const Variant& variant, double work, std::int64_t most) const
{
    return std::clamp<std::int64_t>(m_advisor.budget(work) / variant.workOfTrial(), 1, most);
}

bool Search::clearlyPasses(const Variant& variant) const
{
    return variant.winChance(m_advisor.side).p >= m_request.win
        && (variant.isExact() || evidence(variant) > evidenceToPass);
}

bool Search::clearlyFails(const Variant& variant) const
{
    return variant.winChance(m_advisor.side).p < m_request.win
        && (variant.isExact() || evidence(variant) > evidenceToFail);
}

double Search::evidence(const Variant& variant) const
{
    const auto runs = static_cast<double>(variant.runs());
    const auto wins = static_cast<double>(variant.wins(m_advisor.side));
    const auto term
        = [runs](double count, double chance) { return count > 0 ? count * std::log(count / (runs * chance)) : 0; };
    return term(wins, m_request.win) + term(runs - wins, 1 - m_request.win);
}

Score Search::losses() const
{
    return [side = indexOf(m_advisor.side), heads = m_pool.countsHeads()](
               const TrialSummary& summary) { return heads ? summary.lost[side] : summary.worthLost[side]; };
}

Score Search::score() const
{
    if (!m_request.seeksProfit())
        return [lost = losses()](const TrialSummary& summary) { return -lost(summary); };
    return
        [side = indexOf(m_advisor.side), withDebris = m_request.goal == Goal::ProfitWithDebris](
            const TrialSummary& summary) { return withDebris ? summary.profitWithDebris[side] : summary.profit[side]; };
}

void Search::noteWinner(const Mix& mix)
{
    if (!m_lead || m_pool.price(mix) < m_pool.price(*m_lead))
        m_lead = mix;
}

} // namespace muster
