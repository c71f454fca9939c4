// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/judge.h"

#include <cmath>

namespace muster {
namespace {

/// A mix that passes by luck is caught when it is confirmed, but one that fails by luck is lost for good.
constexpr double evidenceToPass = 2.5;
constexpr double evidenceToFail = 4.5;

} // namespace

Judge::Judge(const Advisor& advisor, UnitPool& pool, double wanted)
    : m_advisor(advisor)
    , m_pool(pool)
    , m_wanted(wanted)
{
}

void Judge::hear(const std::vector<Mix>& mixes)
{
    std::vector<Mix> unheard;
    for (const Mix& mix : mixes) {
        if (m_records.try_emplace(mix).second && m_pool.allows(mix))
            unheard.push_back(mix);
    }
    const std::vector<std::unique_ptr<Variant>> variants = enter(unheard, m_advisor.seed);
    std::vector<Variant*> open;
    std::ranges::transform(variants, std::back_inserter(open), &std::unique_ptr<Variant>::get);
    const auto isClear = [this](const Variant& variant) {
        return variant.isExact() || clearlyFails(variant)
            || (variant.winChance(m_advisor.side).p > m_wanted && evidence(variant) > evidenceToPass);
    };
    for (std::int64_t runs = 2; !open.empty(); runs *= 2) {
        fight(open, runs);
        std::erase_if(
            open, [&](const Variant* variant) { return isClear(*variant) || runs >= runsFor(*variant, 1e7, 4096); });
    }
    for (std::size_t index = 0; index < unheard.size(); ++index) {
        const Chance win = variants[index]->winChance(m_advisor.side);
        m_records[unheard[index]] = {win, win.p >= m_wanted, isClear(*variants[index])};
    }
}

bool Judge::isHopeless(const Mix& mix) const
{
    return std::ranges::any_of(m_records, [&](const auto& heard) {
        const auto& [other, record] = heard;
        return record.isClear && record.win.p < m_wanted && std::ranges::equal(mix, other, std::less_equal());
    });
}

std::optional<Mix> Judge::cheapest() const
{
    std::optional<Mix> best;
    for (const auto& [mix, record] : m_records) {
        if (record.passes && (!best || m_pool.price(mix) < m_pool.price(*best)))
            best = mix;
    }
    return best;
}

std::vector<std::unique_ptr<Variant>> Judge::enter(const std::vector<Mix>& mixes, std::uint64_t seed) const
{
    std::vector<std::unique_ptr<Variant>> variants(mixes.size());
    m_advisor.forEach(mixes.size(), [&](std::size_t index) {
        variants[index] = std::make_unique<Variant>(m_pool.planOf(mixes[index]), *m_advisor.game, seed);
    });
    return variants;
}

void Judge::fight(std::span<Variant* const> variants, std::int64_t runs)
{
    for (const Variant* variant : variants)
        m_trials -= variant->runs();
    m_work += fightUpTo(m_advisor, variants, runs);
    for (const Variant* variant : variants)
        m_trials += variant->runs();
}

std::int64_t Judge::runsFor(const Variant& variant, double work, std::int64_t most) const
{
    constexpr std::int64_t fewest = 8;
    return std::clamp(m_advisor.budget(work) / variant.workOfTrial(), fewest, most);
}

bool Judge::clearlyFails(const Variant& variant) const
{
    return variant.winChance(m_advisor.side).p < m_wanted && (variant.isExact() || evidence(variant) > evidenceToFail);
}

double Judge::evidence(const Variant& variant) const
{
    const auto runs = static_cast<double>(variant.runs());
    const auto wins = static_cast<double>(variant.wins(m_advisor.side));
    const auto term
        = [runs](double count, double chance) { return count > 0 ? count * std::log(count / (runs * chance)) : 0; };
    return term(wins, m_wanted) + term(runs - wins, 1 - m_wanted);
}

} // namespace muster
