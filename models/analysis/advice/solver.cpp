// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver.h"

#include "models/analysis/advice/cost_search.h"
#include "models/analysis/advice/score_search.h"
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
    Solver(const Study& study, Barracks& barracks, const SolveRequest& request, const Listener<Solution>& listener)
        : m_study(study)
        , m_barracks(barracks)
        , m_listener(listener)
        , m_judge(study, barracks, request.win)
        , m_search(barracks, m_judge, [this] { return step(); })
        , m_solution{.request = request, .countsHeads = barracks.countsHeads()}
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
        m_stage = {m_judge.work(), std::max<std::int64_t>(1, m_study.budget(work)), m_stage.endProgress, progress};
    }

    bool step()
    {
        const double spent = static_cast<double>(m_judge.work() - m_stage.start) / static_cast<double>(m_stage.work);
        if (m_listener) {
            Solution rough = m_solution;
            if (const std::optional<Mix> best = m_judge.cheapest(); best && rough.options.empty())
                rough.options = {{m_barracks.rowsOf(*best), m_barracks.cost(*best), m_judge.records().at(*best).win}};
            m_listener(rough, std::lerp(m_stage.startProgress, m_stage.endProgress, std::min(1.0, spent)));
        }
        return spent < 1;
    }

    Score lossScore() const
    {
        return [side = indexOf(m_study.side), heads = m_barracks.countsHeads()](
                   const Bout& bout) { return heads ? bout.lost[side] : bout.worthLost[side]; };
    }

    Score profitScore() const
    {
        return [side = indexOf(m_study.side)](const Bout& bout) { return bout.profit[side]; };
    }

    /// On luck that the search has never seen, so that what led it to a mix says nothing of the result.
    Force measure(const Mix& mix, bool isOption)
    {
        const std::unique_ptr<Contender> contender
            = std::move(m_judge.enter({mix}, Dice::scramble(~m_study.seed)).front());
        const std::array field{contender.get()};
        m_judge.fight(field, 4);
        std::int64_t most = m_judge.runsFor(*contender, confirmingWork, mostConfirmingRuns);
        if (!isOption && contender->cases().value_or(INT64_MAX) > most)
            most = m_judge.runsFor(*contender, confirmingWork / 8, mostConfirmingRuns / 10);
        for (std::int64_t runs = 4; runs < most && !(isOption && m_judge.clearlyFails(*contender));) {
            runs = std::min(4 * runs, most);
            m_judge.fight(field, runs);
        }
        Force force{m_barracks.rowsOf(mix), m_barracks.cost(mix), contender->winChance(m_study.side), contender->runs(),
            contender->isExact(), contender->mean(lossScore())};
        if (contender->countsProfit())
            force.profit = contender->mean(profitScore());
        for (const Problem& problem : m_barracks.problemsOf(mix))
            force.warnings.push_back(problem.text);
        std::vector<Text> parts;
        for (const Row& row : force.rows)
            parts.push_back(TR("advice", "%1 × %2").with(row.count, m_barracks.nameOf(row)));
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
            Mix grown
                = extra == 0 ? mix : m_barracks.mixFor(m_barracks.sharesOf(mix), m_barracks.price(mix) * (1 + extra));
            if (tried.insert(grown).second && m_barracks.allows(grown) && confirm(grown))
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
        std::erase(directions, m_barracks.sharesOf(cheapest));
        while (m_solution.options.size() < mostOptions && step()) {
            const std::optional<Mix> found = m_search.descend(directions, dearest * m_barracks.price(cheapest), 0.005);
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
        for (std::size_t recruit = 0; recruit < m_barracks.size(); ++recruit)
            everything.push_back(m_barracks.most(recruit));
        double budget = m_barracks.price(everything);
        if (!m_barracks.isAllStocked()) {
            budget = std::max(dearestMultiple * m_barracks.price(cheapest), m_barracks.price(m_barracks.presentMix()));
            m_solution.notes.push_back(
                TR("advice", "Not everything has a stock limit, so only forces that cost up to %1 were tried.")
                    .with(abridged(budget)));
        }
        const Score fewerLosses = [losses = lossScore()](const Bout& bout) { return -losses(bout); };
        for (const Mix& mix : climbFrom(m_study, m_barracks, m_judge, cheapest,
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
        std::ranges::stable_sort(heard, {}, [this](const auto& each) { return m_barracks.price(each.first); });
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
            if (!measured.contains(mix) && m_barracks.allows(mix))
                measured[mix] = measure(mix, false);
            step();
            return measured.contains(mix) ? measured[mix].win.p : 0;
        };
        if (!cheapest || m_search.isLumpy(*cheapest))
            std::ranges::for_each(frontier(), chanceOf);
        for (const double sign : {-1, 1}) {
            for (const double change : {0.004, 0.008, 0.015, 0.025, 0.04, 0.06, 0.09, 0.13, 0.2, 0.3, 0.45, 0.7}) {
                const double win = !cheapest ? 0
                                             : chanceOf(m_barracks.mixFor(m_barracks.sharesOf(*cheapest),
                                                   m_barracks.price(*cheapest) * (1 + sign * change)));
                if (win < 0.01 || win > 0.999)
                    break;
            }
        }
        std::vector<Force> forces = m_solution.options;
        for (auto& [mix, force] : measured) {
            // What seems to beat the answer on these few trials has failed a longer test.
            if (!m_confirmed.contains(mix)
                && !(cheapest && force.cost < m_barracks.cost(*cheapest) && force.win.p >= m_solution.request.win))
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

    const Study& m_study;
    Barracks& m_barracks;
    const Listener<Solution>& m_listener;
    Judge m_judge;
    CostSearch m_search;
    Solution m_solution;
    Stage m_stage;
    std::set<Mix> m_confirmed;
};

} // namespace

Solution solve(const Study& study, const Plan& plan, const SolveRequest& request, const Listener<Solution>& listener)
{
    Barracks barracks(study, plan, request.offers);
    Solution solution = Solver(study, barracks, request, listener).run();
    std::vector<Text> unused;
    std::vector<Text> free;
    for (std::size_t recruit = 0; recruit < barracks.size(); ++recruit) {
        if (barracks.most(recruit) == 0)
            unused.push_back(localLabel(plan, barracks.row(recruit)));
        else if (barracks.isFree(recruit))
            free.push_back(localLabel(plan, barracks.row(recruit)));
    }
    if (solution.status == Solution::Status::Impossible) {
        barracks.allowWarnings();
        Solution warned = Solver(study, barracks, request, listener).run();
        solution.trials += warned.trials;
        warned.trials = solution.trials;
        if (warned.status == Solution::Status::Solved) {
            solution = std::move(warned);
            solution.notes.push_back(
                TR("advice", "No force that the game allows without a warning wins often enough."));
            unused.clear();
        }
    }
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
