// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/breeding.h"

#include "models/analysis/advice/solver/cost_search.h"
#include "models/analysis/advice/solver/evolution.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace muster {
namespace {

struct Level
{
    double units = 0; ///< in the miniature, besides the force that is being built
    double workOfMix = 0;
    double work = 0;
    std::size_t lines = 1; ///< how many lines of descent go on side by side
    double progress = 0;
};

constexpr std::array levels{
    Level{1500, 4e4, 2e8, 4, 0.25}, Level{10'000, 1.5e5, 2e8, 2, 0.45}, Level{50'000, 6e5, 1.7e8, 1, 0.6}};

/// For choosing between the last few.
constexpr Level closestLevel{80'000, 1.5e6};

/// A gene's square is a share of the budget. Genes this near 0 give none, so that a useless recruit drops out entirely.
constexpr double deadZone = 0.04;

/// More effort goes half into closer looks, and half into more of them.
Rigour rigourAt(const Search& search, const Level& level, double closer = 1)
{
    const double root = std::sqrt(search.advisor().effort);
    return {search.pool().lotFor(level.units * std::max(1.0, root)), closer * level.workOfMix / root};
}

int generationsFor(const Search& search)
{
    return static_cast<int>((6 + 2 * static_cast<double>(search.pool().usable().size()))
        * std::max(1.0, std::pow(search.advisor().effort, 0.25)));
}

Evolution::Vector genesOf(const UnitPool& pool, const Shares& shares)
{
    Evolution::Vector genes;
    for (const std::size_t recruit : pool.usable())
        genes.push_back(shares[recruit] > 0 ? deadZone + std::sqrt(shares[recruit]) : 0);
    return genes;
}

/// Their sum need not be 1.
Shares sharesFrom(const UnitPool& pool, const Evolution::Vector& genes)
{
    Shares shares(pool.size());
    for (std::size_t axis = 0; axis < genes.size(); ++axis)
        shares[pool.usable()[axis]] = std::pow(std::max(0.0, std::abs(genes[axis]) - deadZone), 2);
    return shares;
}

double sumOf(const Shares& shares)
{
    return std::accumulate(shares.begin(), shares.end(), 0.0);
}

/// With the sum 1, after dropping those below `least`.
Shares pruned(Shares shares, double least = 0)
{
    for (const double floor : {least, 0.0}) {
        const double sum = std::max(1e-12, sumOf(shares));
        for (double& share : shares)
            share = share > floor * sum ? share / sum : 0;
    }
    return shares;
}

template<typename Merit>
std::vector<std::size_t> rankingBy(const std::vector<Merit>& merits)
{
    std::vector<std::size_t> ranking(merits.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, std::greater(), [&](std::size_t place) { return merits[place]; });
    return ranking;
}

/// One line of descent towards the cheapest proportions.
class CostLine
{
public:
    CostLine(Search& search, const Shares& start, double price, double step)
        : m_search(&search)
        , m_evolution(genesOf(search.pool(), start), step, search.freshLuck())
        , m_price(price)
    {
    }

    Shares shares() const { return pruned(sharesFrom(m_search->pool(), m_evolution.centre())); }
    double price() const { return m_price; }

    /// A generation fights at a budget that about a third win with. Those go on to a lower one, and so on.
    void advance(const Rigour& rigour)
    {
        constexpr double aimedShare = 0.35;
        UnitPool& pool = m_search->pool();
        Judge judge(*m_search, rigour, m_search->freshLuck());
        const std::vector<Evolution::Vector> brood = m_evolution.breed();
        std::vector<std::tuple<int, double, double>> merits(brood.size());
        std::vector<std::size_t> open(brood.size());
        std::iota(open.begin(), open.end(), 0);
        std::vector<double> passed;
        for (double budget = m_price, stride = m_stride; open.size() > 1;
            budget *= 1 - stride, stride = std::min(0.5, 1.3 * stride)) {
            std::vector<Mix> mixes;
            for (const std::size_t place : open)
                mixes.push_back(pool.mixFor(pruned(sharesFrom(pool, brood[place])), budget, rigour.lot));
            judge.hear(mixes);
            std::vector<std::size_t> winners;
            for (std::size_t index = 0; index < open.size(); ++index) {
                const Judge::Record& record = judge.records().at(mixes[index]);
                merits[open[index]] = {std::ssize(passed) + (record.passes ? 1 : 0), record.win.p, record.harm};
                if (record.passes)
                    winners.push_back(open[index]);
            }
            passed.push_back(static_cast<double>(winners.size()) / static_cast<double>(open.size()));
            // A side whose allies win alone passes at every budget.
            open = budget < pool.price(pool.usable().back()) ? std::vector<std::size_t>() : std::move(winners);
        }
        m_evolution.learn(rankingBy(merits));
        m_evolution.normalise();

        const bool isAstray = passed.front() == 0 || passed.front() == 1;
        m_price *= std::exp(2.5 * m_stride * (aimedShare - passed.front()));
        m_stride *= isAstray || (passed.size() > 1 && passed[1] > 0.5) ? 1.3 : 0.85;
        m_stride = std::clamp(m_stride, finestSaving, 0.15);
    }

    /// Finds what its present proportions cost before another judge. False if they do not win there.
    bool settle(Judge& judge)
    {
        const std::optional<Mix> found = CostSearch(judge).settle({shares()}, m_price, 0.02, 0.005);
        if (found)
            m_price = m_search->pool().price(*found);
        return found.has_value();
    }

private:
    Search* m_search;
    Evolution m_evolution;
    double m_price;
    double m_stride = 0.08;
};

/// From the start, from an even mix, and from the recruits that do most harm alone: each may lead to another optimum.
std::vector<CostLine> firstLines(Search& search, const Mix& start)
{
    UnitPool& pool = search.pool();
    const double price = pool.price(start);
    std::vector<CostLine> lines{{search, pool.sharesOf(start), price, 0.2}};
    if (pool.usable().size() <= 2)
        return lines;
    lines.emplace_back(search, pool.evenShares(), price, 0.3);

    Judge judge(search, firstGlance(search), search.freshLuck());
    std::vector<Shares> pure = pool.pureShares();
    std::erase(pure, pool.sharesOf(start));
    std::vector<double> harms;
    for (const Shares& shares : pure) {
        const Mix mix = pool.mixFor(shares, 0.7 * price, judge.lot());
        judge.hear({mix});
        harms.push_back(judge.records().at(mix).harm);
    }
    const double most
        = static_cast<double>(levels.front().lines) * std::max(1.0, std::pow(search.advisor().effort, 0.25));
    for (const std::size_t place : rankingBy(harms)) {
        if (static_cast<double>(lines.size()) < most && lines.size() < pool.usable().size())
            lines.emplace_back(search, pure[place], price, 0.15);
    }
    return lines;
}

/// Keeps the cheapest, and those that are nearly as cheap by other means.
void keepRivals(std::vector<CostLine>& lines, Judge& judge, std::size_t most)
{
    constexpr double dearest = 1.12;
    constexpr double leastDifference = 0.3;
    std::vector<CostLine> settled;
    for (CostLine& line : lines) {
        if (line.settle(judge))
            settled.push_back(line);
    }
    std::ranges::stable_sort(settled, {}, &CostLine::price);
    lines.clear();
    for (const CostLine& line : settled) {
        const auto isAlike = [shares = line.shares()](const CostLine& kept) {
            return std::inner_product(shares.begin(), shares.end(), kept.shares().begin(), 0.0, std::plus(),
                       [](double one, double other) { return std::abs(one - other); })
                < leastDifference;
        };
        if (lines.size() < most && line.price() < dearest * settled.front().price()
            && std::ranges::none_of(lines, isAlike))
            lines.push_back(line);
    }
}

/// The proportions in which one recruit takes the whole place of another, or a lesser one has a larger share.
std::vector<Shares> replacementsIn(const UnitPool& pool, const Shares& shares)
{
    constexpr std::size_t most = 80;
    constexpr double leastShare = 0.005;
    std::vector<Shares> all;
    for (const std::size_t from : rankingBy(shares)) {
        for (const std::size_t to : pool.usable()) {
            // One that is there to kill a certain enemy does nothing until there are enough of it.
            for (const double times : {1.0, 1.15}) {
                if (shares[from] < leastShare || all.size() == most || (times == 1 ? from == to : shares[from] > 0.5))
                    continue;
                Shares moved = shares;
                moved[from] = 0;
                moved[to] += times * shares[from];
                all.push_back(pruned(moved, leastShare));
            }
        }
    }
    return all;
}

/// Small steps do not cross from one recruit to a like one, where a mix of the two is worse than either.
Mix afterReplacements(Search& search, Mix best)
{
    constexpr int mostRounds = 3;
    UnitPool& pool = search.pool();
    for (int round = 0; round < mostRounds; ++round) {

        Judge first(search, rigourAt(search, closestLevel), search.freshLuck());
        const std::optional<Mix> rival
            = CostSearch(first).descend(replacementsIn(pool, pool.sharesOf(best)), pool.price(best), finestSaving);
        if (!rival)
            break;
        // The best of so many has had luck, so the two meet again on other luck.
        Judge second(search, rigourAt(search, closestLevel, 3), search.freshLuck());
        const Mix winner
            = CostSearch(second)
                  .settle({pool.sharesOf(*rival), pool.sharesOf(best)}, pool.price(best), 0.01, finestSaving)
                  .value_or(best);
        const bool isKept = pool.price(winner) > pool.price(best) * (1 - finestSaving);
        best = winner;
        if (isKept)
            break;
    }
    return best;
}

/// The plainest version of some proportions that costs no more to speak of.
std::optional<Mix> plainest(Judge& judge, const Shares& shares, double guess)
{
    const UnitPool& pool = judge.search().pool();
    std::optional<Mix> best = CostSearch(judge).settle({shares}, guess, 0.01, finestSaving);
    for (const double least : {0.02, 0.003}) {
        const Shares fewer = pruned(shares, least);
        if (!best || std::ranges::count(fewer, 0) == std::ranges::count(shares, 0))
            break;
        if (auto found = CostSearch(judge).descend({fewer}, pool.price(*best) * (1 + finestSaving), finestSaving))
            return found;
    }
    return best;
}

} // namespace

Rigour firstGlance(const Search& search)
{
    return rigourAt(search, levels.front());
}

Mix breedCheapest(Search& search, const Mix& start)
{
    UnitPool& pool = search.pool();
    // Another goal has a search of its own to pay for.
    const double share = search.request().goal == Goal::Cost ? 1 : 0.4;
    // A battle that cannot be shrunk is fought in full from the start, and is soon left to the search by single units.
    const double workShare = share * (search.advisor().game->schema().scaling ? 1 : 0.3);
    std::vector<CostLine> lines = pool.usable().size() > 1 ? firstLines(search, start) : std::vector<CostLine>();
    for (const Level& level : levels) {
        const Rigour rigour = rigourAt(search, level);
        search.allow(workShare * level.work, share * level.progress);
        if (&level != &levels.front()) {
            Judge judge(search, rigourAt(search, level, 2), search.freshLuck());
            keepRivals(lines, judge, level.lines);
        }
        for (int generation = 0; generation < generationsFor(search) && search.goesOn(); ++generation) {
            for (CostLine& line : lines)
                line.advance(rigour);
        }
    }

    Judge judge(search, rigourAt(search, levels.back(), 2), search.freshLuck());
    std::optional<Mix> best
        = lines.empty() ? std::nullopt : plainest(judge, lines.front().shares(), lines.front().price());
    const std::vector<Shares> plain{pool.sharesOf(start)};
    const std::optional<Mix> rival = best ? CostSearch(judge).descend(plain, pool.price(*best), finestSaving)
                                          : CostSearch(judge).settle(plain, pool.price(start), 0.02, finestSaving);
    best = afterReplacements(search, rival.value_or(best.value_or(start)));

    // The last enemy takes longer to find in a larger battle, so the price drifts up with the size.
    constexpr double usualDrift = 0.0012;
    constexpr std::int64_t growth = 25;
    const auto drifted = [&](std::int64_t times) {
        return pool.price(*best) * (1 + usualDrift * std::log(static_cast<double>(times)));
    };
    std::int64_t lot = rigourAt(search, closestLevel).lot;
    if (lot > 4 * growth) {
        lot /= growth;
        Judge larger(search, {lot, 0}, search.freshLuck());
        best = CostSearch(larger).settle({pool.sharesOf(*best)}, drifted(growth), 0.01, finestSaving).value_or(*best);
    }
    return lot > 1 ? pool.mixFor(pool.sharesOf(*best), drifted(lot)) : *best;
}

Mix breedBestScore(Search& search, const std::vector<Mix>& starts, double budget)
{
    UnitPool& pool = search.pool();
    const auto bestFirst = [&](const Rigour& rigour, const std::vector<Mix>& mixes) {
        Judge judge(search, rigour, search.freshLuck());
        judge.hear(mixes);
        std::vector<std::tuple<bool, double, double>> merits;
        for (const Mix& mix : mixes) {
            const Judge::Record& record = judge.records().at(mix);
            merits.push_back(record.passes ? std::tuple(true, record.score, -pool.price(mix))
                                           : std::tuple(false, record.win.p, record.harm));
        }
        return rankingBy(merits);
    };

    std::vector<Shares> directions = pool.pureShares();
    directions.push_back(pool.evenShares());
    for (const Mix& start : starts)
        directions.push_back(pool.sharesOf(start));
    std::vector<Mix> leaps = starts;
    const Rigour middling = rigourAt(search, levels[1]);
    const double cheapest = pool.price(starts.front());
    for (const double way : {0.15, 0.5, 1.0}) {
        for (const Shares& shares : directions)
            leaps.push_back(pool.mixFor(shares, cheapest * std::pow(budget / cheapest, way), middling.lot));
    }
    const Mix leap = leaps[bestFirst(middling, leaps).front()];

    Evolution evolution(genesOf(pool, pool.sharesOf(leap)), 0.2, search.freshLuck());
    const auto mixOf = [&](const Evolution::Vector& genes, std::int64_t lot, double least = 0) {
        const Shares shares = sharesFrom(pool, genes);
        return pool.mixFor(pruned(shares, least), std::min(budget, pool.price(leap) * sumOf(shares)), lot);
    };
    for (const Level& level : levels) {
        const Rigour rigour = rigourAt(search, level);
        search.allow(level.work / 2, 0.3 + level.progress / 2);
        for (int generation = 0; generation < 2 * generationsFor(search) && search.goesOn(); ++generation) {
            std::vector<Mix> mixes;
            for (const Evolution::Vector& genes : evolution.breed())
                mixes.push_back(mixOf(genes, rigour.lot));
            evolution.learn(bestFirst(rigour, mixes));
        }
    }
    const Rigour closest = rigourAt(search, levels.back(), 4);
    std::vector<Mix> finalists{leap};
    for (const double least : {0.01, 0.0}) {
        const Mix mix = mixOf(evolution.centre(), closest.lot, least);
        // The centre may lie just short of winning.
        for (const double more : {1.0, 1.03})
            finalists.push_back(pool.mixFor(pool.sharesOf(mix), std::min(budget, more * pool.price(mix)), closest.lot));
    }
    return finalists[bestFirst(closest, finalists).front()];
}

} // namespace muster
