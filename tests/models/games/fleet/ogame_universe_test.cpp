// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/ogame/plan/setup.h"
#include "models/plan/grids.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The server's own arithmetic, and what lifeforms and a universe's settings change.
class OGameUniverseTest : public QObject
{
    Q_OBJECT

    static constexpr Side attacker = Side::Attacker;
    static constexpr Side defender = Side::Defender;

    static Plan fleetOf(int id, const std::string& fields, const std::string& settings = {})
    {
        return alliedPlan(std::vector{fleetJson(attacker, {}, {{id, 1}}, fields)}, settings);
    }

    static ogame::Engines enginesOf(int id, const std::string& fields, const std::string& settings = {})
    {
        const Plan plan = fleetOf(id, fields, settings);
        const Schema& schema = gameOf(plan).schema();
        const Entry& type = plan.entry(plan.row({0, 0}).type);
        return ogame::classesOf(plan, 0).enginesOf(id, {schema.kindOf(type).fields, type.fields},
            gridFigures(plan.groups[0], ogame::lifeformGrid(), plan.row({0, 0})));
    }

private slots:
    void attackIsRoundedDownInDoublePrecision()
    {
        QCOMPARE(loggedIn(replayOf(ogameCasePlan(u"attack-rounding.muster"_s)), 1, "fire", "damage", defender), 1145);
        // Level 18 costs a Battlecruiser a point of 1,960. A shield of 25 × 2.2 gains none.
        QCOMPARE(ogame::readSetup(fleetOf(215, "'research': {'weapons': 18},")).rows[0].values[0], 1959);
        QCOMPARE(ogame::readSetup(fleetOf(203, "'research': {'shielding': 12},")).rows[0].values[1], 55);
    }

    void rapidFireStopsWithTheLastKill()
    {
        Plan plan = ogameCasePlan(u"last-kill.muster"_s);
        for (int trial = 0; trial < 10; ++trial) {
            QCOMPARE(loggedIn(replayOf(plan, trial), 1, "fire", "shots", attacker), 1228 + 999);
            // A Bomber's first shot destroys the launcher, in a small battle and a large one.
            for (const int bombers : {6, 6000})
                QCOMPARE(
                    loggedIn(replayOf(ogamePlan({{211, bombers}}, {{401, 1}}), trial), 1, "fire", "shots", attacker),
                    bombers);
        }
        plan.settings.set("fireOutlastsEnemy", true);
        VERIFY_NEAR(loggedIn(replayOf(plan), 1, "fire", "shots", attacker), 999 + 1228 * 20.0, 4 * 683.0);
    }

    void repairDrawsOnePercentageForAType()
    {
        Dice dice(1);
        for (const auto& [share, lowest, highest] :
            {std::tuple(0.7, 60, 80), {0.85, 75, 95}, {0.97, 94, 100}, {0.0, 0, 0}}) {
            std::set<std::int64_t> drawn;
            for (int trial = 0; trial < 1000; ++trial)
                drawn.insert(ogame::repairedOf(dice, 10'000, share, true));
            std::set<std::int64_t> expected;
            for (int percents = lowest; percents <= highest; ++percents)
                expected.insert(100 * percents);
            QCOMPARE(drawn, expected);
        }
        // Under 10 losses each unit has its own chance, so all 9 come back in 0.7⁹ of battles.
        int whole = 0;
        for (int trial = 0; trial < 20'000; ++trial)
            whole += ogame::repairedOf(dice, 9, 0.7, true) == 9 ? 1 : 0;
        VERIFY_NEAR(whole / 20'000.0, std::pow(0.7, 9), 0.006);

        // 21 equally likely percentages have a deviation of √(440 ÷ 12) points, here of 2 million.
        const Odds odds = oddsOf(ogamePlan({{214, 50}}, {{401, 1000}}), 3000);
        const auto net = std::ranges::find(odds.layout.figures, "netLosses.defender", &FigureSpec::key);
        const Sample& losses = odds.tally.figure(static_cast<int>(net - odds.layout.figures.begin()));
        VERIFY_NEAR(losses.deviation(), 20'000 * std::sqrt(440 / 12.0), 5000.0);
        VERIFY_NEAR(losses.mean(), 600'000.0, 9000.0);
    }

    void theRefractorMultipliesAndAnEventAdds()
    {
        Dice dice(1);
        std::set<std::int64_t> diameters;
        for (int trial = 0; trial < 300; ++trial)
            diameters.insert(ogame::moonFrom(dice, 2'000'000, 0.05, 0.03).diameter);
        QCOMPARE(*diameters.begin(), 8784);
        QCOMPARE(*diameters.rbegin(), 9391);
        QCOMPARE(ogame::moonFrom(dice, 2'000'000, 0.5, 0).diameter, 9400);
        const auto chance = [](const std::string& planet) {
            return figureOf(oddsOf(ogamePlan({{214, 500}}, {{202, 2000}}, {}, planet), 1), "moonChance");
        };
        QCOMPARE(chance("'refractorBonus': 0.05,"), 0.21);
        QCOMPARE(chance("'refractorBonus': 0.05, 'moonBonus': 0.03,"), 0.24);
        QCOMPARE(chance("'atMoon': true,"), 0);
    }

    void debrisInOrbitTakesRecyclersAndMakesNoMoon()
    {
        const Odds odds = oddsOf(ogamePlan({{204, 1}}, {}, {}, "'debrisInOrbit': 500000,"), 1);
        QCOMPARE(figureOf(odds, "recyclers"), 25);
        QCOMPARE(figureOf(odds, "moonChance"), 0);
        QCOMPARE(figureOf(odds, "profitWithDebris.attacker"), 0);
    }

    void foodTakesRoomFromTheRest()
    {
        Plan plan = ogameCasePlan(u"food.muster"_s);
        plan.groups[1].fields.set("resources.food", 2140);
        QCOMPARE(figureOf(oddsOf(plan, 1), "loot.crystal"), 4167);
        plan.settings.set("plunderFood", true);
        const Odds odds = oddsOf(plan, 1);
        QCOMPARE(figureOf(odds, "loot.food"), 1070);
        for (const char* key : {"loot.metal", "loot.crystal", "loot.deuterium"})
            QCOMPARE(figureOf(odds, key), 3810);
        QCOMPARE(figureOf(odds, "profit.attacker"), 3 * 3810);
        QCOMPARE(planAfterTrial(plan).groups[1].fields.at("resources.food"), Value(1070));
    }

    void aBoosterScalesWhatTheClassGives()
    {
        const std::string collector
            = "'class': 'collector', 'allianceClass': 'traders', 'classBooster': 0.0594, 'research': {'hyperspace': 18, 'combustion': 22},"
              "'lifeform': {'Large Cargo': {'cargo': 3.04548, 'speed': 2.5115}},";
        QCOMPARE(ogame::readSetup(fleetOf(203, collector)).rows[0].cargo, 130'258);
        QCOMPARE(ogame::readSetup(fleetOf(204, collector)).holds.largeCargo, 130'258);
        QCOMPARE(enginesOf(203, collector).speed, 51'531.75);
        const std::string general = "'class': 'general', 'classBooster': 0.2,";
        QCOMPARE(ogame::readSetup(fleetOf(209, general)).rows[0].cargo, 24'800);
        QCOMPARE(enginesOf(206, general).speed, 33'000);
        QCOMPARE(enginesOf(206, general).fuelRate, 210);
    }

    void fuelIsThatOfTheFleetPage()
    {
        QCOMPARE(figureOf(oddsOf(ogameCasePlan(u"fuel.muster"_s), 1), "fuel.attacker"), 15);
        QCOMPARE(enginesOf(206, "'class': 'general',").fuelRate, 225);
        QCOMPARE(enginesOf(206, "'lifeform': {'Cruiser': {'fuel': 0.9}},").fuelRate, 210);
        QCOMPARE(enginesOf(209, "'class': 'general',", "'generalRecyclerFuelDiscount': 0.25").fuelRate, 150);
    }

    void aUniverseSetsItsClasses()
    {
        QCOMPARE(ogame::readSetup(fleetOf(207, "'class': 'general',", "'classes': false")).rows[0].values[0], 1000);
        QCOMPARE(ogame::readSetup(fleetOf(202, "'class': 'collector',", "'collectorCargo': 0.5")).rows[0].cargo, 7500);
        QCOMPARE(ogame::readSetup(fleetOf(210, {}, "'probeCargo': true, 'probeHold': 8")).rows[0].cargo, 8);
        VERIFY_CONTAINS(
            warningsOf(alliedPlan(std::vector(2, fleetJson(attacker, {}, {{204, 1}})), "'alliedCombat': false")),
            "no allied combat");
    }

    void aUniverseSetsItsWreckFieldsAndHoldingSpeed()
    {
        const auto crash
            = [](const std::string& settings) { return oddsOf(ogamePlan({{214, 500}}, {{202, 1000}}, settings), 1); };
        QCOMPARE(figureOf(crash({}), "wreckField.defender"), 315);
        QCOMPARE(figureOf(crash("'dockShare': 0.9"), "wreckField.defender"), 630);
        QCOMPARE(
            std::ranges::count(crash("'wreckFields': false").layout.figures, "wreckField.defender", &FigureSpec::key),
            0);
        const Plan held = alliedPlan(
            std::vector{fleetJson(defender, {}, {}, "'coordinates': '1:11:8',"),
                fleetJson(defender, {}, {{204, 100}}, "'coordinates': '1:1:8', 'research': {'combustion': 2},")},
            "'holdingSpeed': 2");
        QCOMPARE(ogame::readSetup(held).fleets[1].flight.value_or(ogame::Flight()).seconds, 5470 / 2);
    }
};

MUSTER_SUITE(OGameUniverseTest)

} // namespace muster::testing

#include "ogame_universe_test.moc"
