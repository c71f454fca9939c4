// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/score_search.h"

#include <set>

namespace muster {
namespace {

/// The mixes with `amount` more or less spent on one recruit, or moved from one to another.
std::vector<Mix> stepsFrom(UnitPool& pool, const Mix& mix, double amount, double budget)
{
    std::vector<Mix> bases{mix};
    for (std::size_t from = 0; from < mix.size(); ++from) {
        if (mix[from] > 0)
            bases.emplace_back(mix)[from] -= static_cast<std::int64_t>(
                std::clamp(amount / pool.price(from), 1.0, static_cast<double>(mix[from])));
    }
    std::vector<Mix> steps = bases;
    for (const Mix& base : bases) {
        for (std::size_t to = 0; to < mix.size(); ++to)
            steps.push_back(
                pool.filled(base, to, std::min(budget, pool.price(base) + std::max(amount, pool.price(to)))));
    }
    return steps;
}

/// Successive halving. Returns the place of the best, which is 0 unless another beats the first beyond doubt.
std::size_t raceForScore(Judge& judge, const std::vector<Mix>& mixes)
{
    Search& search = judge.search();
    const UnitPool& pool = search.pool();
    const Score score = search.score();
    // Of two that score alike, the cheaper is better.
    constexpr double weightOfPrice = 1e-6;
    const std::vector<std::unique_ptr<Variant>> variants = search.enter(mixes, search.advisor().seed);
    std::vector<std::size_t> open;
    for (std::size_t index = 1; index < mixes.size(); ++index)
        open.push_back(index);
    std::vector<Estimate> gains(mixes.size());
    for (std::int64_t runs = 4; !open.empty(); runs *= 2) {
        std::vector<Variant*> field{variants.front().get()};
        for (const std::size_t index : open)
            field.push_back(variants[index].get());
        search.fight(field, runs);
        for (const std::size_t index : open) {
            const double saving = weightOfPrice * (pool.price(mixes.front()) - pool.price(mixes[index]));
            const Estimate gap = scoreGap(*variants.front(), *variants[index], score);
            gains[index] = {gap.mean + saving, gap.low + saving, gap.high + saving};
        }
        std::erase_if(
            open, [&](std::size_t index) { return search.clearlyFails(*variants[index]) || gains[index].high <= 0; });
        std::ranges::stable_sort(open, std::greater(), [&](std::size_t index) { return gains[index].mean; });
        const std::int64_t most = std::max<std::int64_t>(8, search.runsFor(*variants.front(), 6e6, 2048));
        if (runs >= most)
            break;
        open.resize(std::min<std::size_t>(open.size(), 1 + 2 * most / runs));
    }
    for (const std::size_t index : open) {
        judge.hear({mixes[index]});
        if (gains[index].low > 0 && judge.passes(mixes[index]))
            return index;
    }
    return 0;
}

} // namespace

std::vector<Mix> climbFrom(Judge& judge, const std::vector<Mix>& starts, double budget)
{
    UnitPool& pool = judge.search().pool();
    const Mix& start = starts.front();
    std::vector<Mix> path{start};
    std::set<Mix> visited{start};
    const auto tryThese = [&](const std::vector<Mix>& others) {
        std::vector<Mix> mixes{path.back()};
        for (const Mix& mix : std::set(others.begin(), others.end())) {
            if (!visited.contains(mix) && pool.allows(mix))
                mixes.push_back(mix);
        }
        const std::size_t best = raceForScore(judge, mixes);
        if (best > 0)
            path.push_back(*visited.insert(mixes[best]).first);
        return best > 0;
    };

    std::vector<Mix> leaps = starts;
    leaps.push_back(pool.mixFor(pool.sharesOf(start), budget));
    leaps.push_back(pool.mixFor(pool.evenShares(), budget));
    for (std::size_t recruit = 0; recruit < start.size(); ++recruit) {
        leaps.push_back(pool.filled(start, recruit, budget));
        leaps.push_back(pool.filled(Mix(start.size()), recruit, budget));
    }
    tryThese(leaps);
    constexpr double smallestStep = 0.003;
    for (double step = 0.5; step > smallestStep && judge.search().goesOn();) {
        if (!tryThese(stepsFrom(pool, path.back(), step * pool.price(path.back()), budget)))
            step /= 2;
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace muster
