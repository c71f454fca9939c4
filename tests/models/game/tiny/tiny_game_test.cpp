// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/ranking.h"
#include "models/analysis/advice/solver/solver.h"
#include "models/analysis/replay.h"
#include "models/formats/output/results.h"
#include "models/formats/wording.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class TinyGameTest : public QObject
{
    Q_OBJECT

    static Plan duel(const std::string& aim = "0.5")
    {
        return planFrom("{'game': 'tiny', 'catalogue': [{'kind': 'archer', 'name': 'Bowman', 'wage': 3, 'aim': " + aim
            + "}], 'groups': ["
              "{'name': 'Us', 'side': 'attacker', 'units': [{'type': 'Bowman'}]}, {'name': 'Them', 'side': 'defender', 'units': [{'type': 'Bowman'}]}]}");
    }
    static Advisor advising(const Plan& plan)
    {
        return {&gameOf(plan), std::make_shared<Catalogue>(), Side::Attacker, 1, 0.05};
    }

private slots:
    void itHasOdds()
    {
        // Of the three ways in which a round can end the duel, each is as likely. It lasts 4/3 rounds.
        const Odds odds = oddsOf(duel(), 40'000);
        for (const Outcome outcome : allOutcomes)
            VERIFY_NEAR(odds.chance(outcome).p, 1 / 3.0, 0.01);
        VERIFY_NEAR(figureOf(odds, "arrows"), 8 / 3.0, 0.03);
    }

    void itHasAReplay()
    {
        const Plan plan = duel("1");
        const Value::List events = eventRecords(Replay(plan, gameOf(plan).prepare(plan), 1, 0));
        QCOMPARE(events.size(), 3U);
        QCOMPARE(events[0].at("text").word(), "Bowman hit 1");
        QCOMPARE(events[0].at("arrows").number(), 1);
    }

    void itGetsAdvice()
    {
        // High ground wins 0.6 × 0.5 ÷ 0.8 of the duels, and a second bowman far more.
        const Ranking ranking = rankChanges(advising(duel()), duel());
        QCOMPARE(ranking.changes.size(), 2U);
        QCOMPARE(ranking.changes[0].cost, 3);
        VERIFY_NEAR(ranking.changes[1].winGain.mean, 0.375 - 1 / 3.0, 0.015);
        // Against an archer who never misses, two who never miss are the fewest that leave one standing.
        QCOMPARE(solve(advising(duel()), duel("1"), {}).options.at(0).cost, 6);
    }

    void itHasAReport()
    {
        const Plan plan = duel();
        for (const bool isBrief : {true, false}) {
            const QString report = sheetText(plan, isBrief ? SheetKind::Brief : SheetKind::Full, 100);
            for (const char* part :
                {"Volleys", "Bowman", isBrief ? "Win" : "Arrows shot", isBrief ? "Them" : "Best changes"})
                VERIFY_CONTAINS(report, part);
        }
    }
};

MUSTER_SUITE(TinyGameTest)

} // namespace muster::testing

#include "tiny_game_test.moc"
