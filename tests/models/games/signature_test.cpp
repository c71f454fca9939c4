// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/game/games.h"
#include "models/random/dice.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <QFile>

#include <hwy/targets.h>

#include <future>
#include <map>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// A change detector: it says that a game's outcomes are what they were, and nothing about whether they are right.
class SignatureTest : public QObject
{
    Q_OBJECT

    struct Workload
    {
        Plan plan;
        std::shared_ptr<const Battle> battle;
        int trials = 0;
    };

    static Plan multiplied(Plan plan, std::int64_t times)
    {
        for (const RowRef ref : plan.rows())
            plan.row(ref).count *= times;
        return plan;
    }

    static std::vector<Workload> workloadsOf(const Game& game)
    {
        std::vector<Workload> workloads;
        for (const Example& example : examplesOf(game)) {
            const Plan plan = openExample(example.name).plan;
            workloads.push_back({plan, game.prepare(plan), 36});
            if (!dynamic_cast<const fleet::FleetGame*>(&game))
                continue;
            // Cohorts come into play in the large battle. Parts and archives would take billions of units, so the
            // last battle has little room for anything else.
            const Plan large = multiplied(plan, 1000);
            workloads.push_back({large, game.prepare(large), 2});
            auto cramped = battleOf(plan);
            cramped->setTuning({0, 3, 3, 20, 60, 6, 2});
            workloads.push_back({plan, std::move(cramped), 3});
        }
        return workloads;
    }

    static std::uint64_t mixed(std::uint64_t hash, std::uint64_t number)
    {
        return Dice::scramble(hash + Dice::stride) ^ number;
    }

    /// The sum of the hashes of the trials first, first + step, …
    static std::uint64_t hashTrials(const Workload& workload, int first, int step)
    {
        constexpr std::uint64_t seed = 1;
        const std::unique_ptr<Fight> fight = workload.battle->newFight();
        Result result = Result::blank(workload.plan, workload.battle->layout());
        std::uint64_t sum = 0;
        for (int trial = first; trial < workload.trials; trial += step) {
            runTrial(*fight, diceFor(seed, trial, workload.battle->layout().cases), result, {});
            std::uint64_t hash = mixed(mixed(trial, result.ending), result.rounds);
            for (const std::int64_t survivors : result.survivors)
                hash = mixed(hash, survivors);
            for (const std::int64_t figure : result.figures)
                hash = mixed(hash, figure);
            sum += Dice::scramble(hash);
        }
        return sum;
    }

    static QString signatureOf(const Game& game, int threads = 1)
    {
        std::uint64_t signature = 0;
        for (const Workload& workload : workloadsOf(game)) {
            std::vector<std::future<std::uint64_t>> shares;
            for (int thread = 0; thread < threads; ++thread)
                shares.push_back(std::async(std::launch::async, hashTrials, std::cref(workload), thread, threads));
            std::uint64_t sum = 0;
            for (std::future<std::uint64_t>& share : shares)
                sum += share.get();
            signature = mixed(signature, sum);
        }
        return QString::number(signature, 16);
    }

    static QString recordedFor(const QString& id)
    {
        QFile file(QStringLiteral(MUSTER_TEST_DATA "/signatures.txt"));
        for (const bool isOpen = file.open(QIODevice::ReadOnly); isOpen && !file.atEnd();) {
            const QStringList words = QString::fromUtf8(file.readLine()).simplified().split(u' ');
            if (words.front() == id)
                return words.back();
        }
        return {};
    }

    std::map<std::string, QString> m_signatures; ///< on one thread, with the widest vectors

private slots:
    void initTestCase()
    {
        for (const Game* game : allGames())
            m_signatures[game->schema().id] = signatureOf(*game);
    }

    void outcomesAreAsRecorded_data()
    {
        QTest::addColumn<QString>("id");
        for (const Game* game : allGames())
            QTest::newRow(game->schema().id.c_str()) << QString::fromStdString(game->schema().id);
    }

    void outcomesAreAsRecorded()
    {
        QFETCH(QString, id);
        const QString signature = m_signatures[id.toStdString()];
        const QString advice = u"Outcomes have changed. Only if they were meant to, record “%1 %2” in "
                               "tests/data/signatures.txt, and say why in the commit."_s;
        QVERIFY2(signature == recordedFor(id), qUtf8Printable(advice.arg(id, signature)));
    }

    void threadsChangeNoSignature()
    {
        for (const Game* game : allGames())
            QCOMPARE(signatureOf(*game, 3), m_signatures[game->schema().id]);
    }

    void vectorWidthChangesNoSignature()
    {
        const auto restore = qScopeGuard([] { hwy::SetSupportedTargetsForTest(0); });
        for (std::int64_t targets = hwy::SupportedTargets(); targets != 0; targets &= targets - 1) {
            hwy::SetSupportedTargetsForTest(targets);
            for (const char* id : {"colony", "ogame"})
                QCOMPARE(signatureOf(gameNamed(id)), m_signatures[id]);
        }
    }
};

MUSTER_SUITE(SignatureTest)

} // namespace muster::testing

#include "signature_test.moc"
