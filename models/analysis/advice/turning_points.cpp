// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/turning_points.h"

#include "models/text/cancelling.h"

#include <atomic>
#include <cmath>

namespace muster {
namespace {

class Tracer
{
public:
    Tracer(const Advisor& advisor, const Plan& plan, std::int64_t trial)
        : m_advisor(advisor)
        , m_battle(advisor.game->prepare(plan))
        , m_dice(diceFor(advisor.seed, trial, m_battle->layout().cases))
    {
        if (const std::optional<Draw> draw = m_battle->draw(advisor.seed, trial, advisor.stop))
            m_battle = draw->battle;
        m_result = Result::blank(plan, m_battle->layout());
        m_history = {trial, m_battle->layout()};
        chooseMoments();
    }

    ChanceHistory run(const Listener<ChanceHistory>& listener)
    {
        constexpr std::int64_t mostCopies = 2400;
        // Setting up a copy takes about as long as a few hundred shots.
        const std::int64_t workOfCopy = m_result.work / 2 + 300;
        const std::int64_t affordable = m_advisor.budget(6e8) / (workOfCopy * std::ssize(m_history.moments));
        const std::int64_t copies = std::clamp<std::int64_t>(affordable, 8, mostCopies);
        // So few copies cost too little to be worth saving.
        const std::int64_t cheap = affordable / 50;
        m_wins.resize(m_steps.size());
        for (const std::int64_t goal : {copies / 24, copies / 8, copies / 3}) {
            if (goal < 4)
                continue;
            fightCopies(goal);
            if (goal > cheap && isAsPreciseAs(copies))
                return m_history;
            if (listener)
                listener(m_history, static_cast<double>(goal) / static_cast<double>(copies));
        }
        fightCopies(copies);
        return m_history;
    }

private:
    bool wins(const Result& result) const
    {
        return m_history.layout.endings[result.ending].outcome == winFor(m_advisor.side);
    }

    /// Whether every moment is known as closely as so many copies would know an even chance. A battle that is never in
    /// doubt gets there with far fewer.
    bool isAsPreciseAs(std::int64_t copies) const
    {
        const double widest = Chance::sampled(copies / 2, copies).halfWidth();
        return std::ranges::all_of(m_history.moments,
            [widest](const ChanceHistory::Moment& moment) { return moment.win.halfWidth() <= widest; });
    }

    /// A step of a fight may be several of its rounds, so the log says where each one ends.
    void chooseMoments()
    {
        Log log(m_battle->cast());
        const std::unique_ptr<Fight> fight = m_battle->newFight();
        std::vector<int> rounds{0};
        for (fight->start(m_dice, &log); !fight->isOver();) {
            throwIfCancelled(m_advisor.stop);
            fight->fightRound(m_advisor.stop);
            rounds.push_back(std::max(rounds.back(), log.events().empty() ? 0 : log.events().back().round));
        }
        fight->settle(m_result);
        const int end = std::max({1, rounds.back(), m_result.rounds});
        constexpr std::size_t mostMoments = 40;
        for (std::size_t step = 0; step == 0 || step + 1 < rounds.size(); step += 1 + rounds.size() / mostMoments) {
            if (step == 0 || (rounds[step] > m_history.moments.back().round && rounds[step] < end)) {
                m_steps.push_back(step);
                m_history.moments.push_back({rounds[step]});
            }
        }
        m_history.moments.push_back({end, Chance::exact(wins(m_result) ? 1 : 0, 1)});
    }

    void fightCopies(std::int64_t copies)
    {
        // Copy k has the same luck from every moment, which keeps the line from jittering.
        const Dice luck = Dice::forTrial(~m_advisor.seed, m_history.trial);
        const std::unique_ptr<Fight> fight = m_battle->newFight();
        fight->start(m_dice, nullptr);
        std::size_t step = 0;
        for (std::size_t moment = 0; moment < m_steps.size(); ++moment) {
            for (; step < m_steps[moment]; ++step)
                fight->fightRound(m_advisor.stop);
            std::atomic<std::int64_t> won = 0;
            m_advisor.forEach(copies - m_history.copies, [&](std::size_t index) {
                const Dice dice = luck.branch(m_history.copies + index);
                // A game may roll some dice as it starts, and the first moment is before those.
                const std::unique_ptr<Fight> copy = step == 0 ? m_battle->newFight() : fight->fork(dice);
                if (step == 0)
                    copy->start(dice, nullptr);
                while (!copy->isOver()) {
                    throwIfCancelled(m_advisor.stop);
                    copy->fightRound(m_advisor.stop);
                }
                Result result = m_result;
                copy->settle(result);
                won += wins(result) ? 1 : 0;
            });
            m_wins[moment] += won;
            m_history.moments[moment].win = m_battle->layout().cases == 1 ? Chance::exact(m_wins[moment], copies)
                                                                          : Chance::sampled(m_wins[moment], copies);
        }
        m_history.copies = copies;
    }

    const Advisor& m_advisor;
    std::shared_ptr<const Battle> m_battle;
    Dice m_dice;
    Result m_result;
    ChanceHistory m_history;
    std::vector<std::size_t> m_steps; ///< how many are fought before each moment but the last
    std::vector<std::int64_t> m_wins;
};

} // namespace

std::size_t ChanceHistory::turningPoint() const
{
    std::size_t point = 0;
    double largest = 0.02;
    for (std::size_t index = 1; index < moments.size(); ++index) {
        const Chance& before = moments[index - 1].win;
        const Chance& after = moments[index].win;
        if (const double swing = std::abs(after.p - before.p);
            swing > largest && (after.low > before.high || after.high < before.low)) {
            largest = swing;
            point = index;
        }
    }
    return point;
}

ChanceHistory traceChance(
    const Advisor& advisor, const Plan& plan, std::int64_t trial, const Listener<ChanceHistory>& listener)
{
    return Tracer(advisor, plan, trial).run(listener);
}

} // namespace muster
