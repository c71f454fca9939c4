// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck_text.h"
#include "models/analysis/luck/real_result.h"
#include "models/analysis/luck/result_sheet.h"
#include "models/analysis/sequel.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <numeric>

using namespace Qt::StringLiterals;

namespace muster::testing {

class LuckTest : public QObject
{
    Q_OBJECT

    /// A fight on other dice than those that luck is measured with.
    static Aftermath fought(const Plan& plan, int trial, int rounds)
    {
        return aftermathOfTrial(plan, *gameOf(plan).prepare(plan), 99, trial, rounds, {});
    }

    static Plan twelves(const std::string& theirs = {}, const std::string& settings = "'range': 7")
    {
        return squads("{'type': 'Veteran', 'count': 12, 'hp': 200}",
            "{'type': 'Veteran', 'count': 12, 'hp': 200, " + theirs + "}", settings);
    }

    static Plan completed(Plan plan)
    {
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return plan;
    }

private slots:
    void luckIsUniformOverSimulatedResults_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<int>("rounds");
        QTest::newRow("a round") << writePlan(twelves()) << 1;
        QTest::newRow("a whole fight") << writePlan(
            squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Recruit', 'count': 4}"))
                                       << 0;
        QTest::newRow("fleets") << writePlan(ogamePlan({{204, 90}, {206, 9}}, {{401, 150}, {402, 30}})) << 0;
    }

    void luckIsUniformOverSimulatedResults()
    {
        QFETCH(QByteArray, written);
        QFETCH(int, rounds);
        const Plan plan = readPlan(written, {}).plan;
        constexpr int fights = 120;
        std::vector<double> shares;
        for (int trial = 0; trial < fights; ++trial) {
            Advisor advisor = advisorFor(plan, 0.015);
            advisor.seed = 1000 + trial;
            const Luck luck = luckOf(advisor, plan, fought(plan, trial, rounds));
            QVERIFY2(!luck.isImplausible(), qUtf8Printable(say(luckSentence(luck))));
            shares.push_back(luck.share);
        }
        // Kolmogorov and Smirnov's test, at one in a thousand.
        std::ranges::sort(shares);
        for (int place = 0; place < fights; ++place)
            VERIFY_NEAR(shares[place], (place + 0.5) / fights, 1.95 / std::sqrt(fights));
    }

    void luckIsThePlayersOwn()
    {
        Plan plan = twelves();
        const Aftermath real = fought(plan, 0, 1);
        const double attackers = luckOf(advisorFor(plan, 0.05), plan, real).share;
        plan.settings.set("viewpoint", "defender");
        VERIFY_NEAR(luckOf(advisorFor(plan, 0.05), plan, real).share, 1 - attackers, 1e-9);
    }

    void aHiddenSkillIsRecovered()
    {
        const Plan plan = twelves("'dodge': '0-5'");
        int covered = 0;
        for (const int dodge : {0, 2, 3, 5}) {
            for (int trial = 0; trial < 3; ++trial) {
                const Luck luck = luckOf(
                    advisorFor(plan, 0.15), plan, fought(twelves("'dodge': " + std::to_string(dodge)), trial, 3));
                const Value& learned = luck.narrowed.at(0);
                const Span span = learned.isSpan() ? learned.span() : Span{learned.number(), learned.number()};
                QVERIFY(!learned.isNull() && span.to - span.from <= 3);
                VERIFY_CONTAINS(say(lessonOf(luck)), "Dodge is");
                covered += span.from <= dodge && dodge <= span.to ? 1 : 0;
            }
        }
        QVERIFY(covered >= 11);
    }

    void whatWasNotEnteredIsNoEvidence()
    {
        // At this range hardly anybody is hit, so the enemy's HP and count could be learned only from their own lines.
        for (const std::string theirs : {"'count': '2-12'", "'count': 3, 'hp': '20-200'"}) {
            Plan plan = squads("{'type': 'Veteran', 'count': 2}", "{'type': 'Veteran', " + theirs + "}", "'range': 20");
            plan.result = Aftermath{1};
            const std::vector<SheetLine> lines = sheetLines(plan, gameOf(plan).review(plan)->summaries());
            setLeft(plan, lines.front(), lines.front().before);
            const Luck luck = luckOf(advisorFor(plan, 0.1), plan, *plan.result);
            QVERIFY2(luck.narrowed.at(0).isNull(), qUtf8Printable(say(lessonOf(luck))));
        }
    }

    void aWrongFigureIsNamed()
    {
        const auto raid = [](int weapons) {
            return alliedPlan({fleetJson(Side::Attacker, {10, 10, 10}, {{206, 400}}),
                fleetJson(Side::Defender, {weapons, 10, 10}, {{401, 3000}, {402, 2000}})});
        };
        const Plan plan = raid(4);
        const Luck luck = luckOf(advisorFor(plan, 0.2), plan, fought(raid(14), 0, 0));
        QVERIFY(luck.isImplausible());
        VERIFY_CONTAINS(say(luckSentence(luck)), "could hardly produce");
        const Luck::Suspect suspect = luck.suspect.value_or(Luck::Suspect());
        QCOMPARE(suspect.variable.path, "groups.1.research.weapons");
        VERIFY_NEAR(suspect.value, 14, 2);
    }

    void rowsSplitAsTheirWoundsDiffer()
    {
        Plan plan = squads("{'type': 'Veteran', 'count': 4, 'hp': 50}", "{'type': 'Recruit', 'count': 2}",
            "'range': 7, 'laterRanges': [3, 1]");
        plan.result = Aftermath{1};
        const std::vector<SheetLine> lines = sheetLines(plan, gameOf(plan).review(plan)->summaries());
        QCOMPARE(lines.size(), 6U);
        for (const auto& [line, left] : {std::pair(0, 20), {2, 20}, {3, 0}, {5, 0}})
            setLeft(plan, lines[line], left);
        QCOMPARE(readPlan(writePlan(plan), {}).plan.result, plan.result);
        QCOMPARE(readShareCode(shareCodeOf(plan, gameOf(plan)), {}).plan.result, plan.result);

        const Plan next = completed(planAfterReal(advisorFor(plan), plan, *plan.result));
        QCOMPARE(next.groups[0].units.size(), 2U);
        QCOMPARE(next.row({0, 0}).count, 2);
        QCOMPARE(next.row({0, 0}).fields.at("currentHp"), Value(20));
        QCOMPARE(next.row({0, 1}).count, 1);
        QVERIFY(!next.row({0, 1}).fields.find("currentHp"));
        QCOMPARE(next.fielded(Side::Defender), 1);
        QCOMPARE(next.settings.at("range"), Value(3));
        QVERIFY(!next.result);
    }

    void goingOnFromARoundKeepsTheOdds()
    {
        // By the law of total probability, the chances of the plans after round 1 average to the chance before it.
        const Plan plan = squads("{'type': 'Veteran', 'count': 3}", "{'type': 'Recruit', 'count': 4}");
        constexpr int fights = 400;
        double mean = 0;
        for (int trial = 0; trial < fights; ++trial)
            mean += oddsOf(completed(planAfter(plan, gameOf(plan), fought(plan, trial, 1))), 10 + trial % 20, 1)
                        .chance(Outcome::Attacker)
                        .p
                / fights;
        VERIFY_NEAR(mean, oddsOf(plan, 10'000).chance(Outcome::Attacker).p, 0.09);
    }

    void everyExampleGoesOnFromAnyRound()
    {
        for (const Game* game : allGames()) {
            for (const Example& example : examplesOf(*game)) {
                const Plan plan = openExample(example.name).plan;
                if (anyOf(game->review(plan)->problems(), Severity::Obstacle))
                    continue;
                for (const int rounds : {1, 3, 40, 0}) {
                    const Aftermath left = fought(plan, rounds, rounds);
                    const Plan next = completed(planAfter(plan, *game, left));
                    QCOMPARE(refusalOf([&] { readPlan(writePlan(next), example.name); }), QString());
                    QVERIFY(next.fielded(Side::Attacker) <= plan.fielded(Side::Attacker));
                    const Luck luck = luckOf(advisorFor(plan, 0.01), plan, left);
                    QVERIFY2(!luck.isImplausible(), qUtf8Printable(toQt(example.name) + say(luckSentence(luck))));
                }
            }
        }
    }

    void aMechKeepsItsWoundsAndItsEmptyBins()
    {
        const Plan plan = openExample("battletech-fog").plan;
        const Plan next = completed(planAfterTrial(plan, 4));
        const auto pointsOf = [](const Plan& of, int rounds) {
            const std::unique_ptr<const Battle> battle = gameOf(of).prepare(of);
            const std::unique_ptr<Fight> fight = battle->newFight();
            fight->start(diceFor(1, 0, {}), nullptr);
            while (fight->round() < rounds)
                fight->fightRound({});
            std::vector<double> points(of.rows().size());
            fight->countPoints(points);
            return std::reduce(points.begin(), points.end());
        };
        QVERIFY(pointsOf(plan, 4) < pointsOf(plan, 0) - 100);
        VERIFY_NEAR(pointsOf(next, 0), pointsOf(plan, 4), 1);
        QVERIFY(std::ranges::any_of(next.rows(), [&](RowRef ref) { return next.row(ref).fields.find("ammoUsed"); }));
    }

    void theCommandTakesThePlanAsItStandsAfterwards()
    {
        const QTemporaryDir folder;
        const QString theirs = u"{'type': 'Recruit', 'count': 2}"_s;
        writeFile(
            folder.filePath(u"before"_s), writePlan(squads("{'type': 'Veteran', 'count': 3}", theirs.toStdString())));
        const QByteArray after = writePlan(squads("{'type': 'Veteran', 'count': 3}", ""));
        const QString command = u"luck %1 - --rounds 4 "_s.arg(folder.filePath(u"before"_s));
        // A win without a scratch is as good as it gets.
        const Value answer = runMuster(command + u"--json"_s, after).json();
        QVERIFY(answer.at("luck").number() > 0.9);
        QCOMPARE(answer.at("figures").fields().find("lost.defender")->at("real"), Value(2));
        QCOMPARE(readPlan(writeJson(answer.at("next")), {}).plan.fielded(Side::Defender), 0);
        VERIFY_CONTAINS(QString::fromUtf8(runMuster(command, after).out), "What really happened");

        const Run stranger = runMuster(command, writePlan(squads("{'type': 'Recruit'}", theirs.toStdString())));
        QCOMPARE(stranger.code, 2);
        VERIFY_CONTAINS(stranger.errors, "the plan has none there");
        VERIFY_CONTAINS(runMuster(u"luck example:combine-ambush"_s).errors, "holds no result");
    }
};

MUSTER_SUITE(LuckTest)

} // namespace muster::testing

#include "luck_test.moc"
