// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/ranking.h"

#include <cmath>

namespace muster {
namespace {

constexpr double rankingWork = 4e8;
constexpr std::int64_t mostRankingRuns = 20'000;
/// The race is for this many places, by gain and by gain for the cost.
constexpr std::size_t podium = 8;

/// Newcombe's interval, which takes no account of shared luck. It is the narrower one for a change that all but always
/// wins, where what doubt there is lies in the chance before it.
Estimate gapBetween(const Chance& from, const Chance& to)
{
    const double gap = to.p - from.p;
    return {
        gap, gap - std::hypot(to.p - to.low, from.high - from.p), gap + std::hypot(to.high - to.p, from.p - from.low)};
}

class Race
{
public:
    Race(const Advisor& advisor, const Plan& plan)
        : m_advisor(advisor)
        , m_means(advisor, plan)
        , m_base(advisor.completed(plan), *advisor.game, advisor.seed)
    {
        fightUpTo(advisor, std::array{&m_base}, 2);
        constexpr std::int64_t fewestRuns = 32;
        const std::int64_t affordable
            = advisor.budget(rankingWork) / 3 / (m_base.work() + fewestRuns * m_base.workOfTrial());
        ChangeList list = listChanges(
            advisor, plan, m_means, static_cast<std::size_t>(std::clamp<std::int64_t>(affordable, 30, 800)));
        m_ranking.leftOut = list.leftOut;
        m_ranking.means = m_means.note();
        m_ranking.objective = m_base.objective(advisor.side);
        m_ranking.blindOrder = weighBlindOrder(advisor, m_base.plan());
        enter(plan, list.changes);
    }

    /// The order by gain is settled first, so that it is the same whether or not the other is asked for.
    Ranking run(bool alsoByValue, const Listener<Ranking>& listener)
    {
        constexpr std::int64_t mostFirstRuns = 100;
        const std::int64_t budget = m_advisor.budget(rankingWork);
        std::vector<Runner*> all;
        for (Runner& runner : m_runners)
            all.push_back(&runner);
        const std::int64_t runs
            = std::clamp<std::int64_t>(budget / 4 / (m_base.workOfTrial() * (1 + std::ssize(all))), 4, mostFirstRuns);
        fight(all, runs);
        chooseCriterion();
        for (Runner* runner : all)
            assess(*runner);
        race(all, runs, false, budget, listener);
        if (alsoByValue)
            race(all, runs, true, std::max(budget, m_work + budget / 4), listener);
        return ranking();
    }

private:
    struct Runner
    {
        RankedChange entry;
        std::unique_ptr<Variant> variant;
        double unitsSaved = 0; ///< orders those that gain exactly as much
        bool isSettled = false; ///< its gain is known as well as the longest race would know it

        bool isPriced() const { return entry.cost > 0; }
        double perCost(double gain) const { return isPriced() ? gain / entry.cost : -HUGE_VAL; }
    };

    void enter(const Plan& plan, const std::vector<Proposal>& changes)
    {
        const Problems problems = m_advisor.game->review(plan)->problems();
        m_runners.resize(changes.size());
        m_advisor.forEach(changes.size(), [&](std::size_t index) {
            Plan changed = plan;
            changes[index].apply(changed);
            changed = m_advisor.completed(std::move(changed));
            if (!newProblems(plan, problems, changed, m_advisor.game->review(changed)->problems(), m_advisor.side)
                    .empty())
                return;
            auto variant = std::make_unique<Variant>(std::move(changed), *m_advisor.game, m_advisor.seed);
            if (!m_means.allows(variant->plan(), variant->cost(m_advisor.side)))
                return;
            m_runners[index].entry = {changes[index], variant->cost(m_advisor.side) - m_base.cost(m_advisor.side)};
            m_runners[index].variant = std::move(variant);
        });
        std::erase_if(m_runners, [](const Runner& runner) { return !runner.variant; });
        m_ranking.tried = m_runners.size();
    }

    void fight(const std::vector<Runner*>& runners, std::int64_t runs)
    {
        std::vector<Variant*> field{&m_base};
        for (const Runner* runner : runners)
            field.push_back(runner->variant.get());
        m_work += fightUpTo(m_advisor, field, runs);
    }

    /// Goes on from `runs` trials each, until the podium of one order is known or all the work has reached `budget`.
    void race(std::vector<Runner*> open, std::int64_t runs, bool byValue, std::int64_t budget,
        const Listener<Ranking>& listener)
    {
        constexpr std::int64_t growth = 3;
        while (runs < mostRankingRuns) {
            const std::int64_t next = std::min(growth * runs, mostRankingRuns);
            // Half of what is left pays for the next stage.
            const std::int64_t places = (budget - m_work) / 2 / ((next - runs) * m_base.workOfTrial());
            keepHopefuls(open, byValue, static_cast<std::size_t>(std::max<std::int64_t>(0, places)));
            if (open.empty() || (places < static_cast<std::int64_t>(podium) / 2 && places <= std::ssize(open)))
                return;
            if (listener)
                listener(ranking(),
                    (byValue ? 0.5 : 0) + std::log(static_cast<double>(runs)) / std::log(mostRankingRuns) / 2);
            runs = next;
            fight(open, runs);
            for (Runner* runner : open)
                assess(*runner);
        }
    }

    void chooseCriterion()
    {
        const Side side = m_advisor.side;
        constexpr std::int64_t mostPilotRuns = 2000;
        fight({}, std::min(mostPilotRuns, m_advisor.budget(rankingWork) / 50 / m_base.workOfTrial()));
        const auto everWins = [&](const Runner& runner) {
            return runner.variant->wins(side) > 1 || (runner.variant->isExact() && runner.variant->wins(side) > 0);
        };
        const double win = m_base.winChance(side).p;
        m_score = [side](const TrialSummary& summary) { return summary.wins[indexOf(side)] ? 1 : 0; };
        if (win < 0.995 && (win > 0.005 || std::ranges::any_of(m_runners, everWins))) {
            // Every gain is measured from the plan as it stands, so these trials serve them all.
            fight({}, std::min(2 * mostRankingRuns, m_advisor.budget(rankingWork) / 12 / m_base.workOfTrial()));
            return;
        }
        const Side loser = win > 0.5 ? side : opposite(side);
        m_ranking.criterion = loser == side ? Ranking::Criterion::OwnLosses : Ranking::Criterion::EnemyLosses;
        m_ranking.countsHeads = m_base.cost(loser) == 0;
        m_score = [index = indexOf(loser), heads = m_ranking.countsHeads, sign = loser == side ? -1.0F : 1.0F](
                      const TrialSummary& summary) {
            return sign * (heads ? summary.lost[index] : summary.worthLost[index]);
        };
    }

    Estimate gap(const Variant& first, const Variant& second) const
    {
        return m_ranking.criterion == Ranking::Criterion::WinChance ? winGap(first, second, m_advisor.side)
                                                                    : scoreGap(first, second, m_score);
    }

    void assess(Runner& runner) const
    {
        runner.entry.runs = runner.variant->runs();
        const Estimate paired = winGap(m_base, *runner.variant, m_advisor.side);
        const Estimate apart = gapBetween(m_base.winChance(m_advisor.side), runner.variant->winChance(m_advisor.side));
        runner.entry.winGain = std::ranges::min(paired, apart, {}, &Estimate::halfWidth);
        const bool byChance = m_ranking.criterion == Ranking::Criterion::WinChance;
        runner.entry.gain = byChance ? runner.entry.winGain : gap(m_base, *runner.variant);
        runner.isSettled = runner.variant->isExact()
            || (byChance
                && apart.halfWidth()
                    <= paired.halfWidth() * std::sqrt(static_cast<double>(runner.entry.runs) / mostRankingRuns));
        runner.unitsSaved
            = scoreGap(*runner.variant, m_base, [side = indexOf(m_advisor.side)](const TrialSummary& summary) {
                  return summary.lost[side];
              }).mean;
        // Staying out of the fight also saves losses.
        if (m_ranking.criterion == Ranking::Criterion::OwnLosses && runner.entry.winGain.mean < -0.01)
            runner.entry.gain = {};
    }

    /// Keeps those that could still reach the podium, and of those the most hopeful.
    void keepHopefuls(std::vector<Runner*>& open, bool byValue, std::size_t most) const
    {
        const auto scaled
            = [byValue](const Runner& runner, double gain) { return byValue ? runner.perCost(gain) : gain; };
        std::vector<double> floors(podium, 0.0);
        for (const Runner& runner : m_runners)
            floors.push_back(scaled(runner, runner.entry.gain.low));
        std::ranges::sort(floors, std::greater());
        const auto hope = [&](const Runner* runner) { return scaled(*runner, runner->entry.gain.high); };
        std::erase_if(
            open, [&](const Runner* runner) { return runner->isSettled || hope(runner) <= floors[podium - 1]; });
        std::ranges::stable_sort(open, std::greater(), hope);
        open.resize(std::min(open.size(), most));
    }

    bool tieByValue(const Runner& one, const Runner& other) const
    {
        const Estimate& mine = one.entry.gain;
        const Estimate& theirs = other.entry.gain;
        const bool overlap = one.perCost(mine.low) <= other.perCost(theirs.high);
        if (!overlap || m_base.isExact() || one.variant->isExact() || other.variant->isExact())
            return overlap;
        const auto lead = [&](std::int64_t trial) {
            const double base = m_score(m_base.summary(trial));
            return one.perCost(m_score(one.variant->summary(trial)) - base)
                - other.perCost(m_score(other.variant->summary(trial)) - base);
        };
        return meanOver(std::min(one.entry.runs, other.entry.runs), lead, &m_base).includesZero();
    }

    /// Each shares the place of the last leader until one is clearly behind it.
    template<typename Ties>
    static void award(const std::vector<Runner*>& order, Standing RankedChange::* standing, const Ties& ties)
    {
        Runner* leader = nullptr;
        for (int index = 0; index < std::ssize(order); ++index) {
            Runner& runner = *order[index];
            if (leader && ties(*leader, runner)) {
                (leader->entry.*standing).isTied = true;
                runner.entry.*standing = leader->entry.*standing;
            } else {
                runner.entry.*standing = {index + 1};
                leader = &runner;
            }
        }
    }

    Ranking ranking()
    {
        // One that left the race early, and never proved that it helps, would stand where its luck put it.
        std::int64_t longest = 0;
        for (const Runner& runner : m_runners)
            longest = std::max(longest, runner.entry.runs);
        std::vector<Runner*> order;
        for (Runner& runner : m_runners) {
            runner.entry.byValue = {};
            if (runner.entry.gain.low > 0 || (runner.entry.gain.mean > 0 && runner.entry.runs == longest))
                order.push_back(&runner);
        }
        std::ranges::stable_sort(order, std::greater(), [](const Runner* runner) {
            return std::tuple(runner->entry.gain.mean, runner->unitsSaved, -runner->entry.cost);
        });
        award(order, &RankedChange::byGain, [this](const Runner& leader, const Runner& runner) {
            return gap(*runner.variant, *leader.variant).includesZero();
        });
        std::vector<Runner*> priced;
        std::ranges::copy_if(order, std::back_inserter(priced), &Runner::isPriced);
        std::ranges::stable_sort(
            priced, std::greater(), [](const Runner* runner) { return runner->perCost(runner->entry.gain.mean); });
        award(priced, &RankedChange::byValue,
            [this](const Runner& leader, const Runner& runner) { return tieByValue(leader, runner); });

        Ranking ranking = m_ranking;
        ranking.win = m_base.winChance(m_advisor.side);
        ranking.isExact = m_base.isExact();
        std::ranges::transform(order, std::back_inserter(ranking.changes), &Runner::entry);
        return ranking;
    }

    const Advisor& m_advisor;
    Means m_means;
    Variant m_base;
    std::vector<Runner> m_runners;
    Score m_score;
    Ranking m_ranking;
    std::int64_t m_work = 0;
};

} // namespace

Ranking rankChanges(const Advisor& advisor, const Plan& plan, const Listener<Ranking>& listener)
{
    return Race(advisor, plan).run(true, listener);
}

Ranking rankByGain(const Advisor& advisor, const Plan& plan)
{
    return Race(advisor, plan).run(false, {});
}

} // namespace muster
