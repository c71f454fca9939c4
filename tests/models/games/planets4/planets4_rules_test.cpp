// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/planets4/fight/state.h"
#include "tests/models/games/planets4/support/bases.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

using namespace planets4;

/// Ten worked examples of the rules, and then what those do not reach.
class Planets4RulesTest : public QObject
{
    Q_OBJECT

    static Odds exactOdds(const Plan& plan) { return computeOdds(plan, *gameOf(plan).prepare(plan), {}); }

    static double chanceTaken(const std::vector<BaseSketch>& sketches, const std::string& settings = "'lethality': 0")
    {
        return exactOdds(bases(sketches, settings)).chance(Outcome::Attacker).p;
    }

    static double strengthAtHome(const BaseSketch& sketch, const std::string& settings = {})
    {
        const Setup setup = readSetup(bases({sketch}, settings));
        return static_cast<double>(strengthOf({&setup.bases[0].race, {setup.bases[0].held}}, setup.rules)) / 10'000;
    }

    static Initiative opening(const BaseSketch& one, const BaseSketch& other, const std::string& settings = {})
    {
        const Setup setup = readSetup(bases({one, other}, settings));
        return whoAttacks(setup.openingParties({0, 1}), 0, setup.rules);
    }

    static double fireAt(const Volley& volley, TargetClass target)
    {
        return static_cast<double>(volley.fire[target]) / fireScale;
    }

private slots:
    void eachModeMarshalsItsShare()
    {
        const Counts held{9, 501, 1001, 11, 7, 0, 0, 15, 0, 0, 9, 9};
        QCOMPARE(marshal(held, Mode::Peaceful), Counts{});
        QCOMPARE(marshal(held, Mode::RoamingDefense), (Counts{0, 0, 250}));
        QCOMPARE(marshal(held, Mode::DeepPatrol), (Counts{0, 0, 500, 0, 3, 0, 0, 7}));
        QCOMPARE(marshal(held, Mode::AttackAndRun), (Counts{0, 0, 900, 0, 7, 0, 0, 15}));
        QCOMPARE(marshal(held, Mode::Crush), (Counts{0, 475, 950, 8, 7, 0, 0, 15}));
        QCOMPARE(marshal(held, Mode::Capture), (Counts{0, 475, 950, 8, 7, 0, 0, 15}));
    }

    void strengthAddsUpEveryKindButGuns()
    {
        QCOMPARE(strengthAtHome({"A", "Peaceful",
                     {{"Colonists", 1'234'567}, {"Crew", 2500}, {"Troops", 1000}, {"High Guard", 20}, {"Fighter 1", 10},
                         {"Assault Unit 1", 5}, {"Laser Turret", 9}, {"AA Gun", 9}}}),
            13'384.567);
        QCOMPARE(strengthAtHome({"A", "Peaceful", {{"Fighter 3", 10}}}, "'fighterStat': 'sum'"), 1600);
    }

    void psiWarriorsRaiseAssaultUnitsUpToTheCap()
    {
        const auto with = [](int warriors, const char* race = "Example Centaurs") {
            return strengthAtHome({"A", "Peaceful", {{"Assault Unit 1", 100}, {"Psi Warrior", warriors}}, race});
        };
        QCOMPARE(with(0), 10'000);
        QCOMPARE(with(1), 10'302);
        QCOMPARE(with(14), 14'592);
        QCOMPARE(with(15), 14'950);
        QCOMPARE(with(16), 15'080);
        QCOMPARE(with(16, "Example race"), 11'600);
    }

    void theBorgDraftWheneverAnyPairIsHostile()
    {
        const BaseSketch borg{"Hive", "Peaceful", {{"Colonists", 1'000'004}}, "Example Borg", "'hostile': []"};
        const BaseSketch other{"A", "Peaceful", {{"Troops", 1}}};
        QCOMPARE(readSetup(bases({borg, other, other})).opening(0), (Counts{800'004, 0, 200'000}));
        QCOMPARE(readSetup(bases({borg, other})).opening(0), (Counts{1'000'004}));
        const BaseSketch full{"Hive", "Peaceful", {{"Colonists", 1000}, {"Troops", 49'999'990}}, "Example Borg"};
        QCOMPARE(readSetup(bases({full, other})).opening(0), (Counts{990, 0, 50'000'000}));
    }

    void moreThanTwoToOneBlocksARaid()
    {
        const BaseSketch raider{"R", "Attack and Run", {{"Troops", 990}, {"High Guard", 10}}};
        const auto invader
            = [](int troops) { return BaseSketch{"I", "Capture!", {{"Troops", troops}, {"High Guard", 50}}}; };
        QCOMPARE(opening(raider, invader(1950)).attacker, 0);
        QCOMPARE(opening(raider, invader(1951)).attacker, 1);
        QVERIFY(opening(raider, invader(1951)).blocked);
        // 891 raiders march, against 1,742 + 40 and then 1,743 + 40.
        QVERIFY(!opening(raider, invader(1834), "'blockCounts': 'army'").blocked);
        QVERIFY(opening(raider, invader(1835), "'blockCounts': 'army'").blocked);
    }

    void theCaptureTestIsStrict()
    {
        const auto invader = [](int troops, const char* race = "Example race") {
            return BaseSketch{"A", "Capture!", {{"Troops", troops}}, race};
        };
        const BaseSketch thousand{"B", "Peaceful", {{"Troops", 1000}}};
        QCOMPARE(chanceTaken({invader(3158), thousand}), 0);
        QCOMPARE(chanceTaken({invader(3159), thousand}), 1);
        QCOMPARE(chanceTaken({invader(3158), {"B", "Peaceful", {{"Troops", 999}, {"Colonists", 9999}}}}), 1);
        QCOMPARE(chanceTaken({invader(3158), {"B", "Peaceful", {{"Troops", 999}, {"Colonists", 10'000}}}}), 0);
        QCOMPARE(chanceTaken({invader(1053, "Example UEA"), thousand}), 0);
        QCOMPARE(chanceTaken({invader(1054, "Example UEA"), thousand}), 1);
        QCOMPARE(chanceTaken({invader(2500), thousand}), 0);

        const Setup setup = readSetup(bases({invader(2500), {"B", "Capture!", {{"Troops", 1000}}}}, "'lethality': 0"));
        const Parties parties = setup.openingParties({0, 1});
        const Clash clash(parties[0], parties[1], {100, 100}, setup.rules);
        QCOMPARE(clash.strength[0], 23'750 * powerScale);
        QCOMPARE(clash.strength[1], 7625 * powerScale);
        QCOMPARE(clash.result, Clash::Result::Taken);
    }

    void aFullFightGoesVolleyByVolley()
    {
        const Setup setup = readSetup(fullFight());
        const Parties parties = setup.openingParties({0, 1});
        const Clash clash(parties[0], parties[1], {100, 100}, setup.rules);
        const auto& [first, second] = clash.volleys;
        QCOMPARE(fireAt(first, Soldiers), 45'295);
        QCOMPARE(fireAt(first, Armour), 17'523.75);
        QCOMPARE(fireAt(first, Air), 7709.5);
        QCOMPARE(fireAt(first, City), 13'323.75);
        QCOMPARE(first.pool, (std::array<std::int64_t, 4>{28'000, 4000, 800, 500'000}));
        QCOMPARE(first.lost[Ready], (Counts{2665, 32, 29, 0, 0, 0, 0, 0, 0, 0, 9}));
        QCOMPARE(first.lost[Rushing], (Counts{0, 615, 553, 0, 20, 0, 0, 26}));
        QCOMPARE(fireAt(second, Soldiers), 10'288.01);
        QCOMPARE(fireAt(second, Armour), 2872.0025);
        QCOMPARE(fireAt(second, Air), 1563.801);
        QCOMPARE(second.pool, (std::array<std::int64_t, 4>{42'750, 6000, 1600, 0}));
        QCOMPARE(second.lost[Ready], (Counts{0, 46, 183, 0, 8, 0, 0, 6}));
        QCOMPARE(clash.strength[0], 449'404'000);
        QCOMPARE(clash.strength[1], 109'880'100);

        QCOMPARE(figureOf(exactOdds(fullFight("'luckSpread': 0")), "prisoners.attacker"),
            (497'335 + 1218 + 1353 + 20) / 2.0);
        const Odds odds = exactOdds(fullFight());
        QVERIFY(odds.exact);
        QCOMPARE(endingOf(odds, "taken"), 0.5);
        QCOMPARE(endingOf(odds, "ownBaseLost"), 0);
    }

    void aPatrolCancelsAnInvasion()
    {
        const std::vector<BaseSketch> pair{
            {"B", "Capture!", {{"Troops", 10'000}}}, {"A", "Roaming Defense", {{"Troops", 400}}}};
        const Odds odds = exactOdds(bases(pair, "'luckSpread': 0"));
        QCOMPARE(odds.chance(Outcome::Attacker).p, 0);
        QCOMPARE(odds.tally.survivors(0).mean(), 9980);
        QCOMPARE(odds.tally.survivors(1).mean(), 300);
        QCOMPARE(chanceTaken(pair, "'attackOrder': 'alwaysRandom'"), 0.5);
    }

    void lossesCarryOverFromPairToPair()
    {
        const Setup setup
            = readSetup(bases({{"A", "Capture!", {{"Troops", 3000}}, "Example race", "'hostile': ['B', 'C']"},
                                  {"B", "Peaceful", {{"Troops", 1000}}, "Example race", "'hostile': 'A'"},
                                  {"C", "Peaceful", {{"Troops", 1440}}}},
                "'luckSpread': 0"));
        std::map<int, std::vector<std::int64_t>> courses;
        State state(setup);
        for (std::int64_t index = 0; index < casesOf(setup).value_or(0); ++index) {
            std::vector<std::int64_t> course;
            for (state.begin({.digits = index}); !state.isOver();) {
                const Meeting& meeting = state.meetNext();
                course.insert(course.end(),
                    {meeting.pair[1], meeting.clash->strength[0] / powerScale,
                        meeting.clash->strength[1] / powerScale});
            }
            course.insert(
                course.end(), {state.baseState(1).captor, state.baseState(2).captor, state.baseState(0).alive[Troop]});
            courses[static_cast<int>(course[0])] = course;
        }
        QCOMPARE(courses[1], (std::vector<std::int64_t>{1, 27'640, 4300, 2, 25'910, 8860, 0, -1, 2737}));
        QCOMPARE(courses[2], (std::vector<std::int64_t>{2, 26'760, 8700, 1, 25'910, 4630, 0, 0, 2733}));
    }

    void theOddsCountEveryPairOfLuckValues()
    {
        const Odds odds
            = exactOdds(bases({{"A", "Capture!", {{"Troops", 3000}}}, {"C", "Peaceful", {{"Troops", 1440}}}}));
        QVERIFY(odds.exact);
        QCOMPARE(odds.tally.runs(), 2601);
        QCOMPARE(odds.tally.count(Outcome::Attacker), 1487);
    }

    void nobodyAttacksWithoutAnArmyOrATarget()
    {
        const BaseSketch quiet{"B", "Peaceful", {{"Troops", 100}}};
        QVERIFY(!opening({"A", "Capture!", {{"Troops", 1}, {"Colonists", 900}}}, quiet).isFight());
        QVERIFY(!opening({"A", "Deep Ground Patrol", {{"Troops", 900}}}, quiet).isFight());
        QCOMPARE(chanceTaken({{"A", "Attack and Run", {{"Troops", 90'000}}}, quiet}), 0);
        QCOMPARE(chanceTaken({{"A", "Capture!", {{"Troops", 90'000}}, "Example race", "'founded': true"}, quiet}), 0);
    }

    void ranksCanPartTheTwoInvasions()
    {
        QCOMPARE(exactOdds(fullFight("'rank': {'capture': 5}")).chance(Outcome::Attacker).p, 0);
        QCOMPARE(exactOdds(fullFight("'rank': {'crushKillDestroy': 5}")).chance(Outcome::Attacker).p, 1);
    }

    void onlyCrushingKillsPrisoners()
    {
        const auto prisoners = [](const char* mode) {
            return figureOf(
                exactOdds(bases({{"A", mode, {{"Troops", 9000}}}, {"B", "Peaceful", {{"Troops", 99}, {"Crew", 11}}}},
                    "'lethality': 0, 'crushPrisoners': 50")),
                "prisoners.attacker");
        };
        QCOMPARE(prisoners("Capture!"), 110);
        QCOMPARE(prisoners("Crush Kill Destroy!"), 49 + 5);
    }

    void aRaidCanLeaveABaseAbandoned()
    {
        const Odds odds
            = exactOdds(bases({{"A", "Attack and Run", {{"Troops", 9000}}}, {"B", "Peaceful", {{"Troops", 10}}}}));
        QCOMPARE(figureOf(odds, "abandoned.g2"), 1);
        QCOMPARE(odds.chance(Outcome::Attacker).p, 0);
    }

    void halvesRoundUpAtAnySize()
    {
        const Rules rules{.lethality = 20};
        for (const std::int64_t count : {std::int64_t{1440}, mostOfKind - 1}) {
            // 28,500 × 20 % × 75 % ÷ 10 is 427.5, whatever the count.
            const Wide fire = static_cast<Wide>(28'500) * fireScale;
            QCOMPARE(killed(count, fire, count * 10, 75, rules), 428);
            QCOMPARE(killed(count, fire - 1, count * 10, 75, rules), 427);
        }
    }

    void theLargestBasesTieExactly()
    {
        // 47,500,000 march, and 47,500,000 stand against them.
        const BaseSketch invader{"A", "Capture!", {{"Troops", mostOfKind}}, "Example UEA"};
        QCOMPARE(chanceTaken({invader, {"B", "Peaceful", {{"Troops", 47'500'000}}}}), 0);
        QCOMPARE(chanceTaken({invader, {"B", "Peaceful", {{"Troops", 47'499'999}, {"Colonists", 9999}}}}), 1);
    }
};

MUSTER_SUITE(Planets4RulesTest)

} // namespace muster::testing

#include "planets4_rules_test.moc"
