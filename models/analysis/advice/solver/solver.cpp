// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/solver/solver.h"

#include "models/analysis/advice/solver/breeding.h"
#include "models/analysis/advice/solver/cost_search.h"
#include "models/analysis/advice/solver/refit.h"
#include "models/analysis/advice/solver/score_search.h"
#include "models/plan/local_names.h"
#include "models/text/failure.h"

#include <cmath>
#include <set>

namespace muster {
namespace {

constexpr double searchWork = 5e8;
constexpr double confirmingWork = 6e7;
constexpr std::int64_t mostConfirmingRuns = 10'000;
constexpr std::int64_t fewestConfirmingRuns = 4;
/// A slow battle may take this much to be confirmed a few times over.
constexpr double mostConfirmingWork = 2e8;
/// From here on, proportions matter more than single units.
constexpr std::int64_t manyUnits = 40;
/// Without a stock, ever larger forces would lose ever less.
constexpr double dearestMultiple = 5;

/// One search from start to finish.
class Solver
{
public:
    Solver(const Advisor& advisor, UnitPool& pool, const SolveRequest& request, const Listener<Solution>& listener,
        Objective objective)
        : m_advisor(advisor)
        , m_pool(pool)
        , m_listener(listener)
        , m_solution{.request = request, .objective = objective, .countsHeads = pool.countsHeads()}
        , m_search(advisor, pool, m_solution.request, [this](double progress) { tell(progress); })
        , m_judge(m_search, {.fewestRuns = 8}, advisor.seed)
        , m_costs(m_judge)
    {
    }

    Solution run()
    {
        const bool finished = findCheapest();
        const std::optional<Mix> cheapest = confirmCheapest();
        const bool forCost = m_solution.request.goal == Goal::Cost;
        if (cheapest && !forCost) {
            traceGoal(*cheapest, pursueGoal(*cheapest));
        } else {
            addRefit();
            if (cheapest)
                addAlternatives(*cheapest);
            traceChances(cheapest);
        }
        m_solution.status = Solution::Status::Solved;
        if (m_solution.options.empty())
            m_solution.status
                = finished && !m_judge.cheapest() ? Solution::Status::Impossible : Solution::Status::GaveUp;
        m_solution.trials = m_search.trials();
        return m_solution;
    }

private:
    double wanted() const { return m_solution.request.win; }
    /// Whether some work pays for so many battles by the true rules, at the usual effort.
    bool affords(double work, double trials) const
    {
        return static_cast<double>(m_judge.workOfTrial()) * trials <= work * std::max(1.0, m_advisor.effort);
    }

    void tell(double progress) const
    {
        if (!m_listener)
            return;
        Solution rough = m_solution;
        if (const std::optional<Mix>& lead = m_search.lead(); lead && rough.options.empty())
            rough.options = {forceOf(m_search, *lead, m_pool.planOf(*lead))};
        m_listener(rough, progress);
    }

    /// Leaves what it finds with the judge. Returns whether it was able to finish.
    bool findCheapest()
    {
        m_search.allow(searchWork / 2, 0.05);
        Judge glance(m_search, firstGlance(m_search), m_search.freshLuck());
        const bool finished = CostSearch(glance).findFirst(0.03);
        const std::optional<Mix> first = glance.cheapest();
        if (first && (glance.lot() > 1 || unitsIn(*first) >= manyUnits)) {
            const Mix bred = breedCheapest(m_search, *first);
            m_search.allow(searchWork / 8, 0.7);
            const double tolerance = glance.lot() > 1 ? 1.5 * finestSaving : finestSaving;
            if (m_costs.settle({m_pool.sharesOf(bred)}, m_pool.price(bred), 2 * tolerance, tolerance)
                || glance.lot() > 1)
                return finished;
        } else if (glance.lot() > 1) {
            // A stock that only just wins may lose in the miniature, which has no room for its odd units.
            const Mix all = m_pool.mixFor(m_pool.evenShares(), m_pool.price(m_pool.everything()));
            if (m_pool.isAllStocked() || !std::isinf(m_pool.means().budget()))
                m_costs.descend({m_pool.sharesOf(all)}, m_pool.price(all), finestSaving);
            return finished;
        }
        m_search.allow(searchWork, 0.6);
        const bool isExhausted = m_costs.findFirst(finestSaving);
        if (m_judge.cheapest())
            m_costs.shiftShares();
        return isExhausted;
    }

    std::int64_t confirmingRuns(std::int64_t workOfTrial) const
    {
        const std::int64_t fewest
            = std::clamp<std::int64_t>(static_cast<std::int64_t>(mostConfirmingWork) / workOfTrial, 2, 8);
        return std::clamp(m_advisor.budget(confirmingWork) / workOfTrial, fewest, mostConfirmingRuns);
    }

    /// What to add to the price of a mix that the judge has passed, where even a clean run of battles could not prove
    /// the chance. A large battle is then lost only to the last few enemies, and their number falls to about a third
    /// with each step of the price, so the fewer the battles and the higher the chance, the more steps it takes.
    double marginFor(const Mix& mix) const
    {
        constexpr double step = 0.003;
        constexpr double mostSteps = 6;
        const std::int64_t runs = confirmingRuns(m_judge.workOfTrial());
        if (Chance::sampled(runs, runs).low >= wanted() || m_pool.isLumpy(mix))
            return 0;
        return step * std::clamp(1.3 - std::log(static_cast<double>(runs) * (1 - wanted())), 1.0, mostSteps);
    }

    /// On luck that the search has never seen, so that what led it to a force says nothing of the result.
    Force measure(const Mix& mix, const Plan& plan, bool isOption)
    {
        const std::unique_ptr<Variant> variant = m_search.enter(plan, Dice::scramble(~m_advisor.seed));
        const std::array field{variant.get()};
        m_search.fight(field, 2);
        std::int64_t most = confirmingRuns(variant->workOfTrial());
        if (!isOption && variant->cases().value_or(INT64_MAX) > most)
            most = std::max(
                fewestConfirmingRuns, m_search.runsFor(*variant, confirmingWork / 10, mostConfirmingRuns / 10));
        for (std::int64_t runs = 2; runs < most && !(isOption && m_search.clearlyFails(*variant));) {
            runs = std::min(4 * runs, most);
            m_search.fight(field, runs);
        }
        Force force = forceOf(m_search, mix, plan);
        takeFigures(force, m_search, *variant);
        return force;
    }

    /// Makes an option of the mix if it holds up. Where a little more costs next to nothing, it must do so beyond
    /// doubt.
    bool confirm(const Mix& mix)
    {
        if (m_confirmed.contains(mix))
            return true;
        Force force = measure(mix, m_pool.planOf(mix), true);
        if (force.win.p < wanted() || (force.win.low < wanted() && force.win.p < 1 && !m_pool.isLumpy(mix)))
            return false;
        m_confirmed.insert(mix);
        m_solution.options.push_back(std::move(force));
        return true;
    }

    /// The mix itself, or the first a little dearer in the same proportions that holds up.
    std::optional<Mix> confirmOrGrow(const Mix& mix)
    {
        const double margin = marginFor(mix);
        std::set<Mix> tried;
        for (const double extra : {0.0, 0.003, 0.006, 0.01, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 1.0}) {
            Mix grown = margin + extra == 0
                ? mix
                : m_pool.mixFor(m_pool.sharesOf(mix), m_pool.price(mix) * (1 + margin + extra));
            if (tried.insert(grown).second && m_pool.allows(grown) && confirm(grown))
                return grown;
            if (extra >= 0.02 && !affords(confirmingWork, fewestConfirmingRuns))
                break;
        }
        return std::nullopt;
    }

    std::optional<Mix> confirmCheapest()
    {
        constexpr int fewestOverruled = 3;
        const int mostOverruled = affords(confirmingWork, 30) ? 12 : 1;
        for (int overruled = 0; overruled < 2 * mostOverruled && m_judge.cheapest(); ++overruled) {
            m_costs.polish();
            Mix best = *m_judge.cheapest();
            if (m_pool.isLumpy(best) && overruled < mostOverruled
                && (overruled < fewestOverruled || m_search.workLeft() > 0)) {
                if (confirm(best))
                    return best;
            } else if (std::optional<Mix> grown = confirmOrGrow(best)) {
                return grown;
            }
            m_judge.overrule(best);
        }
        return std::nullopt;
    }

    /// Fewer units with better equipment, if that is cheaper, or if nothing else wins.
    void addRefit()
    {
        constexpr std::size_t mostTried = 5;
        if (!m_advisor.game->loadout() || !m_advisor.may(ChangeKind::Equipment) || m_pool.countsHeads())
            return;
        m_search.allow(searchWork / 2, 0.8);
        std::vector<Force>& options = m_solution.options;
        std::vector<EquippedMix> refits = refitsBelow(m_judge, options.empty() ? HUGE_VAL : options.front().cost);
        // The cheapest are also the likeliest to have passed by luck, so the last try goes to the dearest.
        if (refits.size() > mostTried)
            refits.erase(refits.begin() + mostTried - 1, refits.end() - 1);
        for (const EquippedMix& refit : refits) {
            if (Force force = measure(refit.mix, refit.plan, true); force.win.p >= wanted()) {
                force.cost = refit.cost;
                options.insert(options.begin(), std::move(force));
                return;
            }
        }
    }

    /// The best that one recruit can do alone, for a player who would rather field a simple force.
    void addAlternatives(const Mix& cheapest)
    {
        constexpr std::size_t mostOptions = 3;
        constexpr double dearest = 2;
        m_search.allow(searchWork / 5, 0.9);
        std::vector<Shares> directions = m_pool.pureShares();
        std::erase(directions, m_pool.sharesOf(cheapest));
        while (m_solution.options.size() < mostOptions && affords(searchWork / 5, 200) && m_search.goesOn()) {
            // A glance picks the recruit, so that only one is fought at full size.
            Judge glance(m_search, firstGlance(m_search), m_search.freshLuck());
            const bool isLarge = glance.lot() > 1;
            std::optional<Mix> found
                = CostSearch(isLarge ? glance : m_judge).descend(directions, dearest * m_pool.price(cheapest), 0.005);
            if (!found)
                break;
            std::erase_if(directions, [&](const Shares& shares) {
                return std::ranges::equal(
                    shares, *found, [](double share, std::int64_t count) { return (share > 0) == (count > 0); });
            });
            if (isLarge)
                found = m_costs.settle({m_pool.sharesOf(*found)}, m_pool.price(*found), 0.03, 0.01);
            if (found)
                confirmOrGrow(*found);
        }
        std::ranges::stable_sort(m_solution.options, {}, &Force::cost);
    }

    /// The cheapest plain force that also carries off all the loot, if there is one.
    std::optional<Mix> findHauler()
    {
        SolveRequest request = m_solution.request;
        request.carriesAllLoot = true;
        Search search(m_advisor, m_pool, request, [](double) {});
        search.allow(searchWork / 8, 0);
        Judge glance(search, firstGlance(search), m_search.freshLuck());
        CostSearch(glance).findFirst(0.03);
        return glance.cheapest();
    }

    /// Returns the best that it confirms.
    Mix pursueGoal(const Mix& cheapest)
    {
        const Goal goal = m_solution.request.goal;
        std::vector<Mix> starts{cheapest};
        // One probe takes an empty planet, and five times that carries nothing.
        if (m_solution.request.seeksProfit() && m_solution.options.front().lootLeft > 0
            && m_advisor.side == Side::Attacker)
            starts.push_back(findHauler().value_or(cheapest));
        double budget = m_pool.price(m_pool.everything());
        if (!m_pool.isAllStocked()) {
            budget = std::max(dearestMultiple * std::max(m_pool.price(cheapest), m_pool.price(starts.back())),
                m_pool.price(m_pool.presentMix()));
            m_solution.notes.push_back(
                TR("advice", "Not everything has a stock limit, so only forces that cost up to %1 were tried.")
                    .with(abridged(budget)));
        }
        if (firstGlance(m_search).lot > 1
            || unitsIn(m_pool.mixFor(m_pool.sharesOf(starts.back()), budget)) >= manyUnits)
            starts.push_back(breedBestScore(m_search, starts, budget));

        const double work = unitsIn(cheapest) < manyUnits ? searchWork : searchWork / 4;
        const auto recruits = static_cast<double>(m_pool.usable().size());
        m_search.allow(work, 0.85);
        Mix best = cheapest;
        for (const Mix& mix : affords(work, 40 * recruits * recruits + 200) ? climbFrom(m_judge, starts, budget)
                                                                            : std::vector<Mix>{starts.back()}) {
            if (const std::optional<Mix> held = confirm(mix) ? mix
                    : m_pool.isLumpy(mix)                    ? std::nullopt
                                                             : confirmOrGrow(mix)) {
                best = *held;
                break;
            }
        }
        std::ranges::stable_sort(m_solution.options, {},
            [&](const Force& force) { return (goal == Goal::Losses ? 1 : -1) * force.figureFor(goal).mean; });
        return best;
    }

    /// A point of the chart, while there is work for one.
    std::optional<Force> pointAt(const Mix& mix)
    {
        if (!m_search.goesOn() || !affords(confirmingWork, fewestConfirmingRuns) || m_confirmed.contains(mix)
            || !m_pool.allows(mix) || !m_charted.insert(mix).second)
            return std::nullopt;
        return measure(mix, m_pool.planOf(mix), false);
    }

    /// What more and less of the answer would bring.
    void traceGoal(const Mix& cheapest, const Mix& best)
    {
        m_search.allow(1.5 * confirmingWork, 1);
        std::vector<Force>& curve = m_solution.curve;
        curve = m_solution.options;
        const Goal goal = m_solution.request.goal;
        const double sign = goal == Goal::Losses ? -1 : 1;
        for (const double multiple : {0.7, 1.4, 0.85, 0.5, 2.0, 0.35, 1.15, 0.2, 0.6, 0.1}) {
            const double price = multiple * m_pool.price(best);
            std::optional<Force> force
                = price > m_pool.price(cheapest) ? pointAt(m_pool.mixFor(m_pool.sharesOf(best), price)) : std::nullopt;
            // What seems to beat the answer lies beyond the budget, or had luck.
            if (force && force->win.p >= wanted()
                && sign * force->figureFor(goal).mean <= sign * m_solution.options.front().figureFor(goal).mean)
                curve.push_back(std::move(*force));
        }
        std::ranges::stable_sort(curve, {}, &Force::cost);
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

    void traceChances(const std::optional<Mix>& cheapest)
    {
        m_search.allow(1.5 * confirmingWork, 1);
        std::vector<Force> forces = m_solution.options;
        // Returns whether a mix further out could still say something new.
        const auto chart = [&](const Mix& mix) {
            const std::optional<Force> force = pointAt(mix);
            // What seems to beat the answer on these few trials has failed a longer test.
            if (force && !(cheapest && force->cost < m_pool.cost(*cheapest) && force->win.p >= wanted()))
                forces.push_back(*force);
            return !force || (force->win.p >= 0.01 && force->win.p <= 0.999);
        };
        if (!cheapest || m_pool.isLumpy(*cheapest))
            std::ranges::for_each(frontier(), chart);
        std::array goesOn{cheapest.has_value(), cheapest.has_value()};
        for (const double change : {0.004, 0.008, 0.015, 0.025, 0.04, 0.06, 0.09, 0.13, 0.2, 0.3, 0.45, 0.7}) {
            for (const bool isUp : {false, true}) {
                bool& isOpen = goesOn[isUp ? 1 : 0];
                const double multiple = isUp ? 1 + change : 1 - change;
                isOpen = isOpen
                    && (chart(m_pool.mixFor(m_pool.sharesOf(*cheapest), m_pool.price(*cheapest) * multiple))
                        || (!isUp && change < 0.01));
            }
        }
        std::ranges::stable_sort(forces, {}, [](const Force& force) { return std::pair(force.cost, -force.win.p); });
        for (Force& force : forces) {
            if (m_solution.curve.empty() || force.win.p > m_solution.curve.back().win.p)
                m_solution.curve.push_back(std::move(force));
        }
    }

    const Advisor& m_advisor;
    UnitPool& m_pool;
    const Listener<Solution>& m_listener;
    Solution m_solution;
    Search m_search;
    Judge m_judge; ///< by the true rules
    CostSearch m_costs;
    std::set<Mix> m_confirmed;
    std::set<Mix> m_charted;
};

void refuseGoal(const Advisor& advisor, const SolveRequest& request)
{
    const bool hasProfit = countsProfit(advisor.game->schema());
    if (!hasProfit && request.seeksProfit())
        throw BadInput(TR("advice", "This game counts no profit. Ask for the least cost or the least losses."));
    if (request.carriesAllLoot && (!hasProfit || advisor.side == Side::Defender))
        throw BadInput(TR("advice", "Only the attackers of a fleet game carry loot. Ask without it."));
}

} // namespace

bool countsProfit(const Schema& schema)
{
    return std::ranges::count(
               findField(schema.settings, objectiveKey)->choices, objectiveOption(Objective::Deny).id, &Choice::id)
        > 0;
}

Solution solve(
    const Advisor& advisor, const Plan& plan, const SolveRequest& request, const Listener<Solution>& listener)
{
    refuseGoal(advisor, request);
    UnitPool pool(advisor, plan, request);
    const Objective objective = objectiveOf(plan, advisor.side);
    Solution solution = Solver(advisor, pool, request, listener, objective).run();
    std::vector<Text> unused;
    std::vector<Text> free;
    for (std::size_t recruit = 0; recruit < pool.size(); ++recruit) {
        if (pool.most(recruit) == 0)
            unused.push_back(localLabel(plan, pool.row(recruit)));
        else if (pool.isFree(recruit))
            free.push_back(localLabel(plan, pool.row(recruit)));
    }
    if (solution.status == Solution::Status::Impossible && pool.allowWarnings()) {
        Solution warned = Solver(advisor, pool, request, listener, objective).run();
        solution.trials += warned.trials;
        warned.trials = solution.trials;
        if (warned.status == Solution::Status::Solved) {
            solution = std::move(warned);
            solution.notes.push_back(
                TR("advice", "No force that the game allows without a warning wins often enough."));
            unused.clear();
        }
    }
    std::vector<Text> kept;
    for (int group = 0; group < std::ssize(plan.groups); ++group) {
        if (plan.groups[group].side == advisor.side && std::ranges::count(pool.groups(), group) == 0)
            kept.emplace_back(plan.groups[group].name);
    }
    if (!kept.empty())
        solution.notes.push_back(TR("advice", "Left as they are, and not in the cost: %1.").with(Text::join(kept)));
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

} // namespace muster
