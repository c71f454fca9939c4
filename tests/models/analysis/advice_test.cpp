// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/analysis/replay.h"
#include "models/formats/output/advice_results.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/presentation/briefing.h"
#include "models/text/failure.h"
#include "models/text/names.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class AdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void adviceBreaksNoLimitThatAnotherRowBreaks()
    {
        const Plan given = openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/advice/overweight-enemy.muster")).plan;
        const auto tonsOver = [](const Plan& plan, int group) {
            QStringList warnings;
            for (const Problem& problem : gameOf(plan).review(plan)->problems()) {
                if (problem.place.ref.group == group && say(problem.text).startsWith(u"It weighs"))
                    warnings.resize(warnings.size() + plan.row(problem.place.ref).count, say(problem.text));
            }
            return warnings;
        };
        // The second time, it is the player's own mech that is too heavy already.
        for (const Side side : bothSides) {
            Advisor advisor = quick(given);
            advisor.side = side;
            const Ranking ranking = rankChanges(advisor, given);
            QVERIFY(ranking.tried > 10 && (side == Side::Defender || !ranking.changes.empty()));
            for (const RankedChange& ranked : ranking.changes) {
                Plan changed = given;
                ranked.change.apply(changed);
                const QStringList over = tonsOver(advisor.completed(changed), indexOf(side));
                QVERIFY(over.isEmpty() || over == tonsOver(given, indexOf(side)));
            }
        }
    }

    void intervalsCoverTheExactFigures()
    {
        const Plan first = landing(troopsFor(0.4));
        const Plan second = landing(troopsFor(0.55));
        const double gap = exactWin(second) - exactWin(first);
        const auto meanLost = [](const Plan& plan) {
            return computeOdds(plan, *gameOf(plan).prepare(plan), {}).tally.lost(Side::Attacker).mean();
        };
        const double lossGap = meanLost(second) - meanLost(first);
        constexpr int seeds = 400;
        std::array<int, 2> covered{};
        Advisor advisor = advisorOf(first);
        for (advisor.seed = 1; advisor.seed <= seeds; ++advisor.seed) {
            const Comparison comparison = compare(advisor, first, second, {.runs = 150});
            covered[0] += comparison.winGaps[0].low <= gap && gap <= comparison.winGaps[0].high ? 1 : 0;
            covered[1] += comparison.lossGaps[0].low <= lossGap && lossGap <= comparison.lossGaps[0].high ? 1 : 0;
        }
        // Three deviations of the count round 95 %, and a little more above for drawing without replacement.
        for (const int count : covered)
            QVERIFY2(count >= 367 && count <= 396, qPrintable(QString::number(count)));
        const Comparison exact = compare(advisor, first, second);
        QVERIFY(exact.isExact());
        QCOMPARE(exact.winGaps[0].mean, gap);
        QCOMPARE(exact.winGaps[0].halfWidth(), 0);
    }

    void aComparisonReachesItsPrecisionOrCallsItClose()
    {
        const Plan plan = squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}");
        const Plan better = squads("{'type': 'Recruit', 'count': 3, 'dodge': 4}", "{'type': 'Recruit', 'count': 3}");
        const Comparison comparison = compare(advisorOf(plan), plan, better);
        const std::int64_t runs = comparison.odds[0].tally.runs();
        QVERIFY(comparison.winGaps[0].halfWidth() <= 0.005);
        QCOMPARE(comparison.winGaps[0].mean,
            oddsOf(better, runs).chance(Outcome::Attacker).p - oddsOf(plan, runs).chance(Outcome::Attacker).p);
        const Advice same = adviceFrom(compare(advisorOf(plan), plan, plan), {plan, {}}, {plan, {}}, Side::Attacker);
        QVERIFY(say(same.findings[0]).startsWith(u"Too close to call"));
    }

    void rankedGainsAreTheExactDifferences()
    {
        const Plan plan = landing(troopsFor(0.3));
        const Advisor advisor = advisorOf(plan);
        const Ranking ranking = rankChanges(advisor, plan);
        QVERIFY(ranking.changes.size() > 2);
        for (const RankedChange& change : ranking.changes) {
            Plan changed = plan;
            change.change.apply(changed);
            QVERIFY(std::abs(change.gain.mean - (exactWin(advisor.completed(changed)) - exactWin(plan)))
                <= change.gain.halfWidth() + 1e-12);
        }
        QVERIFY(std::ranges::is_sorted(
            ranking.changes, std::greater(), [](const RankedChange& change) { return change.gain.mean; }));
    }

    void sampledGainsCoverTheDifferencesOfLongRuns()
    {
        const Plan plan = squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}");
        Advisor advisor = advisorOf(plan);
        advisor.effort = 0.2;
        const Ranking ranking = rankChanges(advisor, plan);
        const auto winOf = [](const Plan& each) {
            return computeOdds(each, *gameOf(each).prepare(each), {.seed = 7, .runs = 60'000})
                .chance(Outcome::Attacker)
                .p;
        };
        const double before = winOf(plan);
        const std::vector<RankedChange> best = listedChanges(ranking, false, 8);
        QCOMPARE(best.size(), 8U);
        for (const RankedChange& change : best) {
            Plan changed = plan;
            change.change.apply(changed);
            VERIFY_NEAR(change.gain.mean, winOf(advisor.completed(changed)) - before, 2 * change.gain.halfWidth());
        }
        // One that all but always wins needs few battles to be known as well as the plan itself.
        QVERIFY(best.front().runs < 20'000 && best.front().gain.halfWidth() < 0.01);
    }

    void theBestByGainAreTheSameWithoutTheOtherOrder()
    {
        const Plan plan = openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/advice/ridge.muster")).plan;
        const auto bestOf = [](const Ranking& ranking) {
            QStringList labels;
            for (const RankedChange& change : listedChanges(ranking, false, 8))
                labels << say(change.change.label());
            return labels;
        };
        const QStringList best = bestOf(rankByGain(advisorOf(plan), plan));
        QCOMPARE(best, bestOf(rankChanges(advisorOf(plan), plan)));
        QVERIFY(best.contains(u"Range 6 → 12") && best.contains(u"Sergeant: 1 more"));
    }

    void researchIsNeverLoweredAndTurretsNeverAttack()
    {
        const Plan plan = alliedPlan(
            {fleetJson(Side::Attacker, {5, 5, 5}, {{204, 100}}), fleetJson(Side::Defender, {5, 5, 5}, {{401, 50}})});
        const Advisor advisor = advisorOf(plan);
        QStringList changes;
        for (const Proposal& change : listChanges(advisor, plan, Means(advisor, plan), 800).changes)
            changes << say(change.label());
        QCOMPARE(changes.filter(u"5 → 6").size(), 3);
        QCOMPARE(changes.filter(u"Cruiser", Qt::CaseSensitive).size(), 1);
        QCOMPARE(changes.filter(u"5 → 4") + changes.filter(u"Turret") + changes.filter(u"Launcher"), QStringList());
    }

    void theBestModeIsNamedWhenTheirsIsUnknown()
    {
        const Plan plan = landing(2500);
        const Ranking ranking = rankChanges(quick(plan), plan);
        const std::vector<Choice>& modes = findField(gameOf(plan).schema().groupFields, "mode")->choices;
        std::map<std::string, double> means;
        for (const Choice& ours : modes) {
            for (const Choice& theirs : modes) {
                Plan changed = plan;
                changed.groups[0].fields.set("mode", ours.id);
                changed.groups[1].fields.set("mode", theirs.id);
                means[ours.id] += exactWin(changed) / static_cast<double>(modes.size());
            }
        }
        const BlindOrder order = rankChanges(advisorOf(plan), plan).blindOrder.value();
        QCOMPARE(order.options.size(), modes.size());
        for (const BlindOrder::Option& option : order.options) {
            VERIFY_NEAR(option.mean, means.at(option.id), 0.005);
            QVERIFY(means.at(option.id) <= means.at(order.options.front().id) + 0.01);
        }
        VERIFY_CONTAINS(
            say(adviceFrom(ranking, gameOf(plan).schema(), false, 1).findings.front()), "if theirs is unknown");
    }

    void likeChangesAreTiedAndIllegalOnesLeftOut()
    {
        const std::string twin = "{'kind': 'armour', 'name': 'Helm @', 'worn': 'head', 'cost': #}";
        // A leader and 12 slots: one more would break the limit.
        const Plan plan = squads("{'type': 'Recruit', 'count': 13}", "{'type': 'Recruit', 'count': 13}", "'range': 7",
            replaced(replaced(twin, "@", "A"), "#", "5, 'armour': 500") + ","
                + replaced(replaced(twin, "@", "B"), "#", "50, 'armour': 500.1"));
        const Ranking ranking = rankChanges(quick(plan), plan);
        const auto named = [&](const char* deed) {
            const auto found = std::ranges::find(
                ranking.changes, toQt(deed), [](const RankedChange& change) { return say(change.change.deed); });
            return found == ranking.changes.end() ? RankedChange() : *found;
        };
        QCOMPARE(named("add Helm A").byGain.place, 1);
        QCOMPARE(named("add Helm B").byGain.place, 1);
        QVERIFY(named("add Helm B").byGain.isTied);
        QCOMPARE(named("add Helm A").cost, 13 * 5);
        QCOMPARE(named("add Helm A").byValue.place, 1);
        QCOMPARE(named("add Helm B").byValue.place, 2);
        QCOMPARE(named("1 more").runs, 0);
    }

    void nobodyIsAdvisedToChangeTheirBody()
    {
        const Plan plan = planFrom("{'game': 'combine', 'groups': ["
                                   "{'side': 'attacker', 'units': [{'type': 'Criminal'}, {'type': 'Wampa'}]},"
                                   "{'side': 'defender', 'units': [{'type': 'Bandit'}]}]}");
        QStringList changes;
        for (const Proposal& change : listChanges(advisorOf(plan), plan, Means(advisorOf(plan), plan), 800).changes)
            changes << say(change.label());
        QVERIFY(changes.filter(u"Criminal: add ").size() > 5);
        QCOMPARE(changes.filter(u"Claw") + changes.filter(u"Bite") + changes.filter(u" Attack")
                + changes.filter(u"Turbolaser") + changes.filter(u"Wampa: add"),
            QStringList());
    }

    /// 100 Gnats deal the 6,000 that the wall has, and the even steps are 90 and 120.
    void aSweepLooksCloselyWhereTheOddsLeap()
    {
        const Plan plan = siege(6000, "{'type': 'Gnat'}");
        SweepRequest request{{axisOf(usualVariable(plan, gameOf(plan), Side::Attacker), 0, 600, 21, 101)}, 0.01, 50};
        const Sweep swept = sweep(quick(plan), plan, request);
        QCOMPARE(swept.breakEvens(Side::Attacker), std::vector{99.5});
        QVERIFY(std::ranges::is_sorted(swept.points, {}, &Sweep::Point::values));
        QVERIFY(swept.points.size() <= 21 + 5);
        request.fillsLeaps = false;
        QCOMPARE(sweep(quick(plan), plan, request).points.size(), 21U);
    }

    /// The Landing's 24,000 troops, and not its ally's 300,000 colonists.
    void aSweepStartsWithThePlayersOwnGroup()
    {
        const Plan plan = openExample("planets4-borg").plan;
        QCOMPARE(usualVariable(plan, gameOf(plan), Side::Attacker).path, "groups.0.units.1.count");
    }

    void aSweepGivesTheOddsAtEachValue()
    {
        const Plan plan = squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}");
        const Sweep swept = sweep(advisorOf(plan), plan,
            {{axisOf(findVariable(plan, gameOf(plan), "groups.0.units.0.Count"), 0, 5, 21, 101)}, 0.01, 500});
        QCOMPARE(swept.points.size(), 6U);
        QVERIFY(!swept.points[0].obstacle.empty());
        const Plan four = squads("{'type': 'Recruit', 'count': 4}", "{'type': 'Recruit', 'count': 3}");
        QCOMPARE(swept.points[4].outcomes[0].p, oddsOf(four, 500).chance(Outcome::Attacker).p);
        QCOMPARE(usualVariable(plan, gameOf(plan), Side::Attacker).path, "settings.range");
        QCOMPARE(findVariable(plan, gameOf(plan), "catalogue.Rifle.hits").value, Value(3));
        QVERIFY(refusalOf([&] {
            findVariable(plan, gameOf(plan), "settings.rnge");
        }).contains(u"The nearest: “settings.range”"));

        const auto even = static_cast<double>(troopsFor(0.5));
        const Variable troops = usualVariable(landing(1), gameOf(landing(1)), Side::Attacker);
        const std::vector<double> found = sweep(advisorOf(landing(1)), landing(1),
            {{axisOf(troops, even - 20, even + 20, 21,
                101)}}).breakEvens(Side::Attacker);
        QCOMPARE(found.size(), 1U);
        QVERIFY(std::abs(found[0] - even) <= 1);
    }

    /// Ten Gnats always win, and each Barge takes 1,000 of the 4,000 on offer.
    void aSweepPlotsAnyFigureAndSparesForegonePoints()
    {
        const Plan plan = siege(600, "{'type': 'Gnat', 'count': 10}, {'type': 'Barge'}");
        const Sweep swept = sweep(advisorOf(plan), plan,
            {{axisOf(findVariable(plan, gameOf(plan), "groups.0.units.Barge.count"), 0, 6, 21, 101)}});
        const Chart chart = adviceFrom(swept, Side::Attacker, "profit.attacker").charts.at(0);
        QCOMPARE(chart.series.at(0).points.size(), 7U);
        for (const auto& point : chart.series[0].points)
            QCOMPARE(point.y, std::min(4000.0, 1000 * point.x));
        for (const Sweep::Point& point : swept.points)
            QVERIFY(point.runs < 1000 && point.successes[0].low >= 0.99);
    }

    void twoFieldsGiveAHeatMap()
    {
        const Plan plan = siege(400, "{'type': 'Gnat'}, {'type': 'Hornet'}");
        const auto count = [&](const char* row, int most) {
            return axisOf(
                findVariable(plan, gameOf(plan), std::string("groups.0.units.") + row + ".count"), 1, most, 11, 11);
        };
        const Sweep swept = sweep(quick(plan), plan, {{count("Gnat", 5), count("Hornet", 2)}, 0.01, 10});
        for (const Sweep::Point& point : swept.points)
            QCOMPARE(point.outcomes[0].p, 60 * point.values[0] + 210 * point.values[1] >= 400 ? 1 : 0);
        const Matrix matrix = *adviceFrom(swept, Side::Attacker).matrix;
        QCOMPARE(matrix.columns.size(), 5U);
        QCOMPARE(matrix.cells[2].lean, -1);
        QCOMPARE(matrix.cells[3].lean, 1);
    }

    void chancesAverageToTheOddsAndEndWithTheReplay()
    {
        const Plan plan = squads("{'type': 'Recruit', 'count': 3}", "{'type': 'Recruit', 'count': 3}");
        const double win = oddsOf(plan, 50'000).chance(Outcome::Attacker).p;
        Advisor advisor = advisorOf(plan);
        advisor.effort = 0.002;
        constexpr int trials = 200;
        const Estimate afterTwo = meanOver(
            trials, [&](std::int64_t trial) { return traceChance(advisor, plan, trial).moments.at(2).win.p; });
        QVERIFY(std::abs(afterTwo.mean - win) < 2 * afterTwo.halfWidth());
        const ChanceHistory history = traceChance(advisorOf(plan), plan, 5);
        const Replay replay = replayOf(plan, 5);
        QVERIFY(std::abs(history.moments.front().win.p - win) < 2 * history.moments.front().win.halfWidth());
        QCOMPARE(history.moments.back().round, replay.result().rounds);
        QCOMPARE(history.moments.back().win.p, replay.ending().outcome == Outcome::Attacker ? 1 : 0);
    }

    void aForegoneBattleIsTracedAsCloselyWithFewerCopies()
    {
        const Plan plan = squads("{'type': 'Veteran', 'count': 12}", "{'type': 'Recruit'}");
        Advisor advisor = advisorOf(plan);
        const std::int64_t all = traceChance(advisor, plan, 0).copies;
        // This still affords them all, but they are no longer too cheap to save.
        advisor.effort = 0.02;
        const ChanceHistory history = traceChance(advisor, plan, 0);
        QVERIFY(history.copies <= all / 3);
        for (const ChanceHistory::Moment& moment : history.moments)
            QVERIFY(moment.win.halfWidth() <= 1.96 * std::sqrt(0.25 / static_cast<double>(all)));
    }

    void everyGameGivesTheSameAdviceOnAnyThreads_data()
    {
        QTest::addColumn<QString>("example");
        for (const Game* game : allGames())
            QTest::newRow(game->schema().id.c_str()) << toQt(examplesOf(*game).front().name);
    }

    void everyGameGivesTheSameAdviceOnAnyThreads()
    {
        QFETCH(const QString, example);
        const Plan plan = openExample(example.toStdString()).plan;
        const auto adviceOn = [&](int threads) {
            Advisor advisor = advisorOf(plan);
            advisor.effort = 0.01;
            advisor.threads = threads;
            const Variable variable = usualVariable(plan, *advisor.game, advisor.side);
            const auto [from, to] = usualSpan(variable);
            return Value::List{rankingValue(rankChanges(advisor, plan)),
                solutionValue(solve(advisor, plan, {0.6}), advisor, plan),
                sweepValue(sweep(advisor, plan, {{axisOf(variable, from, to, 3, 3)}}), advisor.side),
                chanceHistoryValue(traceChance(advisor, plan, 0))};
        };
        const Value::List alone = adviceOn(1);
        QVERIFY(alone == adviceOn(3));
        QVERIFY(alone[0].at("tried").number() > 0);
        QVERIFY(alone[3].at("points").list().size() > 1);
    }

    void adviceCanBeCancelled()
    {
        const Plan plan = fullSquads();
        const std::stop_source source;
        Advisor advisor = advisorOf(plan);
        advisor.stop = source.get_token();
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, rankChanges(advisor, plan, [&](const Ranking&, double) { source.request_stop(); }));
        QVERIFY_THROWS_EXCEPTION(Cancelled, solve(advisor, plan, {}));
    }
};

MUSTER_SUITE(AdviceTest)

} // namespace muster::testing

#include "advice_test.moc"
