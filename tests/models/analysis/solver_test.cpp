// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/advice/advice.h"
#include "models/formats/wording.h"
#include "models/text/failure.h"
#include "tests/gui/support/puzzles.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class SolverTest : public QObject
{
    Q_OBJECT

    static double cheapestSiege(int wallHull, int mostHornets)
    {
        int cheapest = INT_MAX;
        for (int hornets = 0; hornets <= mostHornets; ++hornets)
            cheapest = std::min(cheapest, 31 * hornets + 10 * std::max(0, (wallHull - 210 * hornets + 59) / 60));
        return cheapest;
    }

    static Plan caseCalled(const char* name)
    {
        return openPlan(QStringLiteral(MUSTER_TEST_DATA "/cases/advice/") + QString::fromUtf8(name)).plan;
    }

    /// By plain odds, on luck that the solver has not had.
    static double chanceWith(const Force& force, const Advisor& advisor, Plan plan, std::int64_t runs)
    {
        applyForce(plan, advisor.side, force, false);
        plan = advisor.completed(plan);
        return computeOdds(plan, *advisor.game->prepare(plan), {.seed = 99, .runs = runs}).success(advisor.side).p;
    }

private slots:
    void theSolverFindsOptimaThatCanBeWorkedOut()
    {
        for (const int hull : {50, 200, 450, 700, 1000, 4321}) {
            for (const int stock : {2, 100}) {
                const Solution solution = solve(quick(siege(hull)), siege(hull), {0.9, {{"Gnat"}, {"Hornet", stock}}});
                QCOMPARE(solution.options.at(0).cost, cheapestSiege(hull, stock));
            }
        }
        const Solution large = solve(quick(siege(1)), siege(30'000'000), {0.9, {{"Gnat"}, {"Hornet"}, {"Barge"}}});
        QVERIFY(large.options.at(0).cost <= 1.01 * cheapestSiege(30'000'000, 200'000));
        QVERIFY(std::ranges::is_sorted(large.options, {}, &Force::cost));
    }

    void resourcesCanBeWeighted()
    {
        Plan plan = siege(4200);
        plan.settings.set("costWeights.crystal", 2);
        const Force best = solve(quick(plan), plan, {0.9, {{"Gnat"}, {"Hornet"}}}).options.at(0);
        QCOMPARE(say(best.description), u"70 × Gnat");
        QCOMPARE(best.cost, 700);
    }

    void theSolverMatchesExactOddsAndExhaustiveSearch()
    {
        const Solution solution = solve(advisorOf(landing(1)), landing(1), {0.8});
        const auto fewest = static_cast<double>(troopsFor(0.8));
        QVERIFY(solution.options.at(0).isExact);
        QVERIFY(solution.options[0].cost >= fewest && solution.options[0].cost <= 1.01 * fewest);

        const Puzzle puzzle = smallPuzzles()[2];
        QCOMPARE(solve(advisorOf(puzzle.plan), puzzle.plan, puzzle.request).options.at(0).cost,
            solveExhaustively(puzzle, 2000).cheapest);
    }

    void theSolverSaysWhenNothingWins()
    {
        const Solution stocked = solve(quick(siege(1)), siege(1000), {0.5, {{"Gnat", 16}}});
        QCOMPARE(stocked.status, Solution::Status::Impossible);
        QVERIFY(stocked.options.empty());
        QVERIFY(say(adviceFrom(stocked, gameOf(siege(1)).schema(), Side::Attacker).findings[0])
                .startsWith(u"Nothing allowed wins 50"));
        QCOMPARE(solve(quick(siege(1)), siege(1000), {0.5, {{"Barge"}}}).status, Solution::Status::Impossible);
        QVERIFY(refusalOf([] {
            solve(quick(siege(1)), siege(1), {0.5, {{"Hornit"}}});
        }).contains(u"The nearest: “Hornet”"));
    }

    void theSolverKeepsToTheRules()
    {
        const Plan few = squads("{'type': 'Veteran'}", "{'type': 'Recruit', 'count': 4}");
        QVERIFY(solve(quick(few), few, {}).options.at(0).warnings.empty());
        const Plan many = squads("{'type': 'Recruit'}", "{'type': 'Veteran', 'count': 12}");
        // Thirteen recruits, which is all that a party holds, have no hope against twelve veterans without a better
        // kit.
        Advisor unitsOnly = quick(many);
        unitsOnly.kinds = {ChangeKind::Units};
        QCOMPARE(solve(unitsOnly, many, {}).status, Solution::Status::Impossible);
        Plan refitted = many;
        applyForce(refitted, Side::Attacker, solve(quick(many), many, {}).options.at(0), false);
        QVERIFY(refitted.fielded(Side::Attacker) <= 13);
        QCOMPARE(warningsOf(unitsOnly.completed(refitted)), QString());

        const Plan raid = ogamePlan({{204, 40}}, {{401, 1}});
        Advisor defender = quick(raid);
        defender.side = Side::Defender;
        const Solution held = solve(defender, raid, {0.9, {{"Small Shield Dome"}, {"Rocket Launcher"}}});
        for (const Row& row : held.options.at(0).rows())
            QVERIFY(row.type == "Rocket Launcher" || row.count == 1);
    }

    void otherGoalsBuyWhatTheCheapestLacks()
    {
        // Half of the 8,000 can be looted, which fills four barges.
        const SolveRequest request{0.9, {{"Gnat", 30}, {"Barge", 10}}, Goal::Profit};
        const Force richest = solve(quick(siege(1)), siege(600), request).options.at(0);
        QCOMPARE(richest.profit->mean, 4000);
        QCOMPARE(say(richest.description), u"10 × Gnat, 4 × Barge");

        // A Deathstar loses nothing to launchers, while fighters always do.
        const Plan raid = ogamePlan({}, {{401, 50}});
        const Force safest
            = solve(quick(raid), raid, {0.9, {{"Light Fighter", 200}, {"Deathstar", 1}}, Goal::Losses}).options.at(0);
        QCOMPARE(safest.losses.mean, 0);
        QCOMPARE(say(safest.description), u"1 × Deathstar");
        QVERIFY(refusalOf([] {
            solve(quick(landing(1)), landing(1), {.goal = Goal::Profit});
        }).contains(u"counts no profit"));
    }

    /// 67,079 Light Fighters, 100,303 Heavy Fighters and 4,941 Battleships win for 1.57 bn, and fifty times as many win
    /// the larger battle.
    void largeFleetsComeWithinTwoPercent_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<double>("known");
        QTest::addColumn<int>("runs");
        QTest::newRow("200,000 units") << QByteArray("fleet-200k.muster") << 1.57e9 << 400;
        QTest::newRow("10 million") << QByteArray("fleet-10m.muster") << 78.4e9 << 20;
    }

    void largeFleetsComeWithinTwoPercent()
    {
        QFETCH(const QByteArray, name);
        QFETCH(const double, known);
        QFETCH(const int, runs);
        const Plan plan = caseCalled(name.constData());
        const Force best = solve(advisorOf(plan), plan, {}).options.at(0);
        QVERIFY2(best.cost <= 1.02 * known, qPrintable(QString::number(best.cost)));
        // Three deviations of the sample below the 90 % that was asked for.
        QVERIFY(chanceWith(best, advisorOf(plan), plan, runs) >= 0.9 - 3 * std::sqrt(0.09 / runs));
    }

    void anyGroupOfTheSideIsRebuiltAndNamed()
    {
        Plan plan = alliedDefence();
        Advisor advisor = quick(plan);
        advisor.side = Side::Defender;
        // Twenty Hornets deal the 4,200 alone, or ten beside the Gnats' 2,100.
        const Force whole = solve(advisor, plan, {}).options.at(0);
        QCOMPARE(whole.cost, 20 * 31);
        QCOMPARE(say(whole.description), u"Home: no units; Allies: 20 × Hornet");
        const Solution allies = solve(advisor, plan, {.groups = {"allies"}});
        QCOMPARE(say(allies.options.at(0).description), u"Allies: 10 × Hornet");
        QCOMPARE(say(allies.notes.at(0)), u"Left as they are, and not in the cost: Home.");
        applyForce(plan, Side::Defender, allies.options[0], false);
        QCOMPARE(plan.fielded(Side::Defender), 45);
        VERIFY_CONTAINS(refusalOf([&] { solve(advisor, plan, {.groups = {"Alies"}}); }), "“Allies”");
    }

    void anAttackerIsNeverGivenTurrets()
    {
        const Plan plan = ogamePlan({}, {{401, 20}});
        const Solution solution = solve(quick(plan), plan, {0.9, {{"Plasma Turret"}, {"Cruiser"}}});
        for (const Force& force : listedForces(solution))
            QCOMPARE(force.rows().at(0).type, "Cruiser");
        VERIFY_CONTAINS(say(Text::join(solution.notes)), "unable to take part: Plasma Turret");
    }

    /// A second Destroyer costs 673,582, and a better phaser 60,000.
    void marksAndStoresAreBoughtBeforeAnotherShip()
    {
        const Plan plan = caseCalled("outfit.muster");
        Advisor advisor = advisorOf(plan);
        advisor.effort = 0.3;
        const Force refitted = solve(advisor, plan, {0.965}).options.at(0);
        QCOMPARE(refitted.rows().at(0).count, 1);
        QVERIFY(refitted.cost <= 673'582 + 60'000);
        VERIFY_CONTAINS(say(refitted.description), "(with ");
        QVERIFY(chanceWith(refitted, advisor, plan, 4000) > 0.955);
        advisor.kinds = {ChangeKind::Units};
        QCOMPARE(solve(advisor, plan, {0.965}).options.at(0).rows().at(0).count, 2);
    }

    void allTheLootCanBeDemanded()
    {
        SolveRequest request{0.9, {{"Gnat"}, {"Barge"}}};
        QCOMPARE(say(solve(quick(siege(1)), siege(600), request).options.at(0).description), u"10 × Gnat");
        request.carriesAllLoot = true;
        QCOMPARE(say(solve(quick(siege(1)), siege(600), request).options.at(0).description), u"10 × Gnat, 4 × Barge");
        VERIFY_CONTAINS(
            refusalOf([] { solve(quick(landing(1)), landing(1), {.carriesAllLoot = true}); }), "carry loot");
    }

    /// One probe takes the planet, but half of its 600,000 fills twelve Large Cargoes.
    void aFarmIsEmptiedAndTheChartMarksTheProfit()
    {
        const Plan plan = ogamePlan({}, {}, {}, "'resources': {'metal': 400000, 'crystal': 200000},");
        const Solution solution = solve(quick(plan), plan, {0.9, {{"Espionage Probe"}, {"Large Cargo"}}, Goal::Profit});
        QCOMPARE(say(solution.options.at(0).description), u"12 × Large Cargo");
        const Chart chart = adviceFrom(solution, gameOf(plan).schema(), Side::Attacker).charts.at(0);
        QCOMPARE(say(chart.title), u"Profit");
        QCOMPARE(chart.markers.at(0).x, 12 * 12'000);
        QCOMPARE(chart.series.at(0).points.back().y, 300'000);
    }

    /// A Deathstar loses nothing to fighters, and 30 % of their 4,000 each becomes debris.
    void profitCanCountTheDebris()
    {
        const Plan plan = ogamePlan({}, {{204, 100}});
        const Force best = solve(quick(plan), plan, {0.9, {{"Cruiser", 15}, {"Deathstar", 1}}, Goal::ProfitWithDebris})
                               .options.at(0);
        QCOMPARE(best.profit->mean, 0);
        // Its shots fall at random, so now and then a fighter outlasts the six rounds.
        VERIFY_NEAR(best.profitWithDebris->mean, 120'000, 50);
    }

    void theCommandTakesAGroupAndTheLoot()
    {
        const Value solved
            = runMuster(u"solve example:ogame-allies --group Anvil --all-loot --effort 0.02 --json"_s).json();
        QCOMPARE(solved.at("options").list().at(0).at("groups"), Value(Value::List{Value("Anvil")}));
        QCOMPARE(solved.at("objective").word(), "win");
        const Run refused = runMuster(u"solve example:combine-ambush --goal profitWithDebris"_s);
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "counts no profit");
    }
};

MUSTER_SUITE(SolverTest)

} // namespace muster::testing

#include "solver_test.moc"
