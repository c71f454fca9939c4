// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/solver.h"

#include "models/analysis/advice/solver/cost_search.h"
#include "models/analysis/advice/solver/score_search.h"
#include "models/plan/edits.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"

#include <cmath>
#include <set>
#include <utility>

namespace muster {
namespace {

constexpr double searchWork = 8e8;
constexpr double confirmingWork = 6e7;
constexpr std::int64_t mostConfirmingRuns = 10'000;
/// Without a stock, ever larger forces would lose ever less.
constexpr double dearestMultiple = 5;

/// One search from start to finish.
class Solver
{
public:
    Solver(const Advisor& advisor, UnitPool& pool, const SolveRequest& request, const Listener<Solution>& listener)
        : m_advisor(advisor)
        , m_pool(pool)
        , m_listener(listener)
        , m_judge(advisor, pool, request.win)
        , m_search(pool, m_judge, [this] { return step(); })
        , m_solution{.request = request, .countsHeads = pool.countsHeads()}
    {
    }

    Solution run()
    {
        allow(searchWork, 0.6);
        const bool finished = m_search.findFirst();
        if (m_judge.cheapest())
            m_search.shiftShares();
        const std::optional<Mix> cheapest = confirmCheapest();
        if (cheapest && m_solution.request.goal != Goal::Cost)
            pursueGoal(*cheapest);
        else if (cheapest)
            addAlternatives(*cheapest);
        traceCurve(cheapest);
        m_solution.status = Solution::Status::Solved;
        if (!cheapest)
            m_solution.status
                = finished && !m_judge.cheapest() ? Solution::Status::Impossible : Solution::Status::GaveUp;
        m_solution.trials = m_judge.trials();
        return m_solution;
    }

private:
    /// Gives the next stage its work, and the progress at which it ends.
    void allow(double work, double progress)
    {
        m_stage = {m_judge.work(), std::max<std::int64_t>(1, m_advisor.budget(work)), m_stage.endProgress, progress};
    }

    bool step()
    {
        const double spent = static_cast<double>(m_judge.work() - m_stage.start) / static_cast<double>(m_stage.work);
        if (m_listener) {
            Solution rough = m_solution;
            if (const std::optional<Mix> best = m_judge.cheapest(); best && rough.options.empty())
                rough.options = {{m_pool.rowsOf(*best), m_pool.cost(*best), m_judge.records().at(*best).win}};
            m_listener(rough, std::lerp(m_stage.startProgress, m_stage.endProgress, std::min(1.0, spent)));
        }
        return spent < 1;
    }

    Score lossScore() const
    {
        return [side = indexOf(m_advisor.side), heads = m_pool.countsHeads()](
                   const TrialSummary& summary) { return heads ? summary.lost[side] : summary.worthLost[side]; };
    }

    Score profitScore() const
    {
        return [side = indexOf(m_advisor.side)](const TrialSummary& summary) { return summary.profit[side]; };
    }

    /// On luck that the search has never seen, so that what led it to a mix says nothing of the result.
    Force measure(const Mix& mix, bool isOption)
    {
        const std::unique_ptr<Variant> variant
            = std::move(m_judge.enter({mix}, Dice::scramble(~m_advisor.seed)).front());
        const std::array field{variant.get()};
        m_judge.fight(field, 4);
        std::int64_t most = m_judge.runsFor(*variant, confirmingWork, mostConfirmingRuns);
        if (!isOption && variant->cases().value_or(INT64_MAX) > most)
            most = m_judge.runsFor(*variant, confirmingWork / 8, mostConfirmingRuns / 10);
        for (std::int64_t runs = 4; runs < most && !(isOption && m_judge.clearlyFails(*variant));) {
            runs = std::min(4 * runs, most);
            m_judge.fight(field, runs);
        }
        Force force{m_pool.rowsOf(mix), m_pool.cost(mix), variant->winChance(m_advisor.side), variant->runs(),
            variant->isExact(), variant->mean(lossScore())};
        if (variant->countsProfit())
            force.profit = variant->mean(profitScore());
        for (const Problem& problem : m_pool.problemsOf(mix))
            force.warnings.push_back(problem.text);
        std::vector<Text> parts;
        for (const Row& row : force.rows)
            parts.push_back(TR("advice", "%1 × %2").with(row.count, m_pool.nameOf(row)));
        force.description = Text::join(parts);
        return force;
    }

    /// Makes an option of the mix if it holds up. Where a little more costs next to nothing, it must do so beyond
    /// doubt.
    bool confirm(const Mix& mix)
    {
        Force force = measure(mix, true);
        const double wanted = m_solution.request.win;
        const bool holds
            = force.win.p >= wanted && (force.win.low >= wanted || force.win.p == 1 || m_search.isLumpy(mix));
        if (holds && m_confirmed.insert(mix).second)
            m_solution.options.push_back(std::move(force));
        return holds;
    }

    /// The mix itself, or the first a little dearer in the same proportions that holds up.
    std::optional<Mix> confirmOrGrow(const Mix& mix)
    {
        std::set<Mix> tried;
        for (const double extra : {0.0, 0.002, 0.005, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.0}) {
            Mix grown = extra == 0 ? mix : m_pool.mixFor(m_pool.sharesOf(mix), m_pool.price(mix) * (1 + extra));
            if (tried.insert(grown).second && m_pool.allows(grown) && confirm(grown))
                return grown;
        }
        return std::nullopt;
    }

    std::optional<Mix> confirmCheapest()
    {
        constexpr int mostOverruled = 12;
        for (int overruled = 0; overruled < 2 * mostOverruled && m_judge.cheapest(); ++overruled) {
            m_search.polish();
            Mix best = *m_judge.cheapest();
            if (m_search.isLumpy(best) && overruled < mostOverruled) {
                if (confirm(best))
                    return best;
            } else if (std::optional<Mix> grown = confirmOrGrow(best)) {
                return grown;
            }
            m_judge.overrule(best);
        }
        return std::nullopt;
    }

    /// The best that one recruit can do alone, for a player who would rather field a simple force.
    void addAlternatives(const Mix& cheapest)
    {
        constexpr std::size_t mostOptions = 3;
        constexpr double dearest = 2;
        allow(searchWork / 5, 0.85);
        std::vector<Shares> directions = m_search.pureDirections();
        std::erase(directions, m_pool.sharesOf(cheapest));
        while (m_solution.options.size() < mostOptions && step()) {
            const std::optional<Mix> found = m_search.descend(directions, dearest * m_pool.price(cheapest), 0.005);
            if (!found)
                break;
            confirmOrGrow(*found);
            std::erase_if(directions, [&](const Shares& shares) {
                return std::ranges::equal(
                    shares, *found, [](double share, std::int64_t count) { return (share > 0) == (count > 0); });
            });
        }
        std::ranges::stable_sort(m_solution.options, {}, &Force::cost);
    }

    void pursueGoal(const Mix& cheapest)
    {
        const bool forProfit = m_solution.request.goal == Goal::Profit;
        if (forProfit && !m_solution.options.front().profit)
            throw BadInput(TR("advice", "This game counts no profit. Ask for the least cost or the least losses."));
        allow(searchWork, 0.85);
        Mix everything;
        for (std::size_t recruit = 0; recruit < m_pool.size(); ++recruit)
            everything.push_back(m_pool.most(recruit));
        double budget = m_pool.price(everything);
        if (!m_pool.isAllStocked()) {
            budget = std::max(dearestMultiple * m_pool.price(cheapest), m_pool.price(m_pool.presentMix()));
            m_solution.notes.push_back(
                TR("advice", "Not everything has a stock limit, so only forces that cost up to %1 were tried.")
                    .with(abridged(budget)));
        }
        const Score fewerLosses = [losses = lossScore()](const TrialSummary& summary) { return -losses(summary); };
        for (const Mix& mix : climbFrom(m_advisor, m_pool, m_judge, cheapest,
                 {forProfit ? profitScore() : fewerLosses, budget, [this] { return step(); }})) {
            if (mix == cheapest || confirm(mix))
                break;
        }
        std::ranges::stable_sort(m_solution.options, {},
            [&](const Force& force) { return forProfit ? -force.profit->mean : force.losses.mean; });
    }

    /// The mixes that the search found no cheaper match for, evenly spread over the win chances.
    std::vector<Mix> frontier() const
    {
        constexpr double leastRise = 0.06;
        std::vector<std::pair<Mix, Chance>> heard;
        for (const auto& [mix, record] : m_judge.records()) {
            if (record.win.p > 0)
                heard.emplace_back(mix, record.win);
        }
        std::ranges::stable_sort(heard, {}, [this](const auto& each) { return m_pool.price(each.first); });
        std::vector<Mix> mixes;
        double reached = -1;
        for (const auto& [mix, win] : heard) {
            if (win.p >= reached + leastRise) {
                mixes.push_back(mix);
                reached = win.p;
            }
        }
        return mixes;
    }

    void traceCurve(const std::optional<Mix>& cheapest)
    {
        allow(2 * confirmingWork, 1);
        std::map<Mix, Force> measured;
        const auto chanceOf = [&](const Mix& mix) {
            if (!measured.contains(mix) && m_pool.allows(mix))
                measured[mix] = measure(mix, false);
            step();
            return measured.contains(mix) ? measured[mix].win.p : 0;
        };
        if (!cheapest || m_search.isLumpy(*cheapest))
            std::ranges::for_each(frontier(), chanceOf);
        for (const double sign : {-1, 1}) {
            for (const double change : {0.004, 0.008, 0.015, 0.025, 0.04, 0.06, 0.09, 0.13, 0.2, 0.3, 0.45, 0.7}) {
                const double win = !cheapest ? 0
                                             : chanceOf(m_pool.mixFor(m_pool.sharesOf(*cheapest),
                                                   m_pool.price(*cheapest) * (1 + sign * change)));
                if (win < 0.01 || win > 0.999)
                    break;
            }
        }
        std::vector<Force> forces = m_solution.options;
        for (auto& [mix, force] : measured) {
            // What seems to beat the answer on these few trials has failed a longer test.
            if (!m_confirmed.contains(mix)
                && !(cheapest && force.cost < m_pool.cost(*cheapest) && force.win.p >= m_solution.request.win))
                forces.push_back(std::move(force));
        }
        std::ranges::stable_sort(forces, {}, [](const Force& force) { return std::pair(force.cost, -force.win.p); });
        for (Force& force : forces) {
            if (m_solution.curve.empty() || force.win.p > m_solution.curve.back().win.p)
                m_solution.curve.push_back(std::move(force));
        }
    }

    struct Stage
    {
        std::int64_t start = 0;
        std::int64_t work = 1;
        double startProgress = 0;
        double endProgress = 0;
    };

    const Advisor& m_advisor;
    UnitPool& m_pool;
    const Listener<Solution>& m_listener;
    Judge m_judge;
    CostSearch m_search;
    Solution m_solution;
    Stage m_stage;
    std::set<Mix> m_confirmed;
};

} // namespace

Solution solve(
    const Advisor& advisor, const Plan& plan, const SolveRequest& request, const Listener<Solution>& listener)
{
    UnitPool pool(advisor, plan, request.offers);
    Solution solution = Solver(advisor, pool, request, listener).run();
    std::vector<Text> unused;
    std::vector<Text> free;
    for (std::size_t recruit = 0; recruit < pool.size(); ++recruit) {
        if (pool.most(recruit) == 0)
            unused.push_back(localLabel(plan, pool.row(recruit)));
        else if (pool.isFree(recruit))
            free.push_back(localLabel(plan, pool.row(recruit)));
    }
    if (solution.status == Solution::Status::Impossible) {
        pool.allowWarnings();
        Solution warned = Solver(advisor, pool, request, listener).run();
        solution.trials += warned.trials;
        warned.trials = solution.trials;
        if (warned.status == Solution::Status::Solved) {
            solution = std::move(warned);
            solution.notes.push_back(
                TR("advice", "No force that the game allows without a warning wins often enough."));
            unused.clear();
        }
    }
    if (const Text means = pool.means().note(); !means.empty())
        solution.notes.push_back(means);
    if (!unused.empty())
        solution.notes.push_back(TR("advice", "Out of stock, or unable to take part: %1.").with(Text::join(unused)));
    if (!free.empty())
        solution.notes.push_back(TR("advice", "Without a price, and so taken to be free: %1.").with(Text::join(free)));
    if (solution.countsHeads)
        solution.notes.push_back(TR("advice", "Nothing here has a price, so the cost is the number of units."));
    return solution;
}

void applyForce(Plan& plan, Side side, const Force& force, bool keepsRows)
{
    int group = firstGroupOf(plan, side);
    if (group < 0)
        group = addGroup(plan, {.name = keyOf(side), .side = side}).group;
    for (Row& row : std::exchange(plan.groups[group].units, force.rows)) {
        const bool isPlain = row == Row{.id = row.id, .type = row.type, .count = row.count};
        if (keepsRows && !isPlain && std::ranges::count(force.rows, row.id, &Row::id) == 0) {
            row.benched = true;
            plan.groups[group].units.push_back(std::move(row));
        }
    }
}

} // namespace muster
