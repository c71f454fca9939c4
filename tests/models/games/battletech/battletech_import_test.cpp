// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/import/merging.h"
#include "models/formats/import/preview.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/game/views.h"
#include "models/games/battletech/import/loose_json.h"
#include "models/text/failure.h"
#include "models/text/names.h"
#include "tests/models/games/battletech/support/lances.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <rapidcheck.h>

using namespace Qt::StringLiterals;

namespace muster::testing {

class BattletechImportTest : public QObject
{
    Q_OBJECT

    static ImportRequest request() { return {gameNamed("battletech"), builtInCatalogue(gameNamed("battletech"))}; }

    static Findings imported(const std::vector<std::pair<std::string, std::string>>& texts)
    {
        std::vector<ImportFile> files;
        for (const auto& [name, text] : texts)
            files.push_back({name, jsonFrom(text)});
        return importFiles(request(), files);
    }

    static QString omissionsOf(const Findings& findings)
    {
        QStringList lines;
        for (const Omission& omission : findings.omissions)
            lines << say(omission.inFull());
        return lines.join(u'\n');
    }

    static QString summaryOf(const Entry& entry) { return say(request().game.summaryOf(entry)); }
    static double figureIn(const Entry& entry, const char* key) { return Value(entry.fields).at(key).number(); }

    static std::string effect(const std::string& statistic, const std::string& operation, const std::string& value,
        const std::string& targeting = "'effectTargetType': 'Creator'")
    {
        return "{'effectType': 'StatisticEffect', 'targetingData': {" + targeting + "}, 'statisticData': {'statName': '"
            + statistic + "', 'operation': '" + operation + "', 'modValue': '" + value + "'}},";
    }

    static std::string gear(const std::string& more)
    {
        return "{'Description': {'Id': 'Gear_X', 'UIName': 'X'}, 'ComponentType': 'Upgrade', " + more + "}";
    }

    static constexpr const char* zapper
        = "{'Description': {'Id': 'Weapon_Zap', 'Name': 'Zapper', 'Details': 'It zaps.'},\n'ComponentType': 'Weapon',\n'weaponCategoryID': 'Ballistic',"
          "'Type': 'Autocannon', 'MinRange': 30, 'MaxRange': 400, 'RangeSplit': [100, 250, 400], 'Damage': 12.5, 'ShotsWhenFired': 2,"
          "'HeatGenerated': 7, 'AmmoCategory': 'Zap', 'Tonnage': 1.5, 'InventorySize': 2, 'Whatever': {'a': [1]}, 'statusEffects': null}";

private slots:
    void quirks_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = jsonFrom(zapper);
        const auto changed
            = [&](const QByteArray& from, const QByteArray& to) { return QByteArray(clean).replace(from, to); };
        QTest::newRow("clean") << clean;
        QTest::newRow("trailing commas") << changed("}", ",}").replace("]", ",]");
        QTest::newRow("missing commas") << changed(",\n", "\n");
        QTest::newRow("comments") << "// a\n" + changed("\n", " /* b\n c */ // d\n") + " // e";
        QTest::newRow("a code fence") << "```json\n" + clean + "\n```";
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + changed("\n", "\r\n");
        QTest::newRow("stray escapes") << changed("It zaps.", "It\\'s \\q \\u00e9 \\u12 // no comment\n");
        QTest::newRow("not UTF-8") << changed("It zaps.", "\x93zap\x94 \xe9\x81");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean)));
        QTest::newRow("fullwidth words")
            << changed("Ballistic", "Ｂａｌｌｉｓｔｉｃ").replace(jsonFrom("Weapon'"), jsonFrom("ｗｅａｐｏｎ'"));
        QTest::newRow("no effects") << changed("statusEffects", "other");
        QTest::newRow("a key twice, and in another case")
            << changed(jsonFrom("'Damage'"), jsonFrom("'Damage': 1, 'damage'"));
        QTest::newRow("a number in quotation marks") << changed("12.5", jsonFrom("'12.5'"));
    }

    void quirks()
    {
        QFETCH(QByteArray, bytes);
        const Findings findings = importFiles(request(), std::vector<ImportFile>{{"zap.json", bytes}});
        // An encoding is named, and nothing else is.
        QCOMPARE(findings.omissions.size(), QByteArray(QTest::currentDataTag()).contains("UTF-") ? 1U : 0U);
        QVERIFY(findings.omissions.empty() || findings.omissions[0].kind == Omission::Kind::Remark);
        QCOMPARE(findings.entries.at(0).name, "Zapper");
        QCOMPARE(summaryOf(findings.entries[0]), u"2 × 12.5 damage · 30 to 400 m · 7 heat · 1.5 t"_s);
        QCOMPARE(figureIn(findings.entries[0], "mediumRange"), 250);
        QCOMPARE(findings.entries[0].fields.find("category")->word(), "ballistic");
    }

    void anUnknownWordIsNeverGuessedInSilence()
    {
        const auto saidOf = [](const std::string& text) { return omissionsOf(imported({{"x.json", text}})); };
        VERIFY_CONTAINS(saidOf(replaced(zapper, "Ballistic", "Plasma")), "category, “Plasma”, is not known");
        QCOMPARE(saidOf(replaced(zapper, "Ballistic", "AntiPersonnel")), QString());
        VERIFY_CONTAINS(saidOf(replaced(zapper, "'Weapon'", "'Wepon'")), "ComponentType, “Wepon”, is not known");
        VERIFY_CONTAINS(
            saidOf("{'Description': {'Id': 'chassisdef_x'}, 'weightClass': 'LIGHT', 'Tonnage': 20, 'Locations': "
                   "[{'Location': 'Head', 'Hardpoints': [{'WeaponMountID': 'BombBay'}, {'WeaponMount': 'Energy'}]}]}"),
            "taken for Support: BombBay.");
    }

    void limitsAreNamed()
    {
        std::string keys = "{";
        for (int key = 0; key <= 5000; ++key)
            keys += "'" + std::to_string(key) + "': 1,";
        VERIFY_CONTAINS(omissionsOf(imported({{"x.json", keys + "}"}})), "limit of 5,000 items");
        VERIFY_CONTAINS(omissionsOf(imported({{"x.json", std::string(70, '[')}})), "limit of 64 levels");
    }

    void whatCannotBeUsedIsListedAndStopsNothing()
    {
        const Findings findings
            = imported({{"cut.json", "{'a': [1,\n 2"}, {"empty.json", " "}, {"skill.json", "{'behaviorVariables': []}"},
                {"list.json", "[1]"}, {"deep.json", std::string(5000, '[')}, {"Weapon_Gone.json", "{'Damage': 5}"},
                {"zap.json", zapper}, {"bad.json", replaced(replaced(zapper, "Zap", "Bad"), "12.5", "-3")}});
        QCOMPARE(findings.entries.size(), 1U);
        QCOMPARE(findings.omissions.size(), 7U);
        const QString said = omissionsOf(findings);
        VERIFY_CONTAINS(said, "cut.json: Line 2, column 3: the file ends too soon");
        VERIFY_CONTAINS(said, "skill.json: It defines no weapon");
        VERIFY_CONTAINS(said, "Weapon_Gone, which it would change, is neither");
        VERIFY_CONTAINS(said, "Badper: Damage cannot be");
    }

    void noDamageToAFileCrashesTheImport()
    {
        const std::vector<ImportFile> pack = modPack(5);
        QVERIFY(rc::check([&] {
            std::vector<ImportFile> files = pack;
            QByteArray& bytes = files[*rc::gen::inRange(0, 5)].bytes;
            for (int cut = 0; cut < 3; ++cut) {
                bytes.replace(*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, bytes.size())),
                    *rc::gen::inRange(0, 9),
                    QByteArray::fromStdString(
                        *rc::gen::element<std::string>("", "\\", "{", "]", "/*", "null", "-1e9", "\x22")));
            }
            const Findings findings = importFiles(request(), files);
            RC_ASSERT(findings.entries.size() >= 2U);
        }));
    }

    void effectsAreFoundWhereverPacksPutThem()
    {
        const std::string aura = "{'Range': 90, 'ApplySelf': true, 'statusEffects': ["
            + effect("LV_ECM_SHIELD", "Int_Add", "2", "'effectTargetType': 'AlliesWithinRange'") + "]}";
        const Findings findings = imported({{"x.json",
            gear("'statusEffects': [" + effect("SensorDistanceMultiplier", "Float_Multiply", "1.2")
                + effect("LV_ECM_JAMMED", "Int_Add", "3", "'effectTargetType': 'EnemiesWithinRange', 'range': 120")
                + effect("LV_NARC", "Set", "1.5_7_-2", "'effectTriggerType': 'OnHit'") + effect("Morale", "Set", "1")
                + effect("MaxHeat", "Int_Divide", "2") + effect("LV_MIMETIC", "Set", "1_2") + "], 'Auras': [" + aura
                + "], 'Custom': {'ActivatableComponent': {'ActiveByDefault': false, 'statusEffects': ["
                + effect("LV_STEALTH", "Set", "0.6_3_2_2_3") + "]}}")}});
        QCOMPARE(summaryOf(findings.entries.at(0)),
            u"sensor range × 1.2; for enemies within 120 m: jamming +3; for a unit that it hits: signature × 2.5, and easier to hit by 0; for allies within 90 m: ECM shield +2"_s);
        QCOMPARE(findings.entries.at(1).name, "X (switched on)");
        QCOMPARE(findings.entries[1].fields.at("effects").list().at(3).at("value").word(), "0.6_3_2_2_3");
        for (const char* reason :
            {"Morale plays no part", "Int_Divide", "LV_MIMETIC cannot be “1_2”", "third figure of LV_NARC is negative"})
            VERIFY_CONTAINS(omissionsOf(findings), reason);
    }

    void aFragmentMergesOverItsStockFileOrTheCatalogue()
    {
        const Findings findings = imported(
            {{"a/Weapon_Zap.json", "{'Damage': 20, 'RangeSplit': [50, 60, 70], 'Description': {'Name': 'Zinger'}}"},
                {"b/Weapon_Zap.json", zapper},
                {"Weapon_PPC_PPC_0-STOCK.json",
                    "{'statusEffects': [" + effect("LV_NIGHT_VISION", "Set", "true") + "]}"},
                {"Weapon_Laser_MediumLaser_0-STOCK.json", "{'HeatGenerated': 10}"},
                {"movedef_atlas_AS7-D.json", "{'MaxWalkDistance': 100}"}});
        QCOMPARE(omissionsOf(findings), QString());
        QCOMPARE(findings.entries.at(0).name, "Zinger");
        QCOMPARE(figureIn(findings.entries[0], "mediumRange"), 60);
        QCOMPARE(summaryOf(findings.entries[0]), u"2 × 20 damage · 30 to 400 m · 7 heat · 1.5 t"_s);
        QCOMPARE(
            summaryOf(findings.entries.at(1)), u"50 damage · 90 to 540 m · 35 heat · 7 t · sees at night as by day"_s);
        const ImportPreview preview = previewOf(request(), findings);
        QCOMPARE(say(preview.changed.rows.at(1).cells.back()), u"Heat 12 → 10"_s);
        QCOMPARE(say(preview.changed.rows.at(2).cells.back()), u"Walk 95 → 100"_s);
    }

    void aMechIsPutTogetherFromItsFiles()
    {
        const Findings findings = importFiles(request(), modPack(5));
        const Entry& mech = findings.entries.at(2);
        QCOMPARE(summaryOf(mech), u"60 t · Heavy · 700 armor · moves 120 m · 8 × Weapon_0 name, 8 × Gear_0 name"_s);
        QCOMPARE(figureIn(mech, "structure.leftLeg"), 45);
        QCOMPARE(figureIn(mech, "stability"), 160);
        QVERIFY(mech.estimated.empty());
    }

    void unresolvedReferencesAreListedById()
    {
        const auto without = [](int file) {
            std::vector<ImportFile> pack = modPack(5);
            pack.erase(pack.begin() + file);
            return importFiles(request(), pack);
        };
        VERIFY_CONTAINS(omissionsOf(without(0)),
            "mechdef_0.json: It goes without these, which are neither among the usable files nor in the catalogue: Weapon_0.");
        QVERIFY(without(0).entries.back().isEstimated("equipment"));
        VERIFY_CONTAINS(omissionsOf(without(2)), "Import it together with: chassisdef_0.");
        VERIFY_CONTAINS(omissionsOf(without(3)), "movedef_0, is missing, so its speed is estimated");
        QVERIFY(without(3).entries.back().isEstimated("walk"));
        QCOMPARE(summaryOf(without(4).entries.back()), u"60 t · Heavy · 840 armor · moves 120 m"_s);
    }

    void aNewLoadoutMayUseAChassisOfTheCatalogue()
    {
        const Findings findings = imported({{"tank.json",
            "{'Description': {'Id': 'vehicledef_MINE', 'Name': 'Scorpion'}, 'ChassisID': 'vehiclechassisdef_SCORPION', 'Locations': [{'Location': 'Front', 'AssignedArmor': 100}],"
            "'inventory': [{'ComponentDefID': 'Weapon_PPC_PPC_0-STOCK', 'MountedLocation': 'Turret'}]}"}});
        QCOMPARE(findings.entries.at(0).name, "Scorpion (vehicledef_MINE)");
        QCOMPARE(summaryOf(findings.entries[0]), u"25 t · Light · 340 armor · moves 120 m · PPC"_s);
    }

    void theModsSettingsComeOverItsFallbacks()
    {
        const Findings findings = imported({{"mod.json",
            "{'Name': 'LowVisibility', 'Settings': {'Sensors': {'MechRange': 510}, 'Probability': {'Mu': 0}}}"}});
        Plan plan = lances(post("'PPC'", "'check': -1"), post(""), "'range': 100");
        mergeImports(plan, request().game, std::array{findings.reports.at(0)});
        // 77.5 %, less the fallback of 5 points for having no sensors.
        QCOMPARE(measureOf(request().game.views(plan)->damageTable({}), 0, "hitChance"), 0.55);
        QCOMPARE(Value(plan.settings).at("mod.mechRange").number(), 510);
    }

    void aFolderComesInWithProgressAndCanBeFought()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath(u"pack/below"_s));
        for (const ImportFile& file : modPack(50))
            writeFile(folder.filePath(u"pack/below/"_s + toQt(file.name)), file.bytes);
        ImportRequest watched = request();
        std::vector<double> progress;
        watched.watch.progress = [&](std::size_t done, std::size_t total) {
            progress.push_back(static_cast<double>(done) / static_cast<double>(total));
        };
        QCOMPARE(importPaths(watched, {folder.filePath(u"pack"_s)}).entries.size(), 30U);
        QVERIFY(progress.size() >= 100 && std::ranges::is_sorted(progress));

        const Run run = runMuster(u"import %1 --game battletech"_s.arg(folder.filePath(u"pack"_s)));
        QCOMPARE(run.code, 0);
        const QByteArray plan = QByteArray(run.out).replace(jsonFrom("'groups': []"),
            jsonFrom(
                "'groups': [{'side': 'attacker', 'units': [{'type': 'mechdef_3'}]}, {'side': 'defender', 'units': [{'type': 'Locust LCT-1V'}]}]"));
        QVERIFY(runMuster(u"odds - --runs 200 --json"_s, plan).json().at("units").list().at(0).at("type").word()
            == "mechdef_3 name");
    }
};

MUSTER_SUITE(BattletechImportTest)

} // namespace muster::testing

#include "battletech_import_test.moc"
