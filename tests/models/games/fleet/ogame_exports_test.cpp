// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/summary.h"
#include "models/formats/import/merging.h"
#include "models/formats/wording.h"
#include "models/games/ogame/plan/setup.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// What programs write: the game's API, its fleet page, serverData.xml and simulators' links.
class OGameExportsTest : public QObject
{
    Q_OBJECT

    static QString apiReport()
    {
        return QString::fromUtf8(jsonFrom(
            "{'generic': {'sr_id': '0', 'defender_planet_name': 'Tern', 'defender_planet_coordinates': '1:2:3', 'defender_planet_type': 1, 'loot_percentage': 75,"
            "'defender_character_class_id': 1, 'attacker_character_class_id': 2, 'attacker_planet_coordinates': '1:9:9', 'total_ship_count': 5, 'total_defense_count': 20,"
            "'failed_ships': false, 'failed_defense': false, 'failed_buildings': false, 'failed_research': false, 'debris_metal': 100, 'debris_crystal': 20},"
            "'details': {'resources': {'metal': 1, 'crystal': 2, 'deuterium': 3, 'food': 4}, 'ships': [{'ship_type': 203, 'count': 5}],"
            "'defense': [{'defense_type': 401, 'count': 20}, {'defense_type': 502, 'count': 6}], 'research': [{'research_type': 109, 'level': 23}],"
            "'buildings': [{'building_type': 36, 'level': 8}], 'lfbuildings': [{'lfbuilding_type': 12112, 'level': 5}, {'lfbuilding_type': 14112, 'level': 10}],"
            "'lifeformBonuses': {'BaseStatsBooster': {'211': {'weapon': 0.3}}, 'CharacterClassBooster': {'1': 0.06, '2': 0.5}},"
            "'combatInformation': {'ships': {'203': {'amount': 999, 'cargo': 3, 'fuel': 0.1}}, 'defenses': {'401': {'amount': 20, 'armor': 0.08}},"
            "'bonuses': {'recycleAttackerFleet': 0.03, 'denCapacity': {'metal': 0.2}, 'characterClassBooster': {'1': 0.06, '2': 0.5}}}},"
            "'universes': {'speed': '8', 'speedFleetWar': '2', 'debrisFactor': '0.40000', 'globalDeuteriumSaveFactor': '0.00000', 'warriorBonusFuelConsumption': '0.36000'}}"));
    }

    static Plan against(const QString& text, const Units& attackers = {{207, 1}})
    {
        Plan plan = ogamePlan(attackers, Units());
        mergeImports(plan, gameOf(plan), importsOf(text));
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return plan;
    }

    static QString caveatOf(const Plan& plan) { return say(verdictOf(plan, oddsOf(plan, 1)).caveat); }

    static std::int64_t attackOf(Plan plan, const std::string& type)
    {
        plan.groups[0].units = {{.type = type}};
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return ogame::readSetup(plan).rows[0].values[0];
    }

private slots:
    void anApiReportGivesAllThatBearsOnTheBattle()
    {
        QCOMPARE(digest(apiReport()),
            u"203×5 401×20 502×6 Bomber.attack=0.3 LargeCargo.cargo=3 LargeCargo.fuel=0.1 RocketLauncher.hull=0.08 class=collector classBooster=0.06 "
            "coordinates=1:2:3 crystal=2 debrisInOrbit=120 debrisShare=0.4 deuterium=3 fleetSpeed=2 food=4 generalFuelDiscount=0.36 metal=1 "
            "plunderShare=0.75 recyclingShare=0.03 refractorBonus=0.05 spaceDock=8 weapons=23"_s);
        for (const char* part : {"hides resources", "the spy (General, 1:9:9)", "fuel use is not given"})
            VERIFY_CONTAINS(notesOf(apiReport()), part);
        QCOMPARE(caveatOf(against(apiReport())), QString());
        QCOMPARE(digest(u"Scan: "_s + apiReport().replace(u"\"0\""_s, u"\"<b>0</b>\""_s)), digest(apiReport()));
        QVERIFY(!notesOf(apiReport()).contains(u"its own total"));
        VERIFY_CONTAINS(notesOf(apiReport().replace(u"\"count\": 5"_s, u"\"count\": 4"_s)),
            "has 4 units, where its own total says 5");
    }

    void whatAnApiReportHidesIsNotTrusted()
    {
        const QString hidden = apiReport()
                                   .replace(u"defense\": false"_s, u"defense\": true"_s)
                                   .replace(u"buildings\": false"_s, u"buildings\": true"_s);
        for (const QString& part : u"401× RocketLauncher spaceDock recyclingShare"_s.split(u' '))
            QVERIFY(!digest(hidden).contains(part));
        const QString older = apiReport().replace(u"combatInformation"_s, u"other"_s);
        VERIFY_CONTAINS(caveatOf(against(older)), "No lifeform bonuses were seen for the defences of Tern [1:2:3]");
        VERIFY_CONTAINS(notesOf(older), "recycling building (level 5)");
    }

    void theVerdictSaysThatNoBonusesWereSeen()
    {
        for (const QString& text : {ogameCase(u"moon.txt"_s), ogameCase(u"old-markup.html"_s), u"coords;1:2:3|204;5|"_s,
                 u"{\"0\": [{\"ships\": {\"204\": {\"count\": 1}}}]}"_s})
            VERIFY_CONTAINS(caveatOf(against(text)), "No lifeform bonuses were seen for");
        QCOMPARE(caveatOf(against(ogameCase(u"own-fleet.json"_s))), QString());
        Plan entered = against(ogameCase(u"moon.txt"_s));
        entered.groups[1].fields.set("lifeform.Large Cargo.hull", 0.1);
        QCOMPARE(caveatOf(entered), QString());
    }

    void aLinksLevelsDependOnItsMaker()
    {
        // 400 × (1 + 1.5 + 0.125) where the levels are researched, and 400 × (1 + 1.2 + 0.125) where they are not.
        const QString link = ogameCase(u"link.txt"_s);
        QCOMPARE(attackOf(against(link), "Cruiser"), 1050);
        VERIFY_CONTAINS(notesOf(link), "taken as researched, and its classes add 3");
        QString json = QString::fromUtf8(QByteArray::fromBase64(link.section(u"prefill="_s, 1).toLatin1()));
        json.remove(u"\"playerClass\": 2,"_s);
        QCOMPARE(attackOf(against(json), "Cruiser"), 930);
        VERIFY_CONTAINS(notesOf(json), "taken to include the 3");
        QCOMPARE(attackOf(against(QString(json).replace(u"\"level\": 10"_s, u"\"level\": 2"_s)), "Cruiser"), 1050);
        QCOMPARE(attackOf(against(json.replace(u"lifeformBonuses"_s, u"other"_s)), "Cruiser"), 1000);
    }

    void aLinkGivesPercentsAndTheServerFractions()
    {
        QCOMPARE(
            digest(QString::fromUtf8(jsonFrom(
                "{'0': [{'class': 1, 'lifeformBonuses': {'CharacterClassBooster': {'1': 0.1}, 'ShipFuelConsumption': {'204': -0.2}}}],"
                "'settings': {'minerBonusFasterTradingShips': 150, 'combatDebrisFieldLimit': '30'}}"))),
            u"LightFighter.fuel=0.2 class=collector classBooster=0.1 collectorSpeed=1.5 reaperShare=0.3"_s);
        QCOMPARE(
            digest(
                u"<serverData><minerBonusFasterTradingShips>1.5</minerBonusFasterTradingShips><acs>0</acs>"
                "<characterClassesEnabled>0</characterClassesEnabled><explorerBonusPlunderInactive>0</explorerBonusPlunderInactive></serverData>"_s),
            u"alliedCombat=false classes=false collectorSpeed=1.5 discovererLoot=false"_s);
    }

    void serverData()
    {
        const QString xml = ogameCase(u"serverData.xml"_s);
        QCOMPARE(digest(xml),
            u"debrisShare=0.4 dockShare=0.45 fleetSpeed=1 galaxies=9 generalFuelDiscount=0.25 holdingSpeed=4 skipsSystems=true systems=499 wreckFields=false"_s);
        VERIFY_CONTAINS(notesOf(xml), "skip empty or inactive systems");
        QCOMPARE(importsOf(u"<serverData><acs>1</acs><bashlimit>4</bashlimit></serverData>"_s)
                     .at(0)
                     .plan.settings.at("bashLimit"),
            Value(4));
        VERIFY_CONTAINS(refusalOf([&] { importsOf(QString(xml).replace(u"0.4"_s, u"much"_s)); }), "cannot be “much”");
    }

    void aBonusHoldsForATypeThatIsTypedInLater()
    {
        // Weapons 16, a General and a Warriors alliance: 1,000 × (1 + 1.9 + 0.4).
        QCOMPARE(attackOf(against(ogameCase(u"own-fleet.json"_s)), "Bomber"), 3300);
    }

    void aScannedPlanetThatAttacksKeepsItsMissiles()
    {
        Plan plan = against(
            ogameCase(u"moon.txt"_s).replace(u"Defence\n"_s, u"Defence\nInterplanetary Missiles 2\n"_s), {{401, 500}});
        swapSides(plan);
        const auto launchersLeft = [&] { return ogame::readSetup(plan).rows.back().starting; };
        QCOMPARE(launchersLeft(), 500);
        // Two missiles at Weapons 10 deal 48,000, against a hull of 200.
        plan.groups[0].fields.set("keepsMissiles", false);
        QCOMPARE(launchersLeft(), 260);
    }

    void anExportDoesNotLaunchItsSilo()
    {
        for (const QString& text :
            {u"coords;1:2:3|204;5|502;4|503;9"_s,
                QString::fromUtf8(jsonFrom(
                    "{'coords': '1:2:3', 'ships': {'204': {'amount': 5}}, 'missiles': {'502': {'amount': 4}, '503': {'amount': 9}}}"))}) {
            QCOMPARE(digest(text), u"204×5 502×4 coordinates=1:2:3"_s);
            VERIFY_CONTAINS(notesOf(text), "(9) are not launched");
        }
    }
};

MUSTER_SUITE(OGameExportsTest)

} // namespace muster::testing

#include "ogame_exports_test.moc"
