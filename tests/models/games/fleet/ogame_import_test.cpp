// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/decoding.h"
#include "models/formats/files.h"
#include "models/formats/import/import.h"
#include "models/formats/import/merging.h"
#include "models/formats/json.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/models/games/fleet/support/fleets.h"
#include "tests/models/games/fleet/support/scans.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// The reports here are made up, in the layouts and with the quirks of real ones.
class OGameImportTest : public QObject
{
    Q_OBJECT

    static QString classic()
    {
        return u"Resources on Cruiser 5 [2:33:4] (Player 'Orin' (i))\nat 03-09 17:04:55\nMetal:\t12.500 \tCrystal:\t7.250\nDeuterium:\t980 \tEnergy:\t-1.020\n\n"
               "Fleets\nDefense\nRocket Launcher\t1.200 \tLight Laser\t4\nAnti-Ballistic Missiles\t3\nBuildings\nMetal Mine\t9 \tResearch Lab\t2\n"
               "Chance of counter-espionage:0%"_s;
    }

    static QString modern()
    {
        return u"Espionage report from Tern [4:201:11] 01.02.2022 09:08:07\nFrom: Fleet Command\nPlayer Vega\nClass: General\nAlliance Class: Warriors\n"
               "Chance of counter-espionage: 12%\nThere was activity within the last 15 minutes.\nResources\n2.345Mn\n470.000\n0\n3.100\ndebris field\n9.000\n600\n"
               "Fleets\nBattlecruiser 1.000\nCruiser 7\nActive repair orders\nBattleship 40\nDefence\nNothing reliable could be learned about this from the scan.\n"
               "Lifeform Research\nHeavy Fighter Mk II 3\nGeneral Overhaul (Light Fighter) 5\nResearch\nResearch Network 2\nWeapons Technology 11\nArmor Technology 9\n"_s;
    }

private slots:
    void aClassicReport()
    {
        QCOMPARE(digest(classic()),
            u"401×1200 402×4 502×3 armour=%1 coordinates=2:33:4 crystal=7250 deuterium=980 inactive=true metal=12500 plunderShare=0.5 shielding=%1 unknown=[research] weapons=%1"_s
                .arg(u"{from:6,to:16,guess:true}"));
        QCOMPARE(importsOf(classic())[0].plan.groups[0].name, "Cruiser 5 [2:33:4]");
        QCOMPARE(importsOf(classic())[0].plan.groups[0].side, Side::Defender);
        QCOMPARE(digest(classic().replace(u'\t', u"   "_s)), digest(classic()));
        QCOMPARE(digest(classic().replace(u"Rocket"_s, u"\x1b[32mRocket"_s)), digest(classic()));
    }

    void aModernReport()
    {
        QCOMPARE(digest(modern()),
            u"206×7 215×1000 allianceClass=warriors armour=9 class=general coordinates=4:201:11 crystal=470000 debrisInOrbit=9600 deuterium=0 metal=2345000 plunderShare=0.5 unknown=[defence] weapons=11"_s);
        VERIFY_CONTAINS(say(importsOf(modern())[0].notes.at(0)), "shortens");
        QCOMPARE(digest(modern().replace(u"470.000"_s, u"470,000"_s).toUpper()), digest(modern()));
    }

    void namesAndNumbersOnLinesOfTheirOwn()
    {
        QCOMPARE(
            digest(
                u"Espionage report from Ash [1:2:3]. 04.05.2024 06:07:08\nPlayer: Rook(I)\nClass:Discoverer\nResources: 3.1Mn\nLoot: 100%\nChance of counter-espionage: 0%\n"
                "Resources\n1.2Bn\n1.5Mn\n12,000\n55\nFleets\nSmall Cargo\n1,250\nDefence\nResearch\nImpulse Drive\n5\nLifeform experience level bonus\nLevel 0\nBonus: 0%"_s),
            u"202×1250 class=discoverer coordinates=1:2:3 crystal=1500000 deuterium=12000 impulse=5 inactive=true metal=1200000000 plunderShare=1"_s);
    }

    void everyNameInEveryLanguage()
    {
        const Value words = readJson(readFile(u":/catalogues/ogame-words.json"_s), {});
        QCOMPARE(std::ranges::distance(words.fields()), 22);
        for (const auto& [language, terms] : words.fields()) {
            QString report
                = u"X [1:1:1]\n%1\n1.000\n2.000\n3.000\n"_s.arg(toQt(terms.at("resources").list().front().word()));
            QStringList expected{u"weapons=9"_s, u"shielding=10"_s, u"armour=11"_s, u"crystal=2000"_s};
            for (const auto& [meaning, spellings] : terms.fields()) {
                const int id = toQt(meaning).toInt();
                if (id > 100 && id < 1000)
                    report += u"%1 %2\n"_s.arg(toQt(spellings.list().front().word())).arg(id % 100);
                if (id > 200 && id < 1000)
                    expected << u"%1×%2"_s.arg(id).arg(id % 100);
            }
            const QStringList read = digest(report).split(u' ');
            for (const QString& part : expected)
                QVERIFY2(read.contains(part), qUtf8Printable(toQt(language) + u' ' + part));
        }
    }

    void accentsApostrophesAndSuffixesVary()
    {
        QCOMPARE(digest(u"Ressources\nSONDE D’ESPIONNAGE 3\nEtoile de la mort 1,5 Md\nSchild techniek 2"_s),
            u"210×3 214×1500000000 plunderShare=0.5 shielding=2 unknown=[defence,resources]"_s);
        VERIFY_CONTAINS(digest(u"Kaynaklar\n1.5M\n2.5m\n3K\nHafif Avcı 1\nSavunma\n"_s),
            "crystal=2500000 deuterium=3000 metal=1500000000");
        VERIFY_CONTAINS(
            digest(u"Rohstoffe\n1,5M\n2\u00a0500\n3'000\nKreuzer 1\n"_s), "crystal=2500 deuterium=3000 metal=1500000");
    }

    void whatIsNotKnownIsListed()
    {
        VERIFY_CONTAINS(say(importsOf(classic().replace(u"Light Laser"_s, u"Heavy Sun Gun"_s))[0].notes.at(0)),
            "“Heavy Sun Gun 4”");
        VERIFY_CONTAINS(say(importsOf(u"coords;1:2:3|216;4|204;1"_s)[0].notes.at(0)), "id 216");
        QVERIFY(importsOf(u"Dear all, 3 of us meet at 12:30."_s).empty());
    }

    void badFiguresAreRefused()
    {
        const auto refusal = [](const QString& text) { return refusalOf([&] { importsOf(text); }); };
        VERIFY_CONTAINS(
            refusal(modern().replace(u"Cruiser 7"_s, u"Cruiser -7"_s)), "paste: line 18: Cruiser cannot be −7");
        VERIFY_CONTAINS(refusal(u"coords;1:2:3|204;99999999999999999999|"_s), "Light Fighter cannot be");
        VERIFY_CONTAINS(refusal(u"coords;1:2:3|109;-1|"_s), "Weapons cannot be");
        VERIFY_CONTAINS(refusal(u"sr-en-252-"_s + QString(40, u'a')), "holds no figures");
        VERIFY_CONTAINS(refusal(u"{\"RESULT_CODE\": 4003}"_s), "error 4003");
    }

    void severalReportsInOnePaste()
    {
        const QString both = classic() + u'\n' + modern();
        QCOMPARE(digest(both, 0), digest(classic()));
        QCOMPARE(digest(both, 1), digest(modern()));
    }

    void jsonIsFoundAmongOtherWords()
    {
        const QString fleet = QString::fromUtf8(jsonFrom("{'coords': '3:4:6', 'ships': {'204': {'amount': 2}}}"));
        for (const QString& frame : {u"// exported 2023-04-27\n%1"_s, u"Here is mine: %1 Thanks!"_s})
            QCOMPARE(digest(frame.arg(fleet)), u"204×2 coordinates=3:4:6"_s);
        VERIFY_CONTAINS(refusalOf([&] { importsOf(u"Mine:\n\n"_s + QString(fleet).remove(u',')); }), "line 3");
        // Another game's JSON need not be valid.
        QVERIFY(importsOf(QString::fromUtf8(jsonFrom("{'Damage': 5 /* each */ 'Heat': 2}"))).empty());
    }

    void whatIsBlankOrUnknownIsSaid()
    {
        const QString json
            = QString::fromUtf8(jsonFrom("{'characterClassId': 9, 'researches': {'109': null, '110': 4}}"));
        const QString notes = say(Text::join(importsOf(json).at(0).notes));
        VERIFY_CONTAINS(notes, "no level is given for: Weapons.");
        VERIFY_CONTAINS(notes, "left out: Class 9.");
        QCOMPARE(digest(json), u"shielding=4"_s);
        VERIFY_CONTAINS(notesOf(QString::fromUtf8(
                            jsonFrom("{'researches': {}, 'ships': {'204': {'weapon': null, 'armor': 'n/a'}}}"))),
            "of id 204, the bonus “n/a” of id 204");
    }

    void namesAreTheSameInEveryLanguage()
    {
        const QScopeGuard restore([] { useLanguage(QLocale::English); });
        useLanguage(QLocale::German);
        QCOMPARE(importsOf(u"coords;3:4:5|204;12"_s).at(0).plan.groups.at(0).name, "Fleet [3:4:5]");
    }

    void fleetStringsAndJson()
    {
        const QString strings = u"coords;3:4:5|characterClassId;2|109;6|114;8|204;1200|\ncoords;3:4:6|401;2"_s;
        QCOMPARE(digest(strings), u"204×1200 class=general coordinates=3:4:5 hyperspace=8 weapons=6"_s);
        QCOMPARE(digest(strings, 1), u"401×2 coordinates=3:4:6"_s);
        QCOMPARE(digest(u"```json\n{\"coords\": \"3:4:6\", \"ships\": {\"204\": {\"amount\": 2}}}\n```"_s),
            u"204×2 coordinates=3:4:6"_s);
        QCOMPARE(
            digest(QString::fromUtf8(jsonFrom(
                "{'coords': '3:4:5', 'characterClassId': 1, 'allianceClassId': 2, 'researches': {'110': 4}, 'defenses': {'401': {'amount': 10}},"
                "'ships': {'204': {'amount': 5, 'weapon': 0.012}, '205': {'amount': 0}, '401': {'amount': 10}}, 'fleetspeed': 7}"))),
            u"204×5 401×10 LightFighter.attack=0.012 allianceClass=traders class=collector coordinates=3:4:5 shielding=4 throttle=0.7"_s);
    }

    void aSimulatorLink()
    {
        const QByteArray json = jsonFrom(
            "{'0': [{'class': 2, 'research': {'109': {'level': 2}, '110': {'level': 2}, '111': {'level': 2}}, 'ships': {'206': {'count': '19'}}, 'speed': 80, 'lifeformBonuses': {'BaseStatsBooster': {'206': {'armor': 0.1}}}}],"
            "'1': [{'note': '>>>>>>', 'defence': {'407': {'count': 1}}, 'planet': {'galaxy': 2, 'system': '35', 'position': 1}, 'resources': {'metal': 5}}],"
            "'settings': {'speed_fleet': '2', 'rapid_fire': '0', 'def_to_tF': '1', 'debris_factor': '0.5', 'plunder': 100}}");
        QVERIFY(json.toBase64().contains('+'));
        const QString settings
            = u"debrisShare=0.5 defenceDebrisShare=0.5 fleetSpeed=2 %1 plunderShare=1 rapidFire=false"_s;
        for (const QByteArray& text : {json, json.toBase64(),
                 QByteArray("https://example.org/en#prefill=" + json.toBase64().toPercentEncoding("+"))}) {
            QCOMPARE(digest(QString::fromUtf8(text)),
                u"206×19 Cruiser.hull=0.1 armour=2 class=general %1 shielding=2 throttle=0.8 weapons=2"_s.arg(
                    settings.arg(u"levelsIncludeClass=true"_s)));
            QCOMPARE(digest(QString::fromUtf8(text), 0, 1),
                u"407×1 armour=%1 coordinates=2:35:1 %2 shielding=%1 unknown=[research] weapons=%1"_s.arg(
                    u"{from:1,to:5,guess:true}"_s, settings.arg(u"metal=5"_s)));
        }
    }

    void theGamesApiAndMarkup()
    {
        QCOMPARE(
            digest(QString::fromUtf8(jsonFrom(
                "{'RESULT_CODE': 1000, 'RESULT_DATA': {'generic': {'defender_planet_coordinates': '1:2:3', 'defender_planet_type': 3, 'loot_percentage': 100, 'failed_ships': true,"
                "'failed_research': false}, 'details': {'resources': {'metal': 7.9}, 'ships': [{'ship_type': 204, 'count': 1}], 'defence': [{'defence_type': 402, 'count': '30'}]}}}"))),
            u"402×30 atMoon=true coordinates=1:2:3 metal=7 plunderShare=1 unknown=[fleet]"_s);
        QCOMPARE(
            digest(
                u"<p>1.5Mn</p><div data-raw-coordinates=\"1:2:3\" data-raw-metal=\"1590000\" data-raw-loot=\"100\" data-raw-fleet=\"{&#34;203&#34;:12}\" data-raw-hiddenships=\"\""
                " data-raw-defense=\"[]\" data-raw-hiddendef=\"1\" data-raw-research=\"[]\" data-raw-characterclass=\"{&quot;id&quot;:1}\"></div>"_s),
            u"203×12 class=collector coordinates=1:2:3 metal=1590000 plunderShare=1 unknown=[defence]"_s);
        QCOMPARE(
            digest(
                u"<?xml version='1.0'?><serverData><speedFleetWar>3</speedFleetWar><debrisFactor>0.7</debrisFactor><probeCargo>5</probeCargo>"
                "<cargoHyperspaceTechMultiplier>2</cargoHyperspaceTechMultiplier></serverData>"_s),
            u"cargoPerLevel=0.02 debrisShare=0.7 fleetSpeed=3 probeCargo=true probeHold=5"_s);
    }

    void anImportReplacesOnlyItsOwnSide()
    {
        Plan plan = ogamePlan({{204, 5}}, {{408, 1}}, "'plunderShare': 1, 'debrisShare': 0.7");
        mergeImports(plan, gameOf(plan), std::array{importsOf(classic())[0]});
        QCOMPARE(plan.groups.size(), 2U);
        QCOMPARE(plan.row({0, 0}).count, 5);
        QCOMPARE(plan.row({1, 0}).type, "Rocket Launcher");
        QCOMPARE(plan.settings.find("plunderShare")->number(), 0.5);
        QCOMPARE(plan.settings.find("debrisShare")->number(), 0.7);
    }

    void theCommand()
    {
        const Run run = runMuster(u"import - --game ogame"_s,
            QByteArray("\xff\xfe") + QByteArray(reinterpret_cast<const char*>(modern().utf16()), modern().size() * 2));
        QCOMPARE(readPlan(run.out, {}).plan.row({0, 1}).count, 1000);
        VERIFY_CONTAINS(run.errors, "did not reveal: Defence");
        for (const QString& words : {u"import - --game ogame"_s, u"import -"_s, u"import - --game colony"_s})
            QCOMPARE(runMuster(words, "nonsense").code, 2);
    }
};

MUSTER_SUITE(OGameImportTest)

} // namespace muster::testing

#include "ogame_import_test.moc"
