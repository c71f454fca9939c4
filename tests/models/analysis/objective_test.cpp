// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/summary.h"
#include "models/formats/wording.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class ObjectiveTest : public QObject
{
    Q_OBJECT

    static Plan aimed(Plan plan, Side side, Objective objective)
    {
        setObjective(plan, side, objective);
        return plan;
    }

    static Plan fleeing()
    {
        return aimed(openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/advice/fleeing-freighter.muster")).plan,
            Side::Attacker, Objective::Survive);
    }

    /// Ten Gnats break any wall up to 600 in their six rounds, and the Barge then takes 1,000.
    static Plan raid(int wallHull, Objective objective)
    {
        return aimed(siege(wallHull, "{'type': 'Gnat', 'count': 10}, {'type': 'Barge'}"), Side::Defender, objective);
    }

private slots:
    void aDrawIsSurvivedButNotWon()
    {
        QCOMPARE(oddsOf(raid(601, Objective::Win), 10).success(Side::Defender).p, 0);
        QCOMPARE(oddsOf(raid(601, Objective::Survive), 10).success(Side::Defender).p, 1);
        QCOMPARE(oddsOf(raid(600, Objective::Survive), 10).success(Side::Defender).p, 0);
    }

    void aSquadSurvivesUnlessItIsOut()
    {
        const Plan plan = squads("{'type': 'Recruit', 'count': 2}", "{'type': 'Recruit', 'count': 2}",
            "'range': 7, 'rounds': 2, 'objective': 'survive'");
        const Odds odds = oddsOf(plan, 2000);
        QVERIFY(endingOf(odds, "roundLimit") > 0 && endingOf(odds, "defendersWin") > 0);
        VERIFY_NEAR(
            odds.success(Side::Attacker).p, 1 - endingOf(odds, "defendersWin") - endingOf(odds, "bothOut"), 1e-12);
        QCOMPARE(odds.success(Side::Defender).p, odds.chance(Outcome::Defender).p);
    }

    void aLostBattleCanStillDenyAProfit()
    {
        QCOMPARE(oddsOf(raid(600, Objective::Deny), 10).success(Side::Defender).p, 0);
        const Plan emptyHanded = aimed(siege(600, "{'type': 'Gnat', 'count': 10}"), Side::Defender, Objective::Deny);
        const Odds odds = oddsOf(emptyHanded, 10);
        QCOMPARE(odds.chance(Outcome::Attacker).p, 1);
        QCOMPARE(odds.success(Side::Defender).p, 1);

        // The debris of one fighter is a profit.
        const Plan crash = aimed(ogamePlan({{214, 1}}, {{204, 1}}), Side::Defender, Objective::Deny);
        QCOMPARE(oddsOf(crash, 10).success(Side::Defender).p, 0);
    }

    void onlyDefendersOfAFleetGameDeny()
    {
        QCOMPARE(ogamePlan({{204, 1}}, {{401, 1}}, "'objective': 'deny'").viewpoint(), Side::Defender);
        VERIFY_CONTAINS(warningsOf(ogamePlan({{204, 1}}, {{401, 1}}, "'objective': 'deny', 'viewpoint': 'attacker'")),
            "Only defenders can deny");
        VERIFY_CONTAINS(
            refusalOf([] { readPlan(jsonFrom("{'game': 'combine', 'settings': {'objective': 'deny'}}"), "test"); }),
            "Use one of: win, survive");
    }

    void theVerdictLeadsWithTheObjective()
    {
        const QString headline = say(verdictOf(fleeing(), oddsOf(fleeing(), 2000)).headline()).simplified();
        QVERIFY2(headline.startsWith(u"Survive 4") && headline.contains(u"· Win under"), qPrintable(headline));
    }

    /// A Gnat's six shots break three walls of two shots each, and never four. What does not fire never wins.
    void theSolverAimsAtIt()
    {
        Advisor advisor = quick(siege(1));
        advisor.side = Side::Defender;
        const Plan gnat = aimed(siege(20, "{'type': 'Gnat'}"), Side::Defender, Objective::Survive);

        const Solution held = solve(advisor, gnat, {0.9});
        QCOMPARE(say(held.options.at(0).description), u"4 × Wall");
        QCOMPARE(solve(advisor, raid(250, Objective::Win), {0.9, {{"Wall", 9}}}).status, Solution::Status::Impossible);
    }

    void minesLetAFreighterGetAway()
    {
        const Plan plan = fleeing();
        const Sweep swept = sweep(advisorOf(plan), plan,
            {{axisOf(findVariable(plan, gameOf(plan), "groups.0.units.0.mines"), 0, 8, 2, 2)}, 0.01, 2000, false});
        QCOMPARE(swept.points.at(0).successes[0].p, 0);
        VERIFY_NEAR(swept.points.at(1).successes[0].p, 0.47, 0.04);

        Plan unarmed = plan;
        unarmed.groups[0].units[0].fields.set("mines", 0);
        Advisor advisor = advisorOf(plan);
        advisor.kinds = {ChangeKind::Equipment};
        advisor.effort = 0.2;
        const Ranking ranking = rankChanges(advisor, unarmed);
        QCOMPARE(ranking.criterion, Ranking::Criterion::WinChance);
        VERIFY_CONTAINS(say(ranking.changes.at(0).change.label()), "6 mines");
        VERIFY_NEAR(compare(advisor, unarmed, plan, {.runs = 2000}).winGaps[0].mean, 0.47, 0.04);
    }

    void theCommandsGiveItsChance()
    {
        const QByteArray plan = writePlan(raid(601, Objective::Survive));
        const Value odds = runMuster(u"odds - --runs 20 --json"_s, plan).json();
        QCOMPARE(odds.at("objective").word(), "survive");
        QCOMPARE(odds.at("success.p").number(), 1);
        QCOMPARE(odds.at("outcomes.defender.p").number(), 0);

        const Value::List points = runMuster(u"sweep - --vary groups.0.units.0.count=10..11 --runs 20 --json"_s, plan)
                                       .json()
                                       .at("points")
                                       .list();
        QCOMPARE(points.at(0).at("success.p").number(), 1);
        QCOMPARE(points.at(1).at("success.p").number(), 0);
        QCOMPARE(points.at(1).at("figures").fields().at("profit.attacker").at("mean").number(), 1000);
        // The objective is the player's alone.
        QCOMPARE(
            runMuster(u"advise - --side attacker --effort 0.01 --json"_s, plan).json().at("objective").word(), "win");
    }
};

MUSTER_SUITE(ObjectiveTest)

} // namespace muster::testing

#include "objective_test.moc"
