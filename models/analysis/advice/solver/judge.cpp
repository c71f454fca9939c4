// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/judge.h"

#include <bit>
#include <cmath>

namespace muster {

Judge::Judge(Search& search, Rigour rigour, std::uint64_t seed)
    : m_search(search)
    , m_rigour(rigour)
    , m_seed(seed)
{
}

void Judge::hear(const std::vector<Mix>& mixes)
{
    const std::int64_t workBefore = m_search.work();
    std::vector<Mix> unheard;
    for (const Mix& mix : mixes) {
        if (m_records.try_emplace(mix, Record{.harm = -HUGE_VAL}).second && m_search.pool().allows(mix))
            unheard.push_back(mix);
    }
    const std::vector<std::unique_ptr<Variant>> variants = m_search.enter(unheard, m_seed, lot());
    std::vector<Variant*> open;
    std::ranges::transform(variants, std::back_inserter(open), &std::unique_ptr<Variant>::get);
    for (std::int64_t runs = 1; !open.empty(); runs *= 2) {
        m_search.fight(open, runs);
        std::erase_if(open, [&](const Variant* variant) {
            const std::int64_t most = mostRunsFor(*variant);
            const auto losses = static_cast<double>(variant->runs() - variant->wins(m_search.advisor().side));
            const bool isOutOfReach = losses > (1 - m_search.request().win) * static_cast<double>(most) + 1e-9;
            return runs >= most || isOutOfReach || m_search.clearlyPasses(*variant) || m_search.clearlyFails(*variant);
        });
    }
    for (std::size_t index = 0; index < unheard.size(); ++index) {
        m_records[unheard[index]] = recordOf(*variants[index]);
        m_workOfTrial = variants[index]->workOfTrial();
        if (passes(unheard[index]))
            m_search.noteWinner(unheard[index]);
    }
    m_work += m_search.work() - workBefore;
}

std::int64_t Judge::mostRunsFor(const Variant& variant) const
{
    constexpr std::int64_t mostRuns = 4096;
    const std::int64_t fewest
        = std::min(m_rigour.fewestRuns, 2 * static_cast<std::int64_t>(m_rigour.work) / variant.workOfTrial());
    const std::int64_t runs = std::max(fewest, m_search.runsFor(variant, m_rigour.work, mostRuns));
    return static_cast<std::int64_t>(std::bit_ceil(static_cast<std::uint64_t>(runs)));
}

Judge::Record Judge::recordOf(const Variant& variant) const
{
    const Side side = m_search.advisor().side;
    const Score harm = [enemy = indexOf(opposite(side)), denies = variant.objective(side) == Objective::Deny,
                           carries = m_search.request().carriesAllLoot](const TrialSummary& summary) {
        if (denies)
            return -summary.profitWithDebris[enemy];
        return summary.worthLost[enemy] + summary.lost[enemy] - (carries ? summary.lootLeft : 0);
    };
    const auto meanOf = [&](const Score& score) {
        double sum = 0;
        for (std::int64_t trial = 0; trial < variant.runs(); ++trial)
            sum += score(variant.summary(trial));
        return sum / static_cast<double>(variant.runs());
    };
    const Chance win = variant.winChance(side);
    return {win, win.p >= m_search.request().win, m_search.clearlyPasses(variant) || m_search.clearlyFails(variant),
        meanOf(harm), meanOf(m_search.score())};
}

std::size_t Judge::affordableMixes() const
{
    const std::int64_t workOfMix = 1 + m_work / std::max<std::int64_t>(1, std::ssize(m_records));
    return static_cast<std::size_t>(std::max<std::int64_t>(0, m_search.workLeft() / workOfMix));
}

bool Judge::isHopeless(const Mix& mix) const
{
    return std::ranges::any_of(m_records, [&](const auto& heard) {
        const auto& [other, record] = heard;
        return record.isClear && record.win.p < m_search.request().win
            && std::ranges::equal(mix, other, std::less_equal());
    });
}

std::optional<Mix> Judge::cheapest() const
{
    std::optional<Mix> best;
    for (const auto& [mix, record] : m_records) {
        if (record.passes && (!best || m_search.pool().price(mix) < m_search.pool().price(*best)))
            best = mix;
    }
    return best;
}

} // namespace muster
