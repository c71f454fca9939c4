// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/cost_search.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace muster {

CostSearch::CostSearch(Judge& judge)
    : m_judge(judge)
    , m_search(judge.search())
    , m_pool(m_search.pool())
    , m_usable(m_pool.usable())
{
}

std::vector<Shares> CostSearch::firstDirections() const
{
    constexpr std::size_t mostToPair = 6;
    std::vector<Shares> directions = m_pool.pureShares();
    for (const std::size_t one : m_usable) {
        for (const std::size_t other : m_usable) {
            if (one < other && m_usable.size() <= mostToPair) {
                Shares& pair = directions.emplace_back(m_pool.size());
                pair[one] = pair[other] = 0.5;
            }
        }
    }
    std::ranges::move(m_pool.twinShares(), std::back_inserter(directions));
    directions.push_back(m_pool.evenShares());
    directions.push_back(m_pool.sharesOf(m_pool.presentMix()));
    return directions;
}

std::optional<Mix> CostSearch::narrow(std::vector<Shares>& directions, double budget)
{
    std::vector<Mix> mixes;
    for (const Shares& shares : directions)
        mixes.push_back(m_pool.mixFor(shares, budget, m_judge.lot()));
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

bool CostSearch::findFirst(double tolerance)
{
    constexpr double growth = 3;
    if (m_usable.empty())
        return true;
    const Mix& everything = m_pool.everything();
    std::vector<Shares> directions = firstDirections();
    double budget = m_pool.price(m_usable.back()) * static_cast<double>(m_judge.lot());
    // In a battle worth shrinking, the many steps up from a single unit would all be lost.
    if (m_judge.lot() > 1 && !m_pool.countsHeads())
        budget = std::max(budget, m_pool.fixedCost(opposite(m_search.advisor().side)) / 10);
    double failed = 0;
    for (; !narrow(directions, budget); failed = std::exchange(budget, budget * growth)) {
        if (budget >= m_pool.price(everything)) {
            // The rules may allow only some of everything, and then a winner can lie between the directions tried.
            if (const auto mixes = m_judge.lot() > 1 || m_pool.allows(everything) ? std::nullopt : fullMixes(budget))
                m_judge.hear(*mixes);
            return true;
        }
        if (!m_search.goesOn())
            return false;
    }
    bisect(directions, *m_judge.cheapest(), failed, 0.5, tolerance);
    return true;
}

std::optional<Mix> CostSearch::descend(std::vector<Shares> directions, double budget, double tolerance)
{
    const std::optional<Mix> best = narrow(directions, budget);
    return best ? bisect(directions, *best, 0, 0.03, tolerance) : best;
}

std::optional<Mix> CostSearch::settle(std::vector<Shares> directions, double guess, double doubt, double tolerance)
{
    constexpr double dearestMultiple = 4;
    double failed = 0;
    for (double budget = guess, stride = doubt;; failed = std::exchange(budget, budget * (1 + stride)), stride *= 2.5) {
        if (const std::optional<Mix> best = narrow(directions, budget))
            return bisect(directions, *best, failed, doubt, tolerance);
        if (failed >= std::min(dearestMultiple * guess, m_pool.price(m_pool.everything())))
            return std::nullopt;
        // Where the stock of its own recruits has run out, a direction can only grow by others.
        for (Shares& shares : directions) {
            if (std::ranges::all_of(
                    m_usable, [&, mix = m_pool.mixFor(shares, budget, m_judge.lot())](std::size_t recruit) {
                        return shares[recruit] == 0 || mix[recruit] + m_judge.lot() > m_pool.most(recruit);
                    })) {
                for (const std::size_t recruit : m_usable)
                    shares[recruit] += 1e-6;
            }
        }
        m_search.goesOn();
    }
}

Mix CostSearch::bisect(std::vector<Shares>& directions, Mix best, double failed, double stride, double tolerance)
{
    // Ever longer strides down until all fail, and then halves.
    for (; failed < m_pool.price(best) * (1 - tolerance); stride = std::min(0.5, 2.5 * stride)) {
        const double passed = m_pool.price(best);
        const double next = failed > 0 ? std::midpoint(failed, passed) : passed * (1 - stride);
        if (std::optional<Mix> cheaper = narrow(directions, next))
            best = std::move(*cheaper);
        else
            failed = next;
        m_search.goesOn();
    }
    return best;
}

void CostSearch::shiftShares()
{
    constexpr double smallestStep = 0.02;
    for (double step = 0.5; step > smallestStep && m_usable.size() > 1 && m_search.goesOn();) {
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
        // Those that cannot be paid for are the moves among the cheapest recruits.
        neighbours.resize(std::min(neighbours.size(), 1 + m_judge.affordableMixes()));
        if (!descend(neighbours, m_pool.price(best) * (1 - 2 * finestSaving), finestSaving))
            step /= 2;
    }
}

void CostSearch::polish()
{
    for (Mix best; best != m_judge.cheapest() && m_search.goesOn();) {
        best = *m_judge.cheapest();
        const double budget = m_pool.price(best) * (1 - (m_pool.isLumpy(best) ? 1e-9 : 2 * finestSaving));
        std::optional<std::vector<Mix>> mixes = fullMixes(budget);
        if (!mixes)
            mixes = swapsOf(best, budget);
        std::erase_if(*mixes, [this](const Mix& mix) { return m_judge.isHopeless(mix); });
        mixes->resize(std::min(mixes->size(), m_judge.affordableMixes()));
        m_judge.hear(*mixes);
        std::vector<Shares> passing;
        for (const Mix& mix : *mixes) {
            if (m_judge.passes(mix))
                passing.push_back(m_pool.sharesOf(mix));
        }
        descend(passing, budget, finestSaving);
    }
}

std::optional<std::vector<Mix>> CostSearch::fullMixes(double budget)
{
    const std::size_t mostPrefixes = std::min<std::size_t>(1500, 4 * m_judge.affordableMixes());
    std::vector<Mix> mixes{Mix(m_pool.size())};
    for (const std::size_t recruit : std::span(m_usable).first(m_usable.size() - 1)) {
        std::vector<Mix> longer;
        for (Mix& mix : mixes) {
            for (const std::int64_t most = m_pool.filled(mix, recruit, budget)[recruit]; mix[recruit] <= most;
                ++mix[recruit]) {
                longer.push_back(mix);
                if (longer.size() > mostPrefixes || m_search.workLeft() < 0)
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
            if (std::max(m_pool.price(from), m_pool.price(to)) < finestSaving * budget || m_search.workLeft() < 0)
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
