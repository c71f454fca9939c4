// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/luck/luck.h"
#include "models/analysis/luck/real_result.h"
#include "models/formats/import/fights.h"
#include "models/formats/json.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// One made-up battle in every format: 20 Cruisers at 10/9/8 beat 30 Light Fighters and 100 Rocket Launchers at 7/6/5.
class OgameCombatTest : public QObject
{
    Q_OBJECT

    static QString json(const std::string& text) { return QString::fromUtf8(jsonFrom(text)); }

    static QString apiAnswer()
    {
        return json(
            R"({'RESULT_CODE': 1000, 'RESULT_DATA': {'generic': {'winner': 'attacker', 'loot_percentage': 50, 'loot_metal': 4000,
            'loot_crystal': '2000', 'loot_deuterium': 0, 'debris_metal': 36000, 'debris_crystal': 12000, 'units_lost_attackers': 0, 'units_lost_defenders': 320000},
            'attackers': [{'fleet_owner': 'Tern', 'fleet_weapon_percentage': 100, 'fleet_shield_percentage': 90, 'fleet_armor_percentage': 80,
                'fleet_composition': [{'ship_type': 206, 'count': 20}]}],
            'defenders': [{'fleet_owner': 'Skua', 'fleet_weapon_percentage': 70, 'fleet_shield_percentage': 60, 'fleet_armor_percentage': '50',
                'fleet_composition': [{'ship_type': 204, 'count': 30}, {'ship_type': '401', 'count': '100'}]}],
            'rounds': [{'attacker_ships': [{'owner': 0, 'ship_type': 206, 'count': 20}], 'defender_ships': [{'owner': 0, 'ship_type': 401, 'count': 9}]},
                {'attacker_ships': [{'owner': '0', 'ship_type': 206, 'count': 20}], 'defender_ships': []}],
            'repaired_defenses': [{'repaired_type': 401, 'repaired_count': 64}]}})");
    }

    static QString scriptData()
    {
        return json(
            "{'result': 'attacker', 'lootPercentage': 50, 'loot': {'metal': 4000, 'crystal': 2000, 'deuterium': 0},"
            "'debris': {'metal': 36000, 'crystal': 12000}, 'repairedDefense': {'401': '64'},"
            "'attacker': {'77': {'fleetID': 77, 'ownerName': 'Tern', 'weaponPercentage': 100, 'shieldPercentage': 90, 'armorPercentage': 80, 'shipDetails': {'206': {'count': 20}}}},"
            "'defender': [{'ownerName': 'Skua', 'weaponPercentage': 70, 'shieldPercentage': 60, 'armorPercentage': 50, 'shipDetails': {'204': {'count': 30}, '401': {'count': 100}}}],"
            "'combatRounds': [{}, {}, {'attackerShips': {'77': {'206': '20'}}, 'defenderShips': [[]]}]}");
    }

    static QString rawAttributes()
    {
        const auto fleet = [](const std::string& side, int id, const std::string& name, int weapons) {
            return "{'side': '" + side + "', 'fleetId': " + std::to_string(id) + ", 'player': {'name': '" + name
                + "'}, 'combatResearchPercentage': [{'id': 109, 'percentage': " + std::to_string(weapons)
                + "}, {'id': 110, 'percentage': " + std::to_string(weapons - 10)
                + "}, {'id': 111, 'percentage': " + std::to_string(weapons - 20)
                + "}], 'combatTechnologies': [{'technologyId': " + (id == 0 ? "401" : "206") + ", 'amount': 1}]}";
        };
        const auto round = [](int launchers) {
            return "{'fleets': [{'side': 'attacker', 'fleetId': 77, 'technologies': [{'technologyId': 206, 'remaining': 20, 'destroyedTotal': 0}]},"
                   "{'side': 'defender', 'fleetId': 0, 'technologies': [{'technologyId': 204, 'remaining': 0, 'destroyedTotal': 30}, {'technologyId': 401, 'remaining': "
                + std::to_string(launchers) + ", 'destroyedTotal': " + std::to_string(100 - launchers) + "}]}]}";
        };
        return u"<div class='rawMessageData' data-raw-messageType='25' data-raw-fleets='%1' data-raw-combatRounds=\"%2\" data-raw-result='%3'></div>"_s
            .arg(json("[" + fleet("attacker", 77, "Tern", 100) + "," + fleet("defender", 0, "Skua", 70) + "]"),
                json("[" + round(9) + "," + round(0) + "]").toHtmlEscaped(),
                json(
                    "{'winner': 'attacker', 'loot': {'percentage': 50, 'resources': [{'resource': 'metal', 'amount': 4000}, {'resource': 'crystal', 'amount': 2000}]},"
                    "'debris': {'resources': [{'resource': 'metal', 'total': 36000}, {'resource': 'crystal', 'total': 12000}]},"
                    "'repairedTechnologies': [{'technologyId': 401, 'amount': 64}]}"));
    }

    static QString classicText()
    {
        return uR"(At 02-01 10:00:00 the following fleets met in battle:
Attacker Tern [1:2:3]
Weapons: 100% Shields: 90% Armour: 80%
Type Cruiser
Total 20
Defender Skua [1:2:4]
Weapons: 70% Shields: 60% Armour: 50%
Type L.Fighter R.Launcher
Total 30 100
Attacker Tern [1:2:3]
Type Cruiser
Total 20
Defender Skua [1:2:4]
Type R.Launcher
Total 9
Attacker Tern [1:2:3]
Type Cruiser
Total 20
Defender Skua destroyed
The attacker has won the battle! He captured 4.000 metal, 2.000 crystal and 0 deuterium.
At these space coordinates now float 36.000 metal and 12.000 crystal.
64 Rocket Launcher could be repaired.)"_s;
    }

    static Plan planOf(const QString& report, Plan plan = {.game = "ogame"})
    {
        takeFight(plan, gameOf(plan), importsOf(report).at(0));
        complete(plan, gameOf(plan), builtInCatalogue(gameOf(plan)));
        return plan;
    }

    static Plan planned()
    {
        return alliedPlan({fleetJson(Side::Attacker, {10, 9, 8}, {{206, 20}}),
            fleetJson(Side::Defender, {7, 6, 5}, {{204, 30}, {401, 100}}, "'resources': {'metal': 9000},")});
    }

private slots:
    void everyFormatTellsTheSameBattle_data()
    {
        QTest::addColumn<QString>("report");
        QTest::newRow("API") << apiAnswer();
        QTest::newRow("script's data") << scriptData();
        QTest::newRow("script")
            << u"<html><script>var combatData = jQuery.parseJSON('%1');\nshow();</script></html>"_s.arg(scriptData());
        QTest::newRow("attributes") << rawAttributes();
        QTest::newRow("classic") << classicText();
    }

    void everyFormatTellsTheSameBattle()
    {
        QFETCH(QString, report);
        const Plan plan = planOf(report);
        const Aftermath real = plan.result.value_or(Aftermath());
        QCOMPARE(plan.groups.size(), 2U);
        QCOMPARE(plan.groups[0].fields.at("research.weapons"), Value(10));
        QCOMPARE(plan.groups[1].fields.at("research.armour"), Value(5));
        QCOMPARE(plan.fielded(Side::Attacker), 20);
        QCOMPARE(plan.fielded(Side::Defender), 130);
        QCOMPARE(real.length, 2);
        QCOMPARE(real.outcome, Outcome::Attacker);
        // 30 Light Fighters cost 90,000 metal and 30,000 crystal.
        QCOMPARE(plan.settings.at("debrisShare"), Value(0.4));
        QVERIFY(!luckOf(advisorFor(plan, 0.05), plan, real).isImplausible());

        const Plan next = planAfterReal(advisorFor(plan), plan, real);
        QCOMPARE(next.fielded(Side::Attacker), 20);
        QCOMPARE(next.groups[1].units.size(), 1U);
        QCOMPARE(next.row({1, 0}).count, 64);
        QCOMPARE(next.groups[1].fields.at("resources.metal"), Value(4000));
    }

    void theOpenPlanKeepsWhatNoReportTells()
    {
        const Plan plan = planOf(apiAnswer(), planned());
        QCOMPARE(plan.groups, planned().groups);
        QCOMPARE(planAfterReal(advisorFor(plan), plan, plan.result.value_or(Aftermath()))
                     .groups[1]
                     .fields.at("resources.metal"),
            Value(5000));
    }

    void aReportWithoutUnitsTakesThemFromThePlan()
    {
        const QString entry
            = u"Combat Report Skua [1:2:4]\nAttacker: (Tern): 0\nResources: 6.000, Loot: 50%\nDefender: (Skua): 320.000\n"_s;
        VERIFY_CONTAINS(notesOf(entry), "lacks its units");
        VERIFY_CONTAINS(refusalOf([&] { planOf(entry); }), "Open the plan of that battle first");
        const Plan plan = planOf(entry, planned());
        QCOMPARE(plan.groups, planned().groups);
        const Aftermath real = plan.result.value_or(Aftermath());
        QVERIFY(!luckOf(advisorFor(plan, 0.05), plan, real).isImplausible());
        QCOMPARE(planAfterReal(advisorFor(plan), plan, real).fielded(Side::Attacker), 20);
    }

    void aLostFightLeavesTheShareOfLootAlone()
    {
        const QString lost = apiAnswer().replace(u"\"loot_percentage\": 50"_s, u"\"loot_percentage\": 0"_s);
        QVERIFY(lost != apiAnswer());
        Plan inactive = planned();
        inactive.settings.set("plunderShare", 0.75);
        QCOMPARE(planOf(lost).settings.at("plunderShare"), Value(0.5));
        QCOMPARE(planOf(lost, inactive).settings.at("plunderShare"), Value(0.75));
    }

    void aPagesTextGivesTheForcesAtTheStart()
    {
        const QString page = ogameCase(u"combat-report.txt"_s);
        VERIFY_CONTAINS(digest(page, 0, 1), "coordinates=2:30:8");
        QVERIFY(!digest(page, 0, 0).contains(u"2:30:8"));
        for (const QString& text : {page, page.section(u'\n', 1), QString(page).replace(u" 92"_s, u"\n92\n0"_s)}) {
            QCOMPARE(digest(text, 0, 0).section(u" armour"_s, 0, 0), u"206×92 211×27"_s);
            QCOMPARE(digest(text, 0, 1).section(u" armour"_s, 0, 0), u"206×500 401×961"_s);
            VERIFY_CONTAINS(digest(text, 0, 1), "armour=11");
            VERIFY_CONTAINS(digest(text, 0, 1), "shielding=10");
            VERIFY_CONTAINS(digest(text, 0, 1), "weapons=12");
            VERIFY_CONTAINS(notesOf(text), "no survivors");
            QVERIFY(!planOf(text).result);
            QVERIFY(!planOf(text, planOf(text)).result);
        }
    }

    void aDamagedReportIsRefused()
    {
        const auto refusal = [](const QString& text) { return refusalOf([&] { importsOf(text); }); };
        VERIFY_CONTAINS(refusal(classicText().section(u"The attacker"_s, 0, 0)), "ends before its result");
        VERIFY_CONTAINS(refusal(classicText().replace(u"Total 30 100"_s, u"Total 30"_s)), "a count for each type");
        VERIFY_CONTAINS(refusal(scriptData().replace(u"\"20\""_s, u"21"_s)), "more of Cruiser than it began with");
    }

    void theCommandNeedsOnlyTheReport()
    {
        const Value answer = runMuster(u"luck - --json"_s, rawAttributes().toUtf8()).json();
        QCOMPARE(answer.at("plausible"), Value(true));
        QCOMPARE(answer.at("figures").fields().find("lost.defender")->at("real"), Value(130));
        QCOMPARE(readPlan(writeJson(answer.at("next")), {}).plan.fielded(Side::Defender), 64);
    }
};

MUSTER_SUITE(OgameCombatTest)

} // namespace muster::testing

#include "ogame_combat_test.moc"
