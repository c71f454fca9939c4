// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/lab.h"
#include "models/games/battletech/import/instructions.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/plan/conform.h"
#include "models/text/names.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

/// A Mods folder comes to what the modded game would use.
class BattletechModsTest : public QObject
{
    Q_OBJECT

    using Files = std::vector<std::pair<std::string, std::string>>;
    static constexpr const char* laser = "Weapon_Laser_MediumLaser_0-STOCK";

    static Findings imported(const Files& texts)
    {
        std::vector<ImportFile> files;
        for (const auto& [name, text] : texts)
            files.push_back({name, jsonFrom(text)});
        return importFiles({gameNamed("battletech"), builtInCatalogue(gameNamed("battletech"))}, files);
    }

    static QString said(const Files& files)
    {
        QStringList lines;
        for (const Omission& omission : imported(files).omissions)
            lines << say(omission.inFull());
        return lines.join(u'\n');
    }

    /// 0 if nothing changes the entry.
    static double figure(const Files& files, const char* key, const std::string& id = laser)
    {
        const Findings findings = imported(files);
        const auto entry = std::ranges::find(findings.entries, id, &Entry::id);
        return entry == findings.entries.end() ? 0 : entry->fields.at(key).number();
    }

    /// Mods that each merge a damage into the medium laser: folder, mod.json's further keys, and that damage.
    static Files mods(const std::vector<std::tuple<std::string, std::string, int>>& each)
    {
        Files files;
        for (const auto& [name, more, damage] : each) {
            files.emplace_back(name + "/mod.json", "{'Name': '" + name + "', " + more + "}");
            files.emplace_back(
                name + "/StreamingAssets/any/" + laser + ".json", "{'Damage': " + std::to_string(damage) + "}");
        }
        return files;
    }

    static std::pair<std::string, std::string> part(
        const std::string& id, const std::string& type, const std::string& more)
    {
        return {id + ".json", "{'Description': {'Id': '" + id + "'}, 'ComponentType': '" + type + "', " + more + "}"};
    }

    static Files::value_type gun(const std::string& more)
    {
        return part("gun", "Weapon",
            "'Category': 'Missile', 'MaxRange': 600, 'RangeSplit': [150, 300, 450], 'Damage': 4, 'ShotsWhenFired': 1, 'HeatGenerated': 8, 'AmmoCategory': 'LRM', "
                + more);
    }

    /// With a mech of 50 tons and 800 armor that has these items in its center torso.
    static Files withMech(Files files, const std::vector<std::string>& items)
    {
        std::string inventory;
        for (const std::string& id : items)
            inventory += "{'ComponentDefID': '" + id + "', 'MountedLocation': 'CenterTorso'},";
        files.emplace_back("c.json",
            "{'Description': {'Id': 'c'}, 'weightClass': 'MEDIUM', 'Tonnage': 50, 'InitialTonnage': 5, 'MeleeDamage': 77, 'MovementCapDefID': 'movedef_atlas_AS7-D', 'Locations': "
            "[{'Location': 'CenterTorso', 'InventorySlots': 20, 'MaxArmor': 800, 'InternalStructure': 50, 'Hardpoints': [{'Omni': true}, {'Omni': true}]}]}");
        files.emplace_back("m.json",
            "{'Description': {'Id': 'm'}, 'ChassisID': 'c', 'Locations': [{'Location': 'CenterTorso', 'AssignedArmor': 800}], 'inventory': ["
                + inventory + "]}");
        return files;
    }

    static Plan fielding(const Files& files)
    {
        Plan plan = lances(post(""), post("'PPC'"));
        Catalogue known = builtInCatalogue(gameOf(plan));
        known.putAll(imported(files).entries);
        plan.row({0, 0}) = {.id = "r9", .type = "m"};
        complete(plan, gameOf(plan), known);
        return plan;
    }

    static double inLab(const Plan& plan, const std::string& key)
    {
        const Fit fit = gameOf(plan).lab()->fitOf(plan, {0, 0});
        return key == "tons" ? fit.capacities.at(0).used
                             : std::ranges::find(fit.figures, key, &Fit::Figure::key)->value.value_or(-1);
    }

    static Value json(const std::string& text)
    {
        return battletech::readLooseJson(QString::fromUtf8(jsonFrom(text)).replace(u'`', u'\''));
    }

private slots:
    void onlyModsThatLoadCount()
    {
        for (const auto& [more, reason] :
            Files{{"'Enabled': false", "it is switched off"}, {"'BattleTechVersion': '1.8'", "another version"},
                {"'BattleTechVersionMax': '1.9.0'", "another version"},
                {"'ConflictsWith': ['A']", "it conflicts with A"}, {"'DependsOn': ['Off']", "it needs Off"},
                {"'DependsOn': ['B']", "it needs B"}, {"'Manifest': [{}]", "has no Path"}}) {
            const Files files = mods({{"A", "", 30}, {"B", more, 99}, {"Off", "'Enabled': false", 98}});
            QCOMPARE(figure(files, "damage"), 30);
            VERIFY_CONTAINS(said(files), reason.c_str());
        }
        Files switched = mods({{"A", "'Enabled': false", 30}, {"B", "", 99}});
        switched.insert(switched.end(),
            {{"A/modstate.json", "{'Enabled': true}"}, {"B/modstate.json", "{'Enabled': false}"},
                {"deep/er/mod.json", "{'Name': 'B'}"}});
        QCOMPARE(figure(switched, "damage"), 30);
        QCOMPARE(figure(mods({{"A", "'forceEnableMods': ['B']", 30}, {"B", "'Enabled': false", 40}}), "damage"), 40);
        VERIFY_CONTAINS(said(mods({{"A", "'DependsOn': ['Elsewhere']", 30}})),
            "It was read, though these mods that it needs are not among the files: Elsewhere");
    }

    void modsLoadAfterWhatTheyNeed()
    {
        QCOMPARE(figure(mods({{"Alpha", "'DependsOn': ['Base']", 40}, {"Base", "", 30}}), "damage"), 40);
        // The order is B, C, A, D.
        QCOMPARE(
            figure(mods({{"A", "'OptionallyDependsOn': ['C', 'None']", 1}, {"B", "", 2}, {"C", "", 3}}), "damage"), 1);
        QCOMPARE(
            figure(mods({{"A", "'DependsOn': ['C']", 1}, {"B", "", 2}, {"C", "", 3}, {"D", "'DependsOn': ['A']", 4}}),
                "damage"),
            4);
    }

    void aWholeFileDiscardsEarlierMergesAndNullChangesNothing()
    {
        Files files = mods({{"A", "", 30}, {"C", "", 0}});
        files.back().second = "{'Damage': null, 'HeatGenerated': 10}";
        QCOMPARE(std::pair(figure(files, "damage"), figure(files, "heat")), std::pair(30.0, 10.0));
        const std::string whole
            = "{'Description': {'Id': 'Other'}, 'ComponentType': 'Weapon', 'Category': 'Energy', 'MaxRange': 90, 'Damage': 20, 'HeatGenerated': 9}";
        files.insert(files.end(),
            {{"B/mod.json", "{'Name': 'B', 'Manifest': [{'Type': 'WeaponDef', 'Path': 'Data\\\\Guns'}]}"},
                {std::string("B/data/guns/") + laser + ".json", whole},
                {std::string("B/spare/") + laser + ".json", replaced(whole, "20", "77")}});
        QCOMPARE(std::pair(figure(files, "damage"), figure(files, "heat")), std::pair(20.0, 10.0));
    }

    void anAdvancedMergeReachesTheCatalogue()
    {
        const auto merging = [](const std::string& instruction) {
            return Files{{"A/mod.json", "{'Name': 'A', 'Manifest': [{'Type': 'AdvancedJSONMerge', 'Path': 'x'}]}"},
                {"A/x/buff.json", std::string("{'TargetID': '") + laser + "', 'Instructions': [" + instruction + "]}"}};
        };
        QCOMPARE(figure(merging("{'JSONPath': 'Damage', 'Action': 'Replace', 'Value': 50}"), "damage"), 50);
        VERIFY_CONTAINS(said(merging("{'JSONPath': 'RangeSplit[0]', 'Action': 'Replace', 'Value': 50}")),
            "needs the game's own file");
    }

    void instructions_data()
    {
        QTest::addColumn<QByteArray>("instruction");
        QTest::addColumn<QByteArray>("result");
        const auto row = [](const char* path, const std::string& action, const char* result) {
            QTest::newRow(path) << QByteArray::fromStdString(std::string("[{'JSONPath': '") + path + "', 'Action': "
                + action + "}]") << QByteArray(result);
        };
        row("$.o.x", "'Replace', 'Value': 5", "{'o': {'x': 5}}");
        row("[`o`][`x`]", "'Remove'", "{'o': {}}");
        row("o", "'ObjectMerge', 'Value': {'y': 2, 'x': null}", "{'o': {'x': 1, 'y': 2}}");
        row("o.n", "'ArrayAdd', 'Value': 3, 'AutoCreateProperty': true", "{'o': {'x': 1, 'n': [3]}}");
        row("l", "'ArrayConcat', 'Value': [3, 4]", "{'l': [{'k': 'a', 'x': 1}, {'k': 'b', 'x': 2}, 3, 4]}");
        row("l[1]", "'ArrayAddBefore', 'Value': 0", "{'l': [{'k': 'a', 'x': 1}, 0, {'k': 'b', 'x': 2}]}");
        row("l[*]", "'ArrayAddAfter', 'Value': 0", "{'l': [{'k': 'a', 'x': 1}, 0, {'k': 'b', 'x': 2}, 0]}");
        row("l[?(@.K == `a`)]", "'Remove'", "{'l': [{'k': 'b', 'x': 2}]}");
        row("l[?(@.k != `a` && @.x == 1 || @.x == 2)].x", "'Replace', 'Value': 9",
            "{'l': [{'k': 'a', 'x': 1}, {'k': 'b', 'x': 9}]}");
        row("$..x", "'Replace', 'Value': 7", "{'o': {'x': 7}, 'l': [{'k': 'a', 'x': 7}, {'k': 'b', 'x': 7}]}");
    }

    void instructions()
    {
        QFETCH(QByteArray, instruction);
        QFETCH(QByteArray, result);
        const Value before = json("{'o': {'x': 1}, 'l': [{'k': 'a', 'x': 1}, {'k': 'b', 'x': 2}]}");
        std::vector<Text> skipped;
        const Value after = battletech::instructed(before, json(instruction.toStdString()), false, skipped);
        const Value expected = json(result.toStdString());
        for (const char* key : {"o", "l"})
            QVERIFY(after.at(key) == (expected.at(key).isNull() ? before : expected).at(key));
        QVERIFY(skipped.empty());
    }

    void anInstructionThatFailsUndoesAllMergesOfItsFile()
    {
        Files files{gun("'Tonnage': 1"), {"A/mod.json", "{'Name': 'A'}"},
            {"A/StreamingAssets/gun.json", "{'Damage': 9}"},
            {"A/StreamingAssets/z.json", "{'TargetIDs': ['gun'], 'Instructions': [{'JSONPath': 'Modes[1:2]'}]}"}};
        QCOMPARE(figure(files, "damage", "gun"), 9);
        VERIFY_CONTAINS(said(files), "cannot follow the path “Modes[1:2]”");
        files.back().second = "{'TargetID': 'gun', 'Instructions': [{'JSONPath': 'Nope', 'Action': 'Remove'}]}";
        QCOMPARE(figure(files, "damage", "gun"), 4);
        VERIFY_CONTAINS(said(files), "z.json: The instruction for “Nope” fails: its path selects nothing");
        std::string doubling;
        for (int times = 0; times < 60; ++times)
            doubling += "{'JSONPath': '..Description', 'Action': 'ObjectMerge', 'Value': {'k" + std::to_string(times)
                + "': {'Description': {}}}},";
        files.back().second = "{'TargetID': 'gun', 'Instructions': [" + doubling + "]}";
        VERIFY_CONTAINS(said(files), "past the limit");
    }

    void aWeaponStartsInItsLastBaseMode()
    {
        const Files files{gun(
            "'Modes': [{'isBaseMode': true, 'ShotsWhenFired': 5}, {'isBaseMode': true, 'ShotsWhenFired': 1, 'HeatGenerated': 10, 'FlatJammingChance': 0.1}, {'HeatGenerated': 99}]")};
        QCOMPARE(std::pair(figure(files, "shots", "gun"), figure(files, "heat", "gun")), std::pair(2.0, 18.0));
        VERIFY_CONTAINS(
            said(files), "are not modelled, each with the number of files that have it: FlatJammingChance × 1");
        QCOMPARE(figure({gun("'Modes': [{'ShotsWhenFired': 5}]")}, "shots", "gun"), 1);
    }

    void anAddonAndAmmunitionChangeOneLauncher()
    {
        const Files parts{gun("'ComponentTags': {'items': ['Guidable']}"),
            part("guide", "Upgrade", "'Custom': {'AddonReference': {'autoTarget': true, 'WeaponAddonIds': ['addon']}}"),
            {"addon.json",
                "{'Id': 'addon', 'targetComponentTags': ['Guidable'], 'modes': [{'Id': 'g', 'isBaseMode': true, 'AmmoCategory': 'GUIDED', 'DirectFireModifier': -3}]}"},
            part("box", "AmmunitionBox", "'AmmoID': 'Ammunition_LRM_x', 'Capacity': 9"),
            {"a.json",
                "{'Description': {'Id': 'Ammunition_LRM_x'}, 'Category': 'GUIDED', 'DamagePerShot': 1, 'DamageMultiplier': 2}"}};
        const Plan plan = fielding(withMech(parts, {"gun", "guide", "box"}));
        QCOMPARE(warningsOf(plan), QString());
        QCOMPARE(inLab(plan, "alphaDamage"), 10);
        QCOMPARE(plan.entry("gun & guide & box").fields.at("directAccuracy").number(), -3);
        VERIFY_CONTAINS(warningsOf(fielding(withMech(parts, {"gun", "gun", "guide", "box"}))), "gun has no ammunition");
    }

    void anEngineGivesSinkingSpeedAndWeight()
    {
        const Files parts{part("core200", "HeatSink", "'Tonnage': 10.5, 'Custom': {'EngineCore': {'Rating': 200}}"),
            part("core250", "HeatSink", "'Tonnage': 15.5, 'Custom': {'EngineCore': '250'}"),
            part("kit", "HeatSink", "'Custom': {'Cooling': {'HeatSinkDefId': 'double'}}"),
            part("double", "HeatSink", "'Tonnage': 1, 'DissipationCapacity': 6"),
            part("xl", "Upgrade", "'Custom': {'Weights': {'EngineFactor': 0.5}}"),
            part("endo", "Upgrade", "'Custom': {'Weights': {'StructureFactor': 0.5}}"),
            part("lump", "Upgrade", "'Tonnage': 25")};
        const Plan worked = fielding(withMech(parts, {"core200", "kit", "double", "double", "endo"}));
        // Structure 2.5, armor 10, engine and gyro 10.5, and two sinks that weigh nothing.
        QCOMPARE(
            std::tuple(inLab(worked, "cooling"), inLab(worked, "walk"), inLab(worked, "sprint"), inLab(worked, "tons")),
            std::tuple(60.0, 120.0, 204.0, 23.0));
        QCOMPARE(inLab(worked, "meleeDamage"), 77);
        QCOMPARE(inLab(fielding(withMech(parts, {"core250", "kit"})), "cooling"), 60);
        QCOMPARE(inLab(fielding(withMech(parts, {"core250", "xl", "lump"})), "tons"), 49.5);
        QCOMPARE(inLab(fielding(withMech(parts, {"double"})), "cooling"), 36);

        Files tuned = withMech(parts, {"core200"});
        tuned.insert(tuned.end(),
            {{"ME/mod.json", "{'Name': 'MechEngineer'}"},
                {"ME/Settings.json", "{'Engine': {'AdditionalWalkSpeed': 0, 'MovementPointDistanceMultiplier': 40}}"}});
        QCOMPARE(inLab(fielding(tuned), "walk"), 160);
    }

    void olderSettingsAreInHexes()
    {
        const auto figures = [](const std::string& settings) {
            const Value mod = imported({{"LV/mod.json", "{'Name': 'LowVisibility', 'Settings': {" + settings + "}}"}})
                                  .reports.at(0)
                                  .plan.settings.at("mod");
            return std::tuple(
                mod.at("mechRange").number(), mod.at("leastSensors").number(), mod.at("rangeBright").number());
        };
        QCOMPARE(figures("'Sensors': {'MechTypeRange': 12, 'MinimumRangeHexes': 8}, 'Vision': {'BaseRangeBright': 15}"),
            std::tuple(360.0, 240.0, 450.0));
        QCOMPARE(figures("'SensorRangeMechType': 10, 'VisionRangeBaseDaylight': 20"), std::tuple(300.0, 240.0, 600.0));
        const Entry jammer
            = imported({part("j", "Upgrade", "'ComponentTags': {'items': ['lv-jammer_m3_r6']}")}).entries.at(0);
        VERIFY_CONTAINS(say(gameNamed("battletech").summaryOf(jammer)), "for enemies within 180 m: jamming +3");
        QVERIFY(jammer.isEstimated("effects"));
    }
};

MUSTER_SUITE(BattletechModsTest)

} // namespace muster::testing

#include "battletech_mods_test.moc"
