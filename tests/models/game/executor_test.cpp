// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/executor.h"
#include "models/random/chance.h"
#include "models/text/failure.h"
#include "tests/support/suite.h"

#include <QSemaphore>

#include <atomic>

namespace muster::testing {

class ExecutorTest : public QObject
{
    Q_OBJECT

private slots:
    void everyTrialOfEveryPlanIsFoughtOnceWithItsOwnDice()
    {
        const std::array batches{Batch{.seed = 1, .end = 1000, .share = 7}, Batch{.seed = 2, .first = 5, .end = 20}};
        for (const int threads : {1, 5}) {
            std::atomic_int wrongDice = 0;
            const std::vector<std::int64_t> work = Executor({}, threads).run(batches, [&](Trial& trial) {
                wrongDice += trial.dice() == diceFor(batches[trial.batch].seed, trial.number, {})() ? 0 : 1;
                return trial.number;
            });
            QCOMPARE(work, (std::vector<std::int64_t>{999 * 1000 / 2, (5 + 19) * 15 / 2}));
            QCOMPARE(wrongDice, 0);
        }
    }

    void aWorkerThatThrowsStopsTheOthers()
    {
        Executor executor({}, 3);
        std::atomic_int begun = 0;
        const auto task = [&](std::size_t index, std::size_t /*worker*/) {
            ++begun;
            if (index == 2)
                throw std::range_error("broken");
            QSemaphore asked;
            const std::stop_callback onStop(executor.stop(), [&] { asked.release(); });
            asked.acquire();
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, executor.forEach(1000, task));
        QVERIFY(begun <= 3);
    }

    void aRequestToStopIsHeard()
    {
        const std::stop_source source;
        const std::array batches{Batch{.end = 1'000'000'000'000, .share = 1'000'000'000}};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
            Executor(source.get_token()).run(batches, [&](Trial& /*trial*/) { return source.request_stop() ? 1 : 0; }));
    }

    void wavesEndWhenTheBudgetIsSpent()
    {
        const auto fought = [](int threads) {
            return Executor({}, threads)
                .runInWaves(
                    {.end = 10}, 1'000'000'000, [](Trial& /*trial*/) { return 1'000'000; },
                    [](Progress /*done*/) { return 1'000'000; });
        };
        QVERIFY(fought(1).trials >= 1000 && fought(1).trials < 2000);
        QCOMPARE(fought(4).trials, fought(1).trials);
    }

    void studentsQuantilesAreThoseOfTheTables()
    {
        for (const auto& [freedom, quantile] : {std::pair(1, 12.706), {2, 4.303}, {10, 2.228}, {120, 1.980}})
            VERIFY_NEAR(student95(freedom), quantile, 0.0005);
    }
};

MUSTER_SUITE(ExecutorTest)

} // namespace muster::testing

#include "executor_test.moc"
