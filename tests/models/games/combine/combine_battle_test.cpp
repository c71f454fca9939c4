// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "tests/models/games/combine/support/oracle.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace muster::testing {

class CombineBattleTest : public QObject
{
    Q_OBJECT

    static Plan fourAgainstFive(const std::string& settings)
    {
        return squads("{'type': 'Veteran', 'count': 4}", "{'type': 'Recruit', 'count': 5}", "'range': 7, " + settings);
    }

    /// A marksman whose gun always does the same damage, against someone who is too far off to answer with fists.
    static Plan range(const std::string& type, int damage, const std::string& targets, const std::string& settings = {})
    {
        return squads("{'type': 'Worker', 'dexterity': 5, 'equipment': {'primary': 'Fixed'}}", targets,
            "'range': 1, " + settings,
            "{'kind': 'droid', 'name': 'Box', 'hp': 30, 'ionic': 20}, {'kind': 'weapon', 'name': 'Fixed', 'dropOff': 9, 'damageType': '"
                + type + "', 'minDamage': " + std::to_string(damage) + ", 'maxDamage': " + std::to_string(damage)
                + "}");
    }

    static QStringList logOf(const Plan& plan, std::string_view kind)
    {
        const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
        QStringList lines;
        for (int index = 0; index < replay.size(); ++index) {
            if (replay.kind(index).id == kind)
                lines << say(replay.describe(index).sentence);
        }
        return lines;
    }

private slots:
    void duel()
    {
        const Odds odds = oddsOf(squads("{'type': 'Veteran'}", "{'type': 'Recruit'}"), 1'000'000);
        VERIFY_NEAR(odds.chance(Outcome::Attacker).p, 0.7894, 0.0015);
        VERIFY_NEAR(odds.chance(Outcome::Defender).p, 0.0154, 0.0005);
        VERIFY_NEAR(endingOf(odds, "bothOut"), 0.1952, 0.0015);
        VERIFY_NEAR(odds.tally.rounds().mean(), 2.151, 0.002);
        VERIFY_NEAR(figureOf(odds, "hours"), 1.151 / 2, 0.001);
        VERIFY_NEAR(figureOf(odds, "replacementCost.defender"), 1000 * (0.7894 + 0.1952), 1.0);
    }

    void squadsUnderEachReading_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<bool>("focus");
        QTest::addColumn<QList<double>>("worked");
        QTest::newRow("recommended") << QByteArray() << false << QList{17.1, 57.0, 25.9, 2.98};
        QTest::newRow("the fallen do not fire")
            << QByteArray("'fallenUnits': 'silent'") << false << QList{98.1, 1.9, 0.0, 3.09};
        QTest::newRow("independent targets")
            << QByteArray("'spreadTargets': 'independent'") << false << QList{23.1, 57.3, 19.6, 3.11};
        QTest::newRow("focus fire") << QByteArray() << true << QList{22.8, 58.7, 18.5, 3.42};
        QTest::newRow("no leader protected")
            << QByteArray("'leaderExposed': 'always'") << false << QList{9.1, 47.6, 43.3, 2.78};
    }

    void squadsUnderEachReading()
    {
        QFETCH(QByteArray, settings);
        QFETCH(bool, focus);
        QFETCH(QList<double>, worked);
        Plan plan = fourAgainstFive(settings.toStdString());
        plan.groups[0].fields.set("tactic", focus ? "focus" : "spread");
        const Odds odds = oddsOf(plan, 500'000);
        for (const Outcome outcome : allOutcomes)
            VERIFY_NEAR(100 * odds.chance(outcome).p, worked[indexOf(outcome)], 0.35);
        VERIFY_NEAR(odds.tally.rounds().mean(), worked[3], 0.01);
    }

    void theOracleGivesTheOtherReadings()
    {
        const std::vector<std::pair<CombineOracle::Variant, Point>> worked{{{}, {17.1, 57.0}},
            {{.rollFromOne = true}, {18.3, 56.8}}, {{.realDamageRoll = true}, {17.6, 55.1}},
            {{.criticalIsSkill = true}, {16.7, 57.7}}};
        for (const auto& [variant, expected] : worked) {
            CombineOracle oracle(fourAgainstFive({}), variant);
            std::map<std::array<bool, 2>, double> percent;
            for (int trial = 0; trial < 100'000; ++trial)
                percent[oracle.fight().standing] += 0.001;
            VERIFY_NEAR((percent[{true, false}]), expected.x, 0.5);
            VERIFY_NEAR((percent[{false, true}]), expected.y, 0.6);
        }
    }

    void anyBattleAgreesWithTheOracle()
    {
        QVERIFY(rc::check([] {
            constexpr int runs = 2500;
            const Plan plan = arbitrarySquads();
            const Odds odds = oddsOf(plan, runs);
            // The oracle fights on to the limit where the game calls a stalemate, and recovery may then change things.
            RC_PRE(endingOf(odds, "stalemate") == 0 || plan.settings.find("rounds")->number() < 48);
            CombineOracle oracle(plan, {});
            std::vector<Sample> survivors(plan.rows().size());
            Sample rounds;
            Sample experience;
            Sample captured;
            double wins = 0;
            for (int trial = 0; trial < runs; ++trial) {
                const CombineOracle::Trial fought = oracle.fight();
                for (std::size_t row = 0; row < survivors.size(); ++row)
                    survivors[row].add(fought.survivors[row], trial);
                rounds.add(fought.rounds, trial);
                experience.add(fought.experience[0], trial);
                captured.add(fought.captured[0], trial);
                wins += fought.standing[0] && !fought.standing[1] ? 1.0 / runs : 0;
            }
            for (int row = 0; row < std::ssize(survivors); ++row)
                RC_ASSERT(agree(odds.tally.survivors(row), survivors[row]));
            RC_ASSERT(std::abs(odds.chance(Outcome::Attacker).p - wins) < 0.06);
            if (endingOf(odds, "stalemate") == 0)
                RC_ASSERT(agree(odds.tally.rounds(), rounds));
            if (captured.mean() > 0
                || std::ranges::count(odds.layout.figures, "droidsCaptured.attacker", &FigureSpec::key) > 0)
                RC_ASSERT(std::abs(figureOf(odds, "droidsCaptured.attacker") - captured.mean())
                    <= 0.01 + 0.13 * captured.deviation());
            RC_ASSERT(
                std::abs(figureOf(odds, "xp.attacker") - experience.mean()) <= 0.01 + 0.13 * experience.deviation());
        }));
    }

    void exactFiguresMatchSampledOnes()
    {
        const Plan plan = squads(
            "{'type': 'Veteran'}", "{'type': 'Recruit', 'currentHp': 33, 'shield': 5}", "'range': 11, 'rounds': 1");
        const double killChance = measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "killChance");
        QVERIFY(killChance > 0.1 && killChance < 0.9);
        VERIFY_NEAR(figureOf(oddsOf(plan, 400'000), "nextRound.anyLost.defender"), killChance, 0.003);

        const Plan oneShot = squads("{'type': 'Veteran', 'equipment': {'primary': 'A280'}}",
            "{'type': 'Worker', 'hp': 200}", "'range': 12, 'rounds': 500, 'recovery': false");
        VERIFY_NEAR(oddsOf(oneShot, 200'000).tally.rounds().mean(),
            measureOf(gameOf(oneShot).views(oneShot)->damageTable({}), 0, "shotsToKill"), 0.012);
    }

    void experienceOfARound()
    {
        VERIFY_NEAR(
            figureOf(oddsOf(squads("{'type': 'Veteran'}", "{'type': 'Recruit'}", "'range': 7, 'rounds': 1"), 400'000),
                "xp.attacker"),
            36.657, 0.04);
    }

    void damageSpillsPastTheShield()
    {
        VERIFY_CONTAINS(logOf(range("Energy (P)", 12, "{'type': 'Worker', 'shield': 5}"), "hit").front(), "66 HP left");
    }

    void aPlayerIsStunnedAndSurvives()
    {
        const Odds odds = oddsOf(range("Energy (P)", 500, "{'type': 'Player'}"), 200);
        QCOMPARE(odds.chance(Outcome::Attacker).p, 1);
        QCOMPARE(odds.tally.survivors(1).mean(), 1);
        QCOMPARE(figureOf(odds, "playerStunned.defender"), 1);
    }

    void nonlethalDamageStopsAtOneExceptOnDroids()
    {
        QCOMPARE(endingOf(oddsOf(range("Nonlethal", 500, "{'type': 'Worker'}"), 200), "stalemate"), 1);
        QCOMPARE(oddsOf(range("Nonlethal", 500, "{'type': 'Box'}"), 200).tally.survivors(1).mean(), 0);
    }

    void ionsLeaveADroidToCapture()
    {
        const Odds odds = oddsOf(range("Ionic (P)", 10, "{'type': 'Box'}"), 200);
        QCOMPARE(odds.chance(Outcome::Attacker).p, 1);
        QCOMPARE(odds.tally.rounds().least().value, 2);
        QCOMPARE(figureOf(odds, "anyDroidToCapture.defender"), 1);
        const Plan noPool = range("Ionic (O)", 10, "{'type': 'Worker', 'shield': 9}");
        QVERIFY(computeOdds(noPool, *gameOf(noPool).prepare(noPool), {}).exact);
    }

    void eachCaptureTakesARestrainingBolt()
    {
        Plan plan = range("Ionic (P)", 50, "{'type': 'Box', 'count': 3}", "'leaderExposed': 'lastOut'");
        const auto notes = [&] {
            QStringList briefs;
            for (const Assumption& assumption : gameOf(plan).review(plan)->assumptions())
                briefs << say(assumption.brief);
            return briefs.filter(QStringLiteral("no restraining bolts")).size();
        };
        for (const auto& [bolts, captured] : {std::pair(0, 0), {2, 2}, {5, 3}}) {
            plan.groups[0].fields.set("restrainingBolts", bolts);
            const Odds odds = oddsOf(plan, 200);
            QCOMPARE(figureOf(odds, "droidsToCapture.defender"), 3);
            QCOMPARE(figureOf(odds, "droidsCaptured.attacker"), captured);
            QCOMPARE(CombineOracle(plan, {}).fight().captured[0], captured);
            QCOMPARE(notes(), bolts == 0 ? 1 : 0);
        }
        // A droid can disable its own kind, but there is nobody to fit the bolts.
        plan.row({0, 0}).type = "Box";
        QCOMPARE(figureOf(oddsOf(plan, 200), "droidsCaptured.attacker"), 0);
    }

    /// 5 blows of 1–5, of which 58 % × 0.979 land: one square off their optimum, with drop-off 3.
    void fistsStunAPlayerButKillNobody()
    {
        const auto against = [](const std::string& type) {
            return squads(
                "{'type': 'Worker', 'hp': 9999}", "{'type': '" + type + "', 'hp': 20, 'dodge': 0}", "'range': 0");
        };
        const Plan plan = against("Player");
        VERIFY_NEAR(
            measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "damagePerRound"), 5 * 3 * 0.58 * 0.9799, 0.001);
        const Odds odds = oddsOf(plan, 200);
        QCOMPARE(figureOf(odds, "playerStunned.defender"), 1);
        QCOMPARE(figureOf(odds, "xp.attacker"), 0);
        QCOMPARE(oddsOf(against("Worker"), 200).tally.survivors(1).mean(), 1);
    }

    void eachExampleIsACloseFight()
    {
        for (const Example& example : examplesOf(gameOf(fullSquads()))) {
            const Plan plan = openExample(example.name).plan;
            const Odds odds = oddsOf(plan, 4000);
            QVERIFY2(
                odds.chance(Outcome::Attacker).p > 0.3 && odds.chance(Outcome::Defender).p > 0.2, example.name.c_str());
            QCOMPARE(warningsOf(plan), QString());
        }
    }

    void anNpcLeaderFallsLast()
    {
        const QStringList fallen = logOf(
            range("Energy (P)", 500, "{'type': 'Worker', 'name': 'Boss'}, {'type': 'Worker', 'count': 9}"), "down");
        QCOMPARE(fallen.size(), 10);
        VERIFY_CONTAINS(fallen.back(), "Boss is killed");
        QCOMPARE(endingOf(oddsOf(range("Ionic (P)", 50, "{'type': 'Box', 'count': 2}"), 100), "stalemate"), 1);
        QCOMPARE(
            endingOf(oddsOf(range("Ionic (P)", 50, "{'type': 'Box', 'count': 2}", "'leaderExposed': 'lastOut'"), 100),
                "attackersWin"),
            1);
    }

    void shieldsRecoverByTheHour()
    {
        const std::string target = "{'type': 'Worker', 'shield': 200, 'currentShield': 50}";
        QCOMPARE(logOf(range("Energy (P)", 1, target, "'rounds': 5"), "recovery").size(), 2);
        VERIFY_CONTAINS(logOf(range("Energy (P)", 1, target, "'rounds': 5"), "recovery").front(), "regains 10 shield");
        QCOMPARE(logOf(range("Energy (P)", 1, target, "'rounds': 5, 'enemy': 'attack'"), "recovery").size(), 1);
        QCOMPARE(logOf(range("Energy (P)", 1, target, "'rounds': 5, 'recovery': false"), "recovery").size(), 0);
        VERIFY_CONTAINS(
            logOf(range("Energy (P)", 1, "{'type': 'Worker'}", "'rounds': 49"), "recovery").front(), "regains 7 HP");
    }

    void meleeWaitsForRangeZero()
    {
        const Plan plan = squads("{'type': 'Rancor', 'dexterity': 5}", "{'type': 'Worker', 'hp': 1}",
            "'range': 9, 'laterRanges': [6, 3, 0]");
        QCOMPARE(oddsOf(plan, 100).tally.rounds().least().value, 4);
    }

    void aDefenderAnswersEveryAttackingParty()
    {
        Plan plan
            = squads("{'type': 'Veteran', 'hp': 999}", "{'type': 'Recruit', 'hp': 999}", "'range': 7, 'rounds': 1");
        plan.groups.push_back(plan.groups.front());
        QCOMPARE(logOf(plan, "volley").filter(QStringLiteral("Recruit")).size(), 2);
    }
};

MUSTER_SUITE(CombineBattleTest)

} // namespace muster::testing

#include "combine_battle_test.moc"
