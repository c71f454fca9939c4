// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/summary.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/games/ogame/plan/setup.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class OGameTest : public QObject
{
    Q_OBJECT

    static constexpr Side attacker = Side::Attacker;
    static constexpr Side defender = Side::Defender;

    static Plan battle(std::array<int, 3> levels, const Units& attackers, std::array<int, 3> theirLevels,
        const Units& defenders, const std::string& settings = {}, const std::string& planet = {})
    {
        return alliedPlan(
            std::vector{fleetJson(attacker, levels, attackers), fleetJson(defender, theirLevels, defenders, planet)},
            settings);
    }

    static ogame::Setup loneFleet(const Units& ships, const std::string& fields, const std::string& settings = {},
        const std::string& target = "1:11:8")
    {
        return ogame::readSetup(
            alliedPlan(std::vector{fleetJson(attacker, {}, ships, "'coordinates': '1:1:8', " + fields),
                           fleetJson(defender, {}, {}, "'coordinates': '" + target + "',")},
                settings));
    }

    static double meanShotsInRoundOne(const Plan& plan)
    {
        constexpr int runs = 3000;
        const std::shared_ptr<const Battle> prepared = gameOf(plan).prepare(plan);
        double shots = 0;
        for (int trial = 0; trial < runs; ++trial)
            shots += loggedIn(Replay(plan, prepared, 1, trial), 1, "fire", "shots", attacker);
        return shots / runs;
    }

    /// The accounts of an attacker's win with these survivors.
    static std::map<std::string, std::int64_t> accountsOf(const Plan& plan, std::vector<std::int64_t> survivors)
    {
        const auto battle = battleOf(plan);
        Result result = Result::blank(plan, battle->layout());
        result.ending = static_cast<int>(fleet::End::AttackersWin);
        result.survivors = std::move(survivors);
        fleet::Amounts rebuilt(result.survivors.size());
        Dice dice(1);
        battle->settleAccounts(dice, result, rebuilt);
        std::map<std::string, std::int64_t> named;
        for (const FigureSpec& spec : battle->layout().figures)
            named.emplace(spec.key, result.figures[named.size()]);
        return named;
    }

private slots:
    // Battles fought by the real server.

    void aRealDraw()
    {
        const Plan plan = battle({11, 11, 11}, {{203, 79}}, {12, 10, 11}, {{401, 41}}, "'debrisShare': 0.7");
        QCOMPARE(loggedIn(replayOf(plan), 1, "fire", "shots", attacker), 79);
        QCOMPARE(loggedIn(replayOf(plan), 1, "fire", "damage", attacker), 790);
        const Odds odds = oddsOf(plan, 20'000);
        QCOMPARE(odds.chance(Outcome::Draw).p, 1);
        VERIFY_NEAR(odds.tally.survivors(0).mean(), 75.1, 0.1);
        VERIFY_NEAR(odds.tally.survivors(0).deviation(), 1.7, 0.1);
        QCOMPARE(accountsOf(plan, {76, 41}).at("debris.metal"), 12'600);
        QCOMPARE(accountsOf(plan, {76, 41}).at("debris.crystal"), 12'600);
    }

    void realRounding()
    {
        const Plan plan = battle({12, 10, 11}, {{203, 30}, {204, 1}, {206, 250}, {211, 50}, {213, 50}, {215, 10}},
            {11, 11, 11}, {{210, 16}, {212, 10}, {402, 32}});
        QCOMPARE(loggedIn(replayOf(plan), 1, "fire", "shots", defender), 58);
        QCOMPARE(loggedIn(replayOf(plan), 1, "fire", "damage", defender), 6740);
        for (int trial = 0; trial < 20; ++trial)
            QCOMPARE(loggedIn(replayOf(plan, trial), 1, "fire", "soaked", attacker), 1742);
    }

    void realRapidFireOnAWreck()
    {
        const Plan plan = battle({10, 9, 10}, {{202, 116}, {205, 20}, {206, 8}}, {}, {{401, 1}},
            "'repairShare': 1, 'fireOutlastsEnemy': true");
        VERIFY_NEAR(meanShotsInRoundOne(plan), 136.0 + 8 * 10, 2.0);
        QCOMPARE(loggedIn(replayOf(plan), 1, "fire", "soaked", attacker), 20);
        QCOMPARE(figureOf(oddsOf(plan, 5), "losses.defender"), 2000);
        QCOMPARE(figureOf(oddsOf(plan, 5), "netLosses.defender"), 0);
    }

    void realThreeRounds()
    {
        const Plan plan = battle({11, 11, 11},
            {{203, 197}, {204, 3}, {205, 8}, {206, 92}, {210, 571}, {211, 27}, {213, 4}, {215, 11}}, {12, 10, 11},
            {{202, 1}, {203, 927}, {204, 1}, {206, 500}, {208, 2}, {209, 20}, {210, 937}, {211, 100}, {213, 150},
                {215, 20}, {401, 961}, {402, 1}});
        const Odds odds = oddsOf(plan, 2000);
        QCOMPARE(odds.chance(Outcome::Defender).p, 1);
        QCOMPARE(odds.tally.rounds().binAt(0.5).from, 3);
        for (const auto& [row, real] : std::map<int, double>{{9, 871}, {11, 492}, {14, 815}, {18, 865}})
            VERIFY_NEAR(odds.tally.survivors(row).mean(), real, 2 * odds.tally.survivors(row).deviation());
        VERIFY_NEAR(ogame::readSetup(plan).supremacy.value_or(0), 1 / 6.4919623, 1e-6);
    }

    void aRealWreckField()
    {
        const Plan plan = battle({20, 19, 20}, {{202, 4000}, {207, 6000}}, {6, 5, 8},
            {{202, 9199}, {203, 3137}, {210, 13'087}}, "'debrisShare': 0.8", "'spaceDock': 7,");
        const Odds odds = oddsOf(plan, 100);
        QCOMPARE(odds.tally.rounds().binAt(0.5).from, 5);
        QCOMPARE(figureOf(odds, "debris.metal"), 29'776'000);
        QCOMPARE(figureOf(odds, "debris.crystal"), 40'245'600);
        QCOMPARE(figureOf(odds, "losses.defender"), 87'527'000);
        QCOMPARE(figureOf(odds, "wreckField.defender"), 975 + 332);
        QCOMPARE(figureOf(odds, "moonChance"), 0.2);
        VERIFY_NEAR(ogame::readSetup(plan).supremacy.value_or(0), 19.559, 0.0005);
    }

    // The rules' own examples.

    void fightersAgainstADome()
    {
        const auto hullDamage = [](const Units& fighters) {
            const Replay replay = replayOf(ogamePlan(fighters, {{408, 1}}));
            return loggedIn(replay, 1, "fire", "damage", attacker) - loggedIn(replay, 1, "fire", "soaked", attacker);
        };
        QCOMPARE(hullDamage({{204, 100'000}}), 0);
        QCOMPARE(hullDamage({{205, 100}}), 0);
        QCOMPARE(hullDamage({{205, 101}}), 150);
        const Plan plan = ogamePlan({{204, 1}, {205, 1}}, {{408, 1}});
        const DamageTable table = gameOf(plan).views(plan)->damageTable({});
        QCOMPARE(table.rows[0].pairing.condition, "bounces");
        QVERIFY(std::isinf(measureOf(table, 0, "shotsToKill")));
        QCOMPARE(measureOf(table, 1, "shotsToBreakShield"), 100);
    }

    void shotsToKillCountExplosions()
    {
        // 400 hull behind 10 shield, hit for 150: 260 left is under 70 %, then 110, then none.
        const Plan plan = ogamePlan({{205, 1}}, {{204, 1}});
        QCOMPARE(measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "shotsToKill"), 1 + 0.65 + 0.65 * 0.275);
    }

    void theDisputedRulesAreSettings()
    {
        const auto toBreak = [](int shooter, const std::string& settings) {
            const Plan plan = ogamePlan({{shooter, 1}}, {{shooter == 204 ? 211 : 408, 1}, {408, 1}}, settings);
            return measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "shotsToBreakShield");
        };
        QCOMPARE(toBreak(205, "'shieldLoss': 'exact'"), 67);
        Plan onePercent = battle({10, 0, 0}, {{204, 1}}, {}, {{408, 1}});
        QCOMPARE(gameOf(onePercent).views(onePercent)->damageTable({}).rows[0].pairing.condition, "bounces");
        onePercent.settings.set("onePercentShot", "counts");
        QCOMPARE(measureOf(gameOf(onePercent).views(onePercent)->damageTable({}), 0, "shotsToBreakShield"), 100);
        for (const auto& [settings, rate] :
            std::map<std::string, double>{{"", 250}, {"'rapidFireTable': 'v7'", 1250}, {"'rapidFire': false", 1}}) {
            const Plan plan = ogamePlan({{214, 1}}, {{210, 1}}, settings);
            QCOMPARE(measureOf(gameOf(plan).views(plan)->damageTable({}), 0, "rapidFire"), rate);
        }
    }

    void classesAndLifeformsAddInsideTheFactor()
    {
        Plan plan = alliedPlan(std::vector{fleetJson(
            attacker, {4, 4, 4}, {{207, 1}}, "'class': 'general', 'classBooster': 0.5, 'allianceClass': 'warriors',")});
        QCOMPARE(ogame::readSetup(plan).rows[0].values, (std::array<std::int64_t, 3>{1800, 360, 10'800}));
        plan.groups[0].fields.set("levelsIncludeClass", true);
        plan.row({0, 0}).fields = fieldsOf({{"lifeform", fieldsOf({{"attack", 0.0125}, {"shield", 0.0125}})}});
        QCOMPARE(ogame::readSetup(plan).rows[0].values, (std::array<std::int64_t, 3>{1412, 283, 8400}));
    }

    void plunderIsLoadedInSteps()
    {
        QCOMPARE(ogame::plunder({50'000, 50'000, 50'000}, 8000), (ogame::Goods{2666, 2667, 2667}));
        QCOMPARE(ogame::plunder({9000, 9000, 0}, 6000), (ogame::Goods{3000, 3000, 0}));
        QCOMPARE(ogame::plunder({9000, 100, 0}, 6000), (ogame::Goods{5900, 100, 0}));
        const std::string planet = "'inactive': true, 'resources': {'metal': 40000},";
        QCOMPARE(figureOf(oddsOf(ogamePlan({{203, 9}}, {}, {}, planet), 1), "loot.metal"), 20'000);
        const Odds discoverer
            = oddsOf(alliedPlan(std::vector{fleetJson(attacker, {}, {{203, 9}}, "'class': 'discoverer',"),
                         fleetJson(defender, {}, {}, planet)}),
                1);
        QCOMPARE(figureOf(discoverer, "loot.metal"), 30'000);
        QCOMPARE(figureOf(discoverer, "freighters"), 2);
        QCOMPARE(figureOf(discoverer, "smallFreighters"), 6);
    }

    void alliesSplitTheLootAndGoodsGoDownWithTheirShips()
    {
        const Plan plan = alliedPlan(std::vector{fleetJson(attacker, {}, {{202, 4}}, "'id': 'a', 'aboard': 8000,"),
            fleetJson(attacker, {}, {{202, 1}}, "'id': 'b',"),
            fleetJson(defender, {}, {}, "'resources': {'metal': 90000},")});
        const auto accounts = accountsOf(plan, {2, 1});
        QCOMPARE(accounts.at("lootOf.a"), 6000);
        QCOMPARE(accounts.at("lootOf.b"), 5000);
        QCOMPARE(accounts.at("profit.attacker"), 11'000 - 8000 - 4000);
    }

    void flightAndFuel()
    {
        const auto flight = [](const ogame::Setup& setup) { return setup.fleets[0].flight.value_or(ogame::Flight()); };
        QCOMPARE(flight(loneFleet({{204, 100}}, "'research': {'combustion': 2},")).seconds, 5470);
        QCOMPARE(flight(loneFleet({{204, 100}}, "'research': {'combustion': 2},")).fuel, 834);
        // 10 + 3,500 × √(10 × distance ÷ speed), for the refitted Small Cargo and the way round the galaxy.
        QCOMPARE(flight(loneFleet({{202, 1}}, "'research': {'impulse': 5},")).seconds,
            std::llround(10 + 3500 * std::sqrt(36'500.0 / 20'000)));
        QCOMPARE(flight(loneFleet({{202, 1}}, "'class': 'collector',", "'fleetSpeed': 2", "1:499:8")).seconds,
            std::llround((10 + 3500 * std::sqrt(27'950.0 / 10'000)) / 2));
        QCOMPARE(flight(loneFleet({{209, 1}}, "'research': {'impulse': 17, 'hyperspaceDrive': 15}, 'throttle': 0.5,",
                            {}, "9:1:8"))
                     .seconds,
            std::llround(10 + 7000 * std::sqrt(200'000.0 / 33'000)));
    }

    void theServersOwnSpeedsAndFuelRates()
    {
        const std::map<int, Point> served{{204, {15'000, 10}}, {205, {16'000, 37}}, {206, {24'000, 150}},
            {211, {6400, 350}}, {214, {100, 1}}, {209, {2400, 150}}, {210, {120'000'000, 1}}};
        for (const auto& [id, expected] : served) {
            const Plan plan = alliedPlan(
                std::vector{fleetJson(attacker, {}, {{id, 1}}, "'research': {'combustion': 2, 'impulse': 3},")},
                "'fuelFactor': 0.5");
            const Schema& schema = gameOf(plan).schema();
            const Entry& type = plan.entry(plan.row({0, 0}).type);
            const ogame::Engines engines
                = ogame::classesOf(plan, 0).enginesOf(id, {schema.kindOf(type).fields, type.fields}, {});
            QCOMPARE(engines.speed, expected.x);
            QCOMPARE(engines.fuelRate, expected.y);
        }
    }

    void missiles()
    {
        // Three get through for 36,000: three Plasma Turrets, and 6,000 left for 30 launchers.
        const Plan plan = ogamePlan({{503, 5}}, {{204, 9}, {401, 100}, {406, 3}, {502, 2}},
            "'missileTarget': 'Plasma Turret', 'defenceDebrisShare': 0.3");
        const Odds odds = computeOdds(plan, *gameOf(plan).prepare(plan), {});
        QVERIFY(odds.exact);
        QCOMPARE(replayOf(plan).result().survivors, (std::vector<std::int64_t>{0, 9, 70, 0, 0}));
        QCOMPARE(figureOf(odds, "losses.attacker"), 125'000);
        QCOMPARE(figureOf(odds, "netLosses.defender"), 390'000 + 60'000 + 20'000);
        QCOMPARE(figureOf(odds, "debris.metal"), 0);
        QCOMPARE(loneFleet({{503, 1}}, "'research': {'impulse': 3},").missileSeconds, 630);
    }

    void repairMoonAndTheNextWave()
    {
        const Plan plan = ogamePlan(
            {{214, 50}}, {{202, 1000}, {401, 1000}}, "'repairDraw': 'byUnit'", "'resources': {'metal': 1000},");
        const Odds odds = oddsOf(plan, 3000);
        VERIFY_NEAR(figureOf(odds, "netLosses.defender"), 4e6 + 0.3 * 2e6, 2500.0);
        QCOMPARE(figureOf(odds, "moonChance"), 0.12);
        QCOMPARE(figureOf(odds, "recyclers"), 60);
        const auto diameter
            = std::ranges::find(odds.layout.figures, "moonDiameter", &FigureSpec::key) - odds.layout.figures.begin();
        QCOMPARE(odds.tally.figure(static_cast<int>(diameter)).least().value, 6782);
        QCOMPARE(odds.tally.figure(static_cast<int>(diameter)).most().value, 7483);
        VERIFY_NEAR(
            figureOf(oddsOf(ogamePlan({{214, 50}}, {{401, 1000}}, "'repairDraw': 'byUnit'", "'engineer': true,"), 3000),
                "netLosses.defender"),
            0.15 * 2e6, 2000.0);

        const Plan next = planAfterTrial(plan);
        QCOMPARE(next.groups[1].units.size(), 1U);
        QCOMPARE(2000.0 * static_cast<double>(1000 - next.row({1, 0}).count) + 4e6,
            figureOf(oddsOf(plan, 1), "netLosses.defender"));
        QCOMPARE(next.groups[1].fields.find("resources.metal")->number(), 500);
    }

    void retreatAndTheLuckyFighter()
    {
        const Plan fled = ogamePlan({{214, 50}}, {{202, 10}, {210, 10}, {401, 10}}, "'retreat': true");
        QCOMPARE(replayOf(fled).result().survivors, (std::vector<std::int64_t>{50, 10, 0, 0}));
        const auto deathstarsLeft = [](const std::string& playerClass) {
            return oddsOf(alliedPlan(std::vector{fleetJson(attacker, {}, {{204, 1}}, "'class': '" + playerClass + "',"),
                                         fleetJson(defender, {}, {{214, 2}})},
                              "'deathstarChance': 0.25"),
                20'000)
                .tally.survivors(1)
                .mean();
        };
        VERIFY_NEAR(deathstarsLeft("general"), 1.75, 0.012);
        QCOMPARE(deathstarsLeft("none"), 2);
    }

    void theVerdictSaysWhatWasNotSeen()
    {
        const Plan plan = ogamePlan({{204, 1}}, {}, {}, "'unknown': ['defence', 'research'],");
        VERIFY_CONTAINS(say(verdictOf(plan, oddsOf(plan, 1)).caveat), "Defence, Research");
        VERIFY_CONTAINS(warningsOf(plan), "did not reveal");
    }

    void aSideHasSixteenFleetsOfFivePlayers()
    {
        const auto warnings = [](int fleets, int players) {
            std::vector groups{fleetJson(defender, {9, 9, 9}, {{401, 1}})};
            for (int fleet = 0; fleet < fleets; ++fleet)
                groups.push_back(fleetJson(attacker, {fleet % players, 0, 0}, {{204, 1}}));
            return warningsOf(alliedPlan(groups));
        };
        QCOMPARE(warnings(16, 5), QString());
        VERIFY_CONTAINS(warnings(17, 5), "16 fleets a side");
        VERIFY_CONTAINS(warnings(6, 6), "5 players a side");
    }

    // Faults that were reported against other simulators.

    void aBounceIsJudgedByTheFullShield()
    {
        const Replay replay = replayOf(alliedPlan(std::vector{fleetJson(attacker, {}, {{207, 10}}),
            fleetJson(attacker, {}, {{204, 100}}), fleetJson(defender, {}, {{214, 1}})}));
        QCOMPARE(loggedIn(replay, 1, "bounce", "shots", attacker), 100);
        const Replay small = replayOf(ogamePlan({{207, 10}}, {{214, 1}}));
        QCOMPARE(loggedIn(small, 1, "shot", "shieldAfter", attacker), 98 + 96 + 94 + 92 + 90 + 88 + 86 + 84 + 82 + 80);
    }

    void alliesKeepTheirOwnResearchAndTheirOwnLines()
    {
        const Replay two = replayOf(alliedPlan(std::vector{fleetJson(attacker, {}, {{207, 1}}),
            fleetJson(attacker, {10, 0, 0}, {{207, 1}}), fleetJson(defender, {}, {{408, 1}})}));
        QCOMPARE(loggedIn(two, 1, "fire", "damage", attacker), 3000);
        const Replay replay = replayOf(alliedPlan(std::vector{fleetJson(attacker, {}, {{207, 10}}),
            fleetJson(attacker, {}, {{207, 20}}), fleetJson(defender, {}, {{214, 1}, {408, 1}})}));
        for (int index = 0; index < replay.size(); ++index) {
            if (replay.kind(index).id == "fire" && replay.event(index).actor < 2)
                QVERIFY(replay.values(index).back() <= 10 * (replay.event(index).actor + 1));
        }
    }

    void rapidFireIsByTheTargetThatWasHit()
    {
        VERIFY_NEAR(meanShotsInRoundOne(ogamePlan({{214, 1}}, {{219, 1000}})), 30.0, 2.0);
        VERIFY_NEAR(meanShotsInRoundOne(ogamePlan({{214, 1}}, {{218, 1000}})), 10.0, 0.7);
        VERIFY_NEAR(
            meanShotsInRoundOne(ogamePlan({{214, 1}}, {{210, 1}, {212, 1}, {214, 1}})), 3 / (1 + 2 / 250.0), 0.2);
    }

    void hyperspaceAddsCargo()
    {
        QCOMPARE(loneFleet({{215, 1}}, "'research': {'hyperspace': 10},").rows[0].cargo, 1125);
    }

    void reapersTakeFromTheDebrisThatWasMade()
    {
        const auto accounts = accountsOf(ogamePlan({{218, 100}}, {{204, 500}}, "'debrisShare': 0.5"), {100, 0});
        QCOMPARE(accounts.at("debris.metal") + accounts.at("debris.crystal"), 1'000'000);
        QCOMPARE(accounts.at("reaped.attacker"), 250'000);
        QCOMPARE(accounts.at("debrisLeft"), 750'000);
    }

    void defencesHaveTheirOwnDebrisShare()
    {
        const auto accounts = accountsOf(
            ogamePlan({{214, 1}}, {{403, 3}}, "'debrisShare': 0.7, 'defenceDebrisShare': 0.3, 'repairShare': 0"),
            {1, 0});
        QCOMPARE(accounts.at("debris.metal"), 5400);
        QCOMPARE(accounts.at("debris.crystal"), 1800);
    }

    void theChartFollowsTheOdds()
    {
        const Plan plan = scenarioPlan(peerScenarios()[2]);
        const Series attackers = gameOf(plan).views(plan)->charts({})[1].series[0];
        QCOMPARE(attackers.points.front().y, 300);
        QCOMPARE(attackers.points.back().y, 300 - oddsOf(plan, 1000).tally.lost(attacker).mean());
        QVERIFY(
            attackers.low.back().y < attackers.points.back().y && attackers.points.back().y < attackers.high.back().y);
    }
};

MUSTER_SUITE(OGameTest)

} // namespace muster::testing

#include "ogame_test.moc"
