// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/judge.h"

#include <cmath>

namespace muster {
namespace {

/// A mix that passes by luck is caught when it is confirmed, but one that fails by luck is lost for good.
constexpr double evidenceToPass = 2.5;
constexpr double evidenceToFail = 4.5;

} // namespace

Judge::Judge(const Study& study, Barracks& barracks, double wanted)
    : m_study(study)
    , m_barracks(barracks)
    , m_wanted(wanted)
{
}

void Judge::hear(const std::vector<Mix>& mixes)
{
    std::vector<Mix> unheard;
    for (const Mix& mix : mixes) {
        if (m_records.try_emplace(mix).second && m_barracks.allows(mix))
            unheard.push_back(mix);
    }
    const std::vector<std::unique_ptr<Contender>> contenders = enter(unheard, m_study.seed);
    std::vector<Contender*> open;
    std::ranges::transform(contenders, std::back_inserter(open), &std::unique_ptr<Contender>::get);
    const auto isClear = [this](const Contender& contender) {
        return contender.isExact() || clearlyFails(contender)
            || (contender.winChance(m_study.side).p > m_wanted && evidence(contender) > evidenceToPass);
    };
    for (std::int64_t runs = 2; !open.empty(); runs *= 2) {
        fight(open, runs);
        std::erase_if(open,
            [&](const Contender* contender) { return isClear(*contender) || runs >= runsFor(*contender, 1e7, 4096); });
    }
    for (std::size_t index = 0; index < unheard.size(); ++index) {
        const Chance win = contenders[index]->winChance(m_study.side);
        m_records[unheard[index]] = {win, win.p >= m_wanted, isClear(*contenders[index])};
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
        if (record.passes && (!best || m_barracks.price(mix) < m_barracks.price(*best)))
            best = mix;
    }
    return best;
}

std::vector<std::unique_ptr<Contender>> Judge::enter(const std::vector<Mix>& mixes, std::uint64_t seed) const
{
    std::vector<std::unique_ptr<Contender>> contenders(mixes.size());
    m_study.forEach(mixes.size(), [&](std::size_t index) {
        contenders[index] = std::make_unique<Contender>(m_barracks.planOf(mixes[index]), *m_study.game, seed);
    });
    return contenders;
}

void Judge::fight(std::span<Contender* const> contenders, std::int64_t runs)
{
    for (const Contender* contender : contenders)
        m_trials -= contender->runs();
    m_work += fightUpTo(m_study, contenders, runs);
    for (const Contender* contender : contenders)
        m_trials += contender->runs();
}

std::int64_t Judge::runsFor(const Contender& contender, double work, std::int64_t most) const
{
    constexpr std::int64_t fewest = 8;
    return std::clamp(m_study.budget(work) / contender.workOfTrial(), fewest, most);
}

bool Judge::clearlyFails(const Contender& contender) const
{
    return contender.winChance(m_study.side).p < m_wanted
        && (contender.isExact() || evidence(contender) > evidenceToFail);
}

double Judge::evidence(const Contender& contender) const
{
    const auto runs = static_cast<double>(contender.runs());
    const auto wins = static_cast<double>(contender.wins(m_study.side));
    const auto term
        = [runs](double count, double chance) { return count > 0 ? count * std::log(count / (runs * chance)) : 0; };
    return term(wins, m_wanted) + term(runs - wins, 1 - m_wanted);
}

} // namespace muster
