// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/unit_pool.h"
#include "models/analysis/advice/variant.h"

namespace muster {

/// What the stages of one search share: the question, the pool, and the count of their work.
class Search
{
public:
    /// `onStep` hears the progress between steps.
    Search(const Advisor& advisor, UnitPool& pool, const SolveRequest& request, std::function<void(double)> onStep);

    const Advisor& advisor() const { return m_advisor; }
    UnitPool& pool() const { return m_pool; }
    const SolveRequest& request() const { return m_request; }

    /// Gives the next stage its work at the usual effort, and the progress at which it ends.
    void allow(double work, double progress);
    std::int64_t workLeft() const { return m_stage.start + m_stage.work - work(); }
    /// Tells the progress, and returns whether the stage has work to spare for another step.
    bool goesOn();
    std::int64_t work() const { return m_work + m_pool.work(); }
    std::int64_t trials() const { return m_trials; }
    /// A seed that no stage has had.
    std::uint64_t freshLuck() { return Dice::scramble(m_advisor.seed + Dice::stride * ++m_seeds); }

    /// The plan is allowed. Any thread may call this.
    std::unique_ptr<Variant> enter(Plan plan, std::uint64_t seed) const;
    /// One for each mix, which must be allowed.
    std::vector<std::unique_ptr<Variant>> enter(
        const std::vector<Mix>& mixes, std::uint64_t seed, std::int64_t lot = 1) const;
    void fight(std::span<Variant* const> variants, std::int64_t runs);
    /// How many trials of this variant some work pays for, within reason.
    std::int64_t runsFor(const Variant& variant, double work, std::int64_t most) const;
    /// Whether its trials leave no real doubt that it wins often enough, or that it does not.
    bool clearlyPasses(const Variant& variant) const;
    bool clearlyFails(const Variant& variant) const;

    /// In the same terms as the cost.
    Score losses() const;
    /// What the goal asks for; more is better.
    Score score() const;

    /// The cheapest that has seemed to win so far.
    const std::optional<Mix>& lead() const { return m_lead; }
    void noteWinner(const Mix& mix);

private:
    struct Stage
    {
        std::int64_t start = 0;
        std::int64_t work = 1;
        double startProgress = 0;
        double endProgress = 0;
    };

    /// How much likelier the trials are at their own win rate than at the wanted one, as a logarithm.
    double evidence(const Variant& variant) const;

    const Advisor& m_advisor;
    UnitPool& m_pool;
    const SolveRequest& m_request;
    std::function<void(double)> m_onStep;
    Stage m_stage;
    std::int64_t m_work = 0;
    std::int64_t m_trials = 0;
    std::uint64_t m_seeds = 0;
    std::optional<Mix> m_lead;
};

} // namespace muster
