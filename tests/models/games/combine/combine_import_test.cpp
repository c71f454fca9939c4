// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/import/import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

namespace muster::testing {

class CombineImportTest : public QObject
{
    Q_OBJECT

    static Findings read(const std::vector<std::string>& replies)
    {
        std::vector<ImportFile> files;
        files.reserve(replies.size());
        for (const std::string& reply : replies)
            files.push_back({"reply", jsonFrom(reply)});
        return importFiles({gameNamed("combine"), builtInCatalogue(gameNamed("combine"))}, files);
    }

    static const Entry& named(const Findings& findings, const char* name)
    {
        return findings.entries.at(std::ranges::find(findings.entries, name, &Entry::name) - findings.entries.begin());
    }

    static constexpr const char* guard
        = "{'uid': '10:5', 'entitytype': 'NPC', 'name': 'Vex', 'hp': {'attributes': {'max': '70'}, 'value': 41}, 'level': 3, 'tags': {},"
          "'type': {'attributes': {'uid': '10:23'}, 'value': 'Rifleman'}, 'race': {'attributes': {'uid': '22:1'}, 'value': 'Human'},"
          "'skills': {'general': [{'skill': [{'attributes': {'type': 'dexterity'}, 'value': '4'}, {'attributes': {'type': 'speed'}, 'value': 5},"
          "{'attributes': {'type': 'nonProjectile'}, 'value': 1}]}], 'ground': [{'skill': [{'attributes': {'type': 'heavyWeapons'}, 'value': 2}]}]}}";

private slots:
    void aUnitComesWithItsSkillsFromJsonAndXml()
    {
        const std::string xml
            = "<?xml version='1.0'?><swcapi xmlns='https://www.swcombine.com/ws/swcapi-ns/'><entities count='1'><entity>"
              "<uid>10:5</uid><entitytype>NPC</entitytype><name>Vex</name><hp max='70'>41</hp><level>3</level><tags/>"
              "<type uid='10:23'>Rifleman</type><race uid='22:1'>Human</race><skills><general><skill type='dexterity'>4</skill>"
              "<skill type='nonProjectile'>1</skill></general><ground><skill type='heavyWeapons'>2</skill></ground></skills></entity></entities></swcapi>";
        for (const std::string& reply : {std::string(guard),
                 "{'swcapi': {'entities': {'entity': [{'value': " + std::string(guard) + "}]}}}", xml}) {
            const Findings findings = read({reply});
            QVERIFY(findings.omissions.empty());
            const Row& row = findings.reports.at(0).plan.groups.at(0).units.at(0);
            QCOMPARE(row.type, "Rifleman");
            QCOMPARE(row.name, "Vex");
            QVERIFY((row.fields
                == fieldsOf({{"dexterity", 4}, {"nonProjectile", 1}, {"heavy", 2}, {"level", 3}, {"hp", 70},
                    {"currentHp", 41}, {"race", "Human"}})));
        }
    }

    void typesReplaceEstimates()
    {
        const Findings findings = read(
            {"{'uid': '12:900', 'name': 'Carbine Mk 2', 'price': {'credits': 800}, 'weapons': {'weapon': [{'value': 'A280'}]}}",
                "{'uid': '13:90', 'name': 'Sentry', 'hull': 80, 'ioniccapacity': '60', 'slotsize': 0.5, 'weapons': {'weapon': [{'attributes': {'quantity': 2}, 'value': 'A280'}]}}",
                "{'swcapi': {'weapontype': {'uid': '18:7', 'name': 'A280', 'class': {'attributes': {'value': 'Heavy Projectile'}}, 'damagetype': 'Ionic (Personal)',"
                "'mindamage': '11', 'maxdamage': 19, 'optimumrange': 8, 'dropOff': '1.125', 'maxhits': 2, 'dual': 'no'}}}"});
        const Entry& rifle = named(findings, "A280");
        for (const Field& field : fieldsOf({{"skill", "heavy"}, {"damageType", "Ionic (P)"}, {"minDamage", 11},
                 {"maxDamage", 19}, {"optimumRange", 8}, {"dropOff", 1.125}, {"hits", 2}}))
            QVERIFY2(*rifle.fields.find(field.key) == field.value && !rifle.isEstimated(field.key), field.key.c_str());
        QCOMPARE(rifle.fields.find("firepower")->number(), 20);
        QCOMPARE(named(findings, "Carbine Mk 2").fields.find("maxDamage")->number(), 19);
        QCOMPARE(named(findings, "Carbine Mk 2").fields.find("cost")->number(), 800);
        const Entry& droid = named(findings, "Sentry");
        QCOMPARE(droid.equipment.at("builtIn").size(), 2U);
        QVERIFY(droid.isEstimated("armour") && !droid.isEstimated("hp"));
    }

    void anAttackIsNotTakenForItsCreature()
    {
        const Findings findings = read(
            {"{'uid': '18:292', 'name': 'Rancor', 'class': {'attributes': {'value': 'Creature'}}, 'maxdamage': 80}",
                "{'uid': '18:901', 'name': 'Gorax', 'class': 'Creature', 'maxdamage': 9, 'maxhits': 2}",
                "{'uid': '11:902', 'name': 'Gorax', 'basehp': 700, 'weapons': {'weapon': [{'value': 'Gorax'}]}}"});
        QVERIFY(findings.omissions.empty());
        QCOMPARE(named(findings, "Rancor Attack").fields.at("maxDamage").number(), 80);
        QVERIFY(named(findings, "Rancor Attack").isEstimated("skill"));
        QCOMPARE(named(findings, "Gorax Attack").fields.at("skill").word(), "nonProjectile");
        QCOMPARE(named(findings, "Gorax").equipment.at("builtIn").at(0), "Gorax Attack");
    }

    void anItemAndItsWeaponAreOneEntry()
    {
        const Findings findings = read(
            {"{'uid': '12:285', 'name': 'Lightsaber', 'price': {'credits': 5}, 'weapons': {'weapon': [{'attributes': {'uid': '18:196'}, 'value': 'Blade'}]}}",
                "{'uid': '18:196', 'name': 'Lightsaber Blade', 'class': 'Non Projectile', 'damagetype': 'Lightsaber', 'maxdamage': 15}"});
        QCOMPARE(findings.entries.size(), 1U);
        const Fields& blade = named(findings, "Lightsaber Blade").fields;
        QVERIFY(blade.at("skill") == "lightsaber" && blade.at("maxDamage") == 15 && blade.at("cost") == 5);
    }

    void restrainingBoltsGoToTheParty()
    {
        const auto bolt = [](const std::string& uid) {
            return "{'uid': '" + uid
                + "', 'entitytype': 'Item', 'name': 'Bolt', 'type': {'value': 'Restraining Bolt'}, 'location': {'container': {'attributes': {'uid': '10:5'}}}}";
        };
        QCOMPARE(read({bolt("12:8"), bolt("12:9"), guard})
                     .reports.at(0)
                     .plan.groups.at(0)
                     .fields.at("restrainingBolts")
                     .number(),
            2);
    }

    void whatCannotBeUsedIsExplained()
    {
        const auto reason = [](const std::string& reply) { return say(read({reply}).omissions.at(0).reason); };
        VERIFY_CONTAINS(reason("{'uid': '2:1', 'name': 'Barge'}"), "takes no part in ground combat");
        VERIFY_CONTAINS(reason("{'uid': '18:1', 'name': 'Odd', 'class': 'Projectile', 'damagetype': 'Sonic'}"),
            "cannot be “Sonic”");
        VERIFY_CONTAINS(
            reason("{'swcapi': {'npctypes': {'npctype': [{'attributes': {'uid': '10:1'}, 'value': 'Cook'}]}}}"),
            "has only names");
        VERIFY_CONTAINS(reason("<swcapi>\n<npc></swcapi>"), "Line 2");
        VERIFY_CONTAINS(reason("<!DOCTYPE a [<!ENTITY b 'c'>]><swcapi>&b;</swcapi>"), "document type");
    }

    void anItemGoesToItsHolder()
    {
        const Findings findings = read(
            {"{'uid': '12:8', 'entitytype': 'Item', 'name': 'Old gun', 'type': {'value': 'A295'}, 'location': {'container': {'attributes': {'uid': '10:5'}}}}",
                guard});
        QCOMPARE(findings.reports.at(0).plan.row({0, 0}).equipment.at("primary").at(0), "A295");
    }
};

MUSTER_SUITE(CombineImportTest)

} // namespace muster::testing

#include "combine_import_test.moc"
