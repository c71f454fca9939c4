// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <functional>
#include <span>
#include <stop_token>
#include <vector>

namespace muster {

/// Trials `first` to `end` − 1 of one battle.
struct Batch
{
    std::uint64_t seed = 1;
    std::optional<std::int64_t> cases; ///< see ResultLayout::cases
    std::int64_t first = 0;
    std::int64_t end = 0;
    std::int64_t share = 1; ///< how many of them a thread takes at a time
};

struct Trial
{
    std::size_t batch = 0;
    std::int64_t number = 0;
    Dice dice;
    /// The thread, from 0, for what each keeps of its own. It gets the trials of a batch in rising order.
    std::size_t worker = 0;
};

struct Progress
{
    std::int64_t trials = 0;
    std::int64_t work = 0;
};

/// Shares trials, and other tasks, among threads. What is fought depends on counted work, never on time or on the
/// number of threads. Each function throws Cancelled when asked to stop, or else what a worker threw first, which stops
/// the others.
class Executor
{
public:
    /// 0 threads stands for every core.
    explicit Executor(const std::stop_token& stop = {}, int threads = 0);

    std::size_t workers() const { return m_workers; }
    /// For long work within a trial to poll.
    const std::stop_token& stop() const { return m_token; }

    void forEach(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)>& task);

    /// Fights the batches of any number of plans together. `fight` takes a Trial and returns its work; this returns the
    /// work of each batch.
    template<typename Fight>
    std::vector<std::int64_t> run(std::span<const Batch> batches, Fight fight)
    {
        return runShares(batches, [&](Trial trial, std::int64_t end) {
            const Batch& batch = batches[trial.batch];
            std::int64_t work = 0;
            for (; trial.number < end && !m_token.stop_requested(); ++trial.number) {
                trial.dice = diceFor(batch.seed, trial.number, batch.cases);
                work += fight(trial);
            }
            return work;
        });
    }

    /// Fights a first wave, and then waves of a few hundredths of a second until the budget of work is spent or no more
    /// are wanted. `lacking` hears the progress after each, and says how many more trials seem to be needed.
    template<typename Fight>
    Progress runInWaves(
        Batch wave, std::int64_t budget, Fight fight, const std::function<std::int64_t(Progress)>& lacking)
    {
        for (Progress done;;) {
            done = {wave.end, done.work + run({&wave, 1}, std::ref(fight)).front()};
            const std::int64_t wanted = lacking(done);
            if (wanted <= 0 || done.work >= budget)
                return done;
            wave = nextWave(wave, done, wanted);
        }
    }

private:
    struct PassOnStop
    {
        std::stop_source source;
        void operator()() const { source.request_stop(); }
    };

    std::vector<std::int64_t> runShares(
        std::span<const Batch> batches, const std::function<std::int64_t(Trial first, std::int64_t end)>& fight);
    Batch nextWave(Batch last, Progress done, std::int64_t wanted) const;

    std::size_t m_workers;
    std::stop_source m_source;
    std::stop_token m_token;
    std::stop_callback<PassOnStop> m_link;
};

} // namespace muster
