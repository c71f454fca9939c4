// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/executor.h"

#include "models/text/cancelling.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

namespace muster {

Executor::Executor(const std::stop_token& stop, int threads)
    : m_workers(threads > 0 ? threads : std::max(1U, std::thread::hardware_concurrency()))
    , m_token(m_source.get_token())
    , m_link(stop, PassOnStop{m_source})
{
}

void Executor::forEach(std::size_t count, const std::function<void(std::size_t, std::size_t)>& task)
{
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag isFirstFailure;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t index = next++; index < count && !m_token.stop_requested(); index = next++)
                task(index, worker);
        } catch (...) {
            std::call_once(isFirstFailure, [&] { failure = std::current_exception(); });
            m_source.request_stop();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t worker = 1; worker < std::min(m_workers, count); ++worker)
            helpers.emplace_back(work, worker);
        work(0);
    }
    if (failure)
        std::rethrow_exception(failure);
    throwIfCancelled(m_token);
}

std::vector<std::int64_t> Executor::runShares(
    std::span<const Batch> batches, const std::function<std::int64_t(Trial, std::int64_t)>& fight)
{
    std::vector<std::int64_t> sharesBefore{0};
    for (const Batch& batch : batches)
        sharesBefore.push_back(
            sharesBefore.back() + (std::max<std::int64_t>(0, batch.end - batch.first) + batch.share - 1) / batch.share);
    std::vector<std::int64_t> work(batches.size());
    forEach(sharesBefore.back(), [&](std::size_t task, std::size_t worker) {
        const auto share = static_cast<std::int64_t>(task);
        const std::size_t index = std::ranges::upper_bound(sharesBefore, share) - sharesBefore.begin() - 1;
        const Batch& batch = batches[index];
        const std::int64_t first = batch.first + (share - sharesBefore[index]) * batch.share;
        std::atomic_ref(work[index]) += fight({index, first, {}, worker}, std::min(batch.end, first + batch.share));
    });
    return work;
}

Batch Executor::nextWave(Batch last, Progress done, std::int64_t wanted) const
{
    constexpr std::int64_t leastWork = 1'000'000;
    constexpr std::int64_t mostWork = 30'000'000;
    constexpr std::int64_t workOfShare = 30'000;
    constexpr std::int64_t fewestTrials = 8;
    const std::int64_t workOfTrial = std::max<std::int64_t>(1, done.work / done.trials);
    const std::int64_t affordable = std::clamp(2 * done.work, leastWork, mostWork) / workOfTrial;
    last.first = last.end;
    last.end += std::min(wanted, std::max(affordable, std::min(fewestTrials, done.trials)));
    // Long shares keep a block of trials that share their unknowns on one thread.
    last.share
        = 1 + std::max(workOfShare / workOfTrial, (last.end - last.first) / static_cast<std::int64_t>(16 * m_workers));
    return last;
}

} // namespace muster
