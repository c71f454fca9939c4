// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/replay.h"
#include "models/analysis/tables.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/games/planets4/plan/setup.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "models/plan/group_links.h"
#include "models/random/dice.h"
#include "models/text/failure.h"
#include "tests/models/games/planets4/support/bases.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <future>
#include <set>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What the player is given and told.
class Planets4GameTest : public QObject
{
    Q_OBJECT

    static Plan landing(std::int64_t troops = 3000, const std::string& settings = {})
    {
        return bases(
            {{"Landing", "Capture!", {{"Troops", troops}}}, {"Mine", "Peaceful", {{"Troops", 1440}}}}, settings);
    }

    static Plan threeBases(const std::string& first, const std::string& second = {}, const std::string& third = {})
    {
        const auto base = [](const char* name, const std::string& fields) {
            return BaseSketch{name, "Capture!", {{"Troops", 100}}, "Example race", fields};
        };
        return bases({base("A", first), base("B", second), base("C", third)});
    }

    static std::vector<planets4::Pair> pairsOf(const Plan& plan) { return planets4::readSetup(plan).pairs; }
    static QString words(const Text& text) { return say(text).simplified(); }

private slots:
    void aNewPlanIsAnAssault()
    {
        const Plan plan = emptyPlan(gameNamed("planets4"), "Landing", "Mine");
        QCOMPARE(plan.groups[0].fields.at("mode").word(), "Capture!");
        QVERIFY(!plan.groups[1].fields.find("mode"));
    }

    void impossibleInputNamesTheBaseAndTheField_data()
    {
        QTest::addColumn<QString>("race");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<int>("troops");
        QTest::addColumn<QString>("message");
        const QString race = u"Example race"_s;
        QTest::newRow("no race") << QString() << QString() << 1 << u"groups.1.race (Mine): The base has no race"_s;
        QTest::newRow("unknown race") << u"Lizards"_s << QString() << 1 << u"groups.1.race (Mine)"_s;
        QTest::newRow("negative") << race << QString() << -5 << u"groups.1.units.0.count (Mine, Troops)"_s;
        QTest::newRow("too many") << race << QString() << 50'000'001 << u"groups.1.units.0.count (Mine, Troops)"_s;
        QTest::newRow("two modes") << race << u"'mode': 'Capture!'"_s << 1
                                   << u"groups.1.mode (Mine): “mode” is given twice"_s;
        QTest::newRow("unknown enemy")
            << race << u"'hostile': ['Landng']"_s << 1
            << u"groups.1.hostile (Mine): No group is called “Landng”. Did you mean “Landing”?"_s;
    }

    void impossibleInputNamesTheBaseAndTheField()
    {
        QFETCH(QString, race);
        QFETCH(QString, fields);
        QFETCH(int, troops);
        QFETCH(QString, message);
        const Run run = runMuster(u"odds -"_s,
            jsonFrom(basesText({{"Landing", "Capture!", {{"Troops", 9}}},
                {"Mine", "Peaceful", {{"Troops", troops}}, race.toStdString(), fields.toStdString()}})));
        QCOMPARE(run.code, 2);
        VERIFY_CONTAINS(run.errors, qUtf8Printable(message));
    }

    void aListOfModesIsRefused()
    {
        const QString refusal = refusalOf([] {
            readPlan(jsonFrom("{'format': 1, 'game': 'planets4', 'groups': [{'name': 'Mine', 'side': 'defender', "
                              "'mode': ['Peaceful', 'Capture!']}]}"),
                "test");
        });
        VERIFY_CONTAINS(refusal, "groups.0.mode (Mine): Attack mode cannot be a list");
    }

    void trialsDealEveryCaseOnce()
    {
        for (const std::int64_t cases : {2, 3, 2601, 5202}) {
            for (const std::int64_t first : {std::int64_t{0}, cases}) {
                std::set<std::uint64_t> dealt;
                for (std::int64_t trial = first; trial < first + cases; ++trial)
                    dealt.insert(diceFor(7, trial, cases).below(cases));
                QCOMPARE(std::ssize(dealt), cases);
            }
        }
        QCOMPARE(oddsOf(landing(), 2601).tally.count(Outcome::Attacker), 1487);
    }

    void samplesAgreeWithTheExactOdds()
    {
        const Plan plan = landing();
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Odds part = computeOdds(plan, *gameOf(plan).prepare(plan), {.seed = seed, .runs = 400});
            QVERIFY(!part.exact);
            VERIFY_NEAR(part.chance(Outcome::Attacker).p, 1487 / 2601.0, 0.09);
        }
        // An idle base makes the cases too many to count, and changes nothing.
        const BaseSketch idle{"Idle", "Peaceful", {{"Troops", 1}}, "Example race", "'hostile': ['Mine']"};
        const Plan crowded
            = bases({{"Landing", "Capture!", {{"Troops", 3000}}}, {"Mine", "Peaceful", {{"Troops", 1440}}}, idle});
        const Odds sampled = computeOdds(crowded, *gameOf(crowded).prepare(crowded), {});
        QVERIFY(!sampled.exact);
        VERIFY_NEAR(sampled.chance(Outcome::Attacker).p, 1487 / 2601.0, 0.006);
    }

    void teamsAndListsDecideWhoIsHostile()
    {
        using Pairs = std::vector<planets4::Pair>;
        QCOMPARE(pairsOf(threeBases({})), (Pairs{{0, 1}, {0, 2}, {1, 2}}));
        VERIFY_CONTAINS(warningsOf(threeBases({})), "groups.2.hostile (C): It also fights B");
        QCOMPARE(pairsOf(threeBases({}, "'team': 'Red'", "'team': 'red'")), (Pairs{{0, 1}, {0, 2}}));
        QCOMPARE(pairsOf(threeBases("'hostile': ['c']")), (Pairs{{0, 2}, {1, 2}}));
        QCOMPARE(pairsOf(threeBases("'hostile': []", "'hostile': ['A']")), (Pairs{{0, 1}}));
    }

    void hostilityOutlastsARenamingButNotARemoval()
    {
        using Pairs = std::vector<planets4::Pair>;
        Plan plan = threeBases("'hostile': ['B']", "'hostile': ['A']");
        plan.groups[1].name = "Renamed";
        QCOMPARE(pairsOf(readPlan(writePlan(plan), "test").plan), (Pairs{{0, 1}}));
        setGroupField(plan, gameOf(plan).schema(), 0, "hostile", listOf({plan.groups[2].id}));
        QCOMPARE(pairsOf(plan), (Pairs{{0, 2}}));
        removeForces(plan, {plan.groups[2].id});
        addGroup(plan, {.name = "New", .side = Side::Defender});
        complete(plan, gameOf(plan), {});
        QCOMPARE(pairsOf(plan), Pairs{});
    }

    void theModeTableGivesEachPairOfModes()
    {
        const Plan plan
            = bases({{"B", "Capture!", {{"Troops", 10'000}}}, {"A", "Peaceful", {{"Troops", 400}}}}, "'luckSpread': 0");
        const Matrix matrix = gameOf(plan).views(plan)->briefing(0, {}).matrices.at(0);
        const auto cell
            = [&](int own, int theirs) { return words(Text::join(matrix.cells.at(own * 6 + theirs).lines)); };
        QCOMPARE(cell(0, 0), u"no losses"_s);
        QCOMPARE(cell(5, 0), u"take 100 %, 0 : 400"_s);
        QCOMPARE(cell(5, 1), u"no capture, 20 : 100"_s);
        QVERIFY(cell(5, 5).startsWith(u"take 50.0 %"_s));
        QVERIFY(matrix.cells[30].isCurrent);

        Plan defending = plan;
        defending.settings.set("viewpoint", "defender");
        QCOMPARE(words(Text::join(gameOf(plan).views(defending)->briefing(0, {}).matrices.at(0).cells[5].lines)),
            u"lose 100 %, 400 : 0"_s);
    }

    void theTroopsThatAreSaidToCrossTheLineDo()
    {
        // Three times 1,440 is 4,320, and 95 % of 4,549 is 4,321.55.
        const Plan plan = landing();
        VERIFY_CONTAINS(words(gameOf(plan).views(plan)->briefing(1, {}).findings.at(0)),
            "1,549 in the base, so that 1,471 more march");
        QCOMPARE(oddsOf(landing(4548, "'lethality': 0"), 1).tally.count(Outcome::Attacker), 0);
        QCOMPARE(oddsOf(landing(4549, "'lethality': 0"), 1).tally.count(Outcome::Attacker), 1);
    }

    void aRosterGivesEachCountOnce()
    {
        const Plan plan = landing();
        const Table roster = rosterTable(plan, gameOf(plan).schema(), 0, gameOf(plan).review(plan)->summaries()[0]);
        QCOMPARE(words(Text::join(roster.rows.at(0).cells, " | ")), u"Troops | 3,000 | 2,850 marching, 150 staying"_s);
        QCOMPARE(roster.columns.size(), 3U);
    }

    void theChartPassesThroughTheVerdict()
    {
        const Plan plan = landing();
        const Chart chart = gameOf(plan).views(plan)->charts({}).at(0);
        const std::vector<Point>& points = chart.series.at(0).points;
        QCOMPARE(chart.cursor, 2850);
        QCOMPARE(std::ranges::find(points, 2850, &Point::x)->y, 1487 / 2601.0);
        QVERIFY(std::ranges::is_sorted(points, {}, &Point::y));
        QCOMPARE(points.front().y, 0);
        QCOMPARE(points.back().y, 1);
    }

    void chartsAndTablesCanBeCancelledAtAnyMoment()
    {
        const Plan plan = landing();
        for (int pause = 0; pause < 20; ++pause) {
            std::stop_source stop;
            auto work = std::async(std::launch::async, [&] {
                for (;;) {
                    gameOf(plan).views(plan)->charts({.stop = stop.get_token()});
                    gameOf(plan).views(plan)->briefing(0, {.stop = stop.get_token()});
                }
            });
            QTest::qSleep(1 + pause * 3);
            stop.request_stop();
            QVERIFY_THROWS_EXCEPTION(Cancelled, work.get());
        }
    }

    void theFireOfTheKindsAddsUpToTheVolley()
    {
        const Plan plan = fullFight();
        const DamageTable table = gameOf(plan).views(plan)->damageTable({});
        std::map<std::string, double> fire;
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            if (table.rows[row].pairing.shooter.group == 0)
                fire[table.rows[row].pairing.condition] += measureOf(table, row, "damagePerRound");
        }
        QCOMPARE(fire["soldiers"], 45'295);
        QCOMPARE(fire["armour"], 17'523.75);
        QCOMPARE(fire["air"], 7709.5);
        QCOMPARE(fire["city"], 13'323.75);
    }

    void theVerdictNamesItsGuessesAndTheBareStrength()
    {
        const auto caveat = [](const Plan& plan) { return words(gameOf(plan).prepare(plan)->layout().caveat); };
        VERIFY_CONTAINS(caveat(landing()), "28,500 : 14,400 (1.97×)");
        VERIFY_CONTAINS(caveat(landing()), "Assumed: phase 1, race ratings.");
        VERIFY_CONTAINS(caveat(fullFight()), "phase 1, rush back, fighters, order of invasion modes, race ratings");
    }

    void theReplayTellsEachStep()
    {
        const Plan plan = landing(3000, "'luckSpread': 0");
        const Replay replay(plan, gameOf(plan).prepare(plan), 1, 0);
        QStringList lines;
        for (int event = 0; event < replay.size(); ++event)
            lines << words(replay.describe(event).sentence);
        for (const char* line :
            {"Landing: army 2,850, garrison 150", "Troops: 870 left", "Return fire from Mine, with luck 100 %",
                "Strength 26,760 against 8,700", "The army of Landing takes Mine", "Troops made prisoner: 870"})
            VERIFY_CONTAINS(lines.join(u'\n'), line);
    }

    void draftedDronesAreNotCountedAsDead()
    {
        const Plan plan = bases({{"A", "Peaceful", {{"Troops", 1}}},
            {"Hive", "Peaceful", {{"Colonists", 1000}, {"Troops", 7}}, "Example Borg"}});
        QCOMPARE(oddsOf(plan, 1).tally.survivors(1).mean(), 1000);
        QCOMPARE(oddsOf(plan, 1).tally.survivors(2).mean(), 7);
    }
};

MUSTER_SUITE(Planets4GameTest)

} // namespace muster::testing

#include "planets4_game_test.moc"
