// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/cost_search.h"

#include <cmath>
#include <numeric>

namespace muster {
namespace {

/// A saving smaller than this is not worth a search.
constexpr double finest = 0.003;

} // namespace

CostSearch::CostSearch(UnitPool& pool, Judge& judge, std::function<bool()> onStep)
    : m_pool(pool)
    , m_judge(judge)
    , m_onStep(std::move(onStep))
{
    for (std::size_t recruit = 0; recruit < pool.size(); ++recruit) {
        if (pool.most(recruit) > 0)
            m_usable.push_back(recruit);
    }
    std::ranges::stable_sort(m_usable, std::greater(), [&](std::size_t recruit) { return pool.price(recruit); });
}

std::vector<Shares> CostSearch::pureDirections() const
{
    std::vector<Shares> directions(m_usable.size(), Shares(m_pool.size()));
    for (std::size_t index = 0; index < m_usable.size(); ++index)
        directions[index][m_usable[index]] = 1;
    return directions;
}

std::vector<Shares> CostSearch::firstDirections() const
{
    constexpr std::size_t mostToPair = 6;
    std::vector<Shares> directions = pureDirections();
    Shares even(m_pool.size());
    for (const std::size_t one : m_usable) {
        even[one] = 1.0 / static_cast<double>(m_usable.size());
        for (const std::size_t other : m_usable) {
            if (one < other && m_usable.size() <= mostToPair) {
                Shares& pair = directions.emplace_back(m_pool.size());
                pair[one] = pair[other] = 0.5;
            }
        }
    }
    directions.push_back(even);
    directions.push_back(m_pool.sharesOf(m_pool.presentMix()));
    return directions;
}

bool CostSearch::isLumpy(const Mix& mix) const
{
    return std::ranges::none_of(m_usable, [&](std::size_t recruit) {
        return mix[recruit] > 0 && mix[recruit] < m_pool.most(recruit) && !m_pool.isFree(recruit)
            && m_pool.price(recruit) < 2 * finest * m_pool.price(mix);
    });
}

std::optional<Mix> CostSearch::narrow(std::vector<Shares>& directions, double budget)
{
    std::vector<Mix> mixes;
    for (const Shares& shares : directions)
        mixes.push_back(m_pool.mixFor(shares, budget));
    m_judge.hear(mixes);
    std::optional<Mix> cheapest;
    std::vector<Shares> passing;
    for (std::size_t index = 0; index < mixes.size(); ++index) {
        if (!m_judge.passes(mixes[index]))
            continue;
        passing.push_back(directions[index]);
        if (!cheapest || m_pool.price(mixes[index]) < m_pool.price(*cheapest))
            cheapest = mixes[index];
    }
    if (cheapest)
        directions = passing;
    return cheapest;
}

bool CostSearch::findFirst()
{
    if (m_usable.empty())
        return true;
    Mix everything(m_pool.size());
    for (const std::size_t recruit : m_usable)
        everything[recruit] = m_pool.most(recruit);
    std::vector<Shares> directions = firstDirections();
    constexpr double growth = 3;
    for (double budget = m_pool.price(m_usable.back()); !narrow(directions, budget); budget *= growth) {
        if (budget >= m_pool.price(everything)) {
            // The rules may allow only some of everything, and then a winner can lie between the directions tried.
            if (const auto mixes = m_pool.allows(everything) ? std::nullopt : fullMixes(budget))
                m_judge.hear(*mixes);
            return true;
        }
        if (!m_onStep())
            return false;
    }
    descend(directions, m_pool.price(*m_judge.cheapest()), finest);
    return true;
}

std::optional<Mix> CostSearch::descend(std::vector<Shares> directions, double budget, double tolerance)
{
    std::optional<Mix> best = narrow(directions, budget);
    // Ever longer strides down until all fail, and then bisection.
    double failed = 0;
    for (double stride = 0.03; best; stride = std::min(0.5, 2.5 * stride)) {
        const double passed = m_pool.price(*best);
        if (failed >= passed * (1 - tolerance) || !m_onStep())
            break;
        const double next = failed > 0 ? std::midpoint(failed, passed) : passed * (1 - stride);
        if (std::optional<Mix> cheaper = narrow(directions, next))
            best = std::move(cheaper);
        else
            failed = next;
    }
    return best;
}

void CostSearch::shiftShares()
{
    constexpr double smallestStep = 0.02;
    for (double step = 0.5; step > smallestStep && m_usable.size() > 1 && m_onStep();) {
        const Mix best = *m_judge.cheapest();
        const Shares shares = m_pool.sharesOf(best);
        std::vector<Shares> neighbours;
        for (const std::size_t from : m_usable) {
            for (const std::size_t to : m_usable) {
                if (from == to || shares[from] == 0 || best[to] == m_pool.most(to))
                    continue;
                Shares& moved = neighbours.emplace_back(shares);
                moved[to] += std::min(step, shares[from]);
                moved[from] -= std::min(step, shares[from]);
            }
        }
        if (!descend(neighbours, m_pool.price(best) * (1 - 2 * finest), finest))
            step /= 2;
    }
}

void CostSearch::polish()
{
    for (Mix best; best != m_judge.cheapest() && m_onStep();) {
        best = *m_judge.cheapest();
        const double budget = m_pool.price(best) * (1 - (isLumpy(best) ? 1e-9 : 2 * finest));
        std::optional<std::vector<Mix>> mixes = fullMixes(budget);
        if (!mixes)
            mixes = swapsOf(best, budget);
        std::erase_if(*mixes, [this](const Mix& mix) { return m_judge.isHopeless(mix); });
        m_judge.hear(*mixes);
        std::vector<Shares> passing;
        for (const Mix& mix : *mixes) {
            if (m_judge.passes(mix))
                passing.push_back(m_pool.sharesOf(mix));
        }
        descend(passing, budget, finest);
    }
}

std::optional<std::vector<Mix>> CostSearch::fullMixes(double budget)
{
    constexpr std::size_t mostPrefixes = 1500;
    std::vector<Mix> mixes{Mix(m_pool.size())};
    for (const std::size_t recruit : std::span(m_usable).first(m_usable.size() - 1)) {
        std::vector<Mix> longer;
        for (Mix& mix : mixes) {
            for (const std::int64_t most = m_pool.filled(mix, recruit, budget)[recruit]; mix[recruit] <= most;
                ++mix[recruit]) {
                longer.push_back(mix);
                if (longer.size() > mostPrefixes)
                    return std::nullopt;
            }
        }
        mixes = std::move(longer);
    }
    for (Mix& mix : mixes)
        mix = m_pool.filled(mix, m_usable.back(), budget);
    std::erase_if(mixes, [&](const Mix& mix) {
        return std::ranges::any_of(
            m_usable, [&](std::size_t recruit) { return m_pool.filled(mix, recruit, budget) != mix; });
    });
    return mixes;
}

std::vector<Mix> CostSearch::swapsOf(const Mix& best, double budget)
{
    std::vector<Mix> mixes;
    for (const std::size_t from : m_usable) {
        for (const std::size_t to : m_usable) {
            // Shares have already been shifted as finely as matters between recruits that are both cheap.
            if (std::max(m_pool.price(from), m_pool.price(to)) < finest * budget)
                continue;
            const double excess = m_pool.price(best) - budget;
            for (const double room : {0, 1, 2}) {
                Mix mix = best;
                mix[from]
                    -= static_cast<std::int64_t>(std::ceil((excess + room * m_pool.price(to)) / m_pool.price(from)));
                if (mix[from] >= 0)
                    mixes.push_back(m_pool.filled(m_pool.filled(mix, to, budget), m_usable.back(), budget));
            }
        }
    }
    return mixes;
}

} // namespace muster
