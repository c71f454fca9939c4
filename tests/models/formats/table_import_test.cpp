// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/tables/table_import.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "models/plan/conform.h"
#include "models/plan/edits.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

#include "models/formats/import/merging.h"
#include "models/formats/tables/headings.h"
#include "models/formats/tables/spellings.h"
#include "tests/support/archives.h"
#include <QBuffer>
#include <QScopeGuard>
#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace muster::testing {

class TableImportTest : public QObject
{
    Q_OBJECT

    static Findings read(const QByteArray& bytes, const char* game = "combine", const TableChoices& choices = {},
        const char* name = "t.csv")
    {
        ImportRequest request{gameNamed(game), builtInCatalogue(gameNamed(game))};
        request.choices[{}] = choices;
        return importFiles(request, std::array{ImportFile{name, bytes}});
    }

    static QString omitted(const Findings& findings)
    {
        QStringList lines;
        for (const Omission& omission : findings.omissions)
            lines << say(omission.inFull());
        return lines.join(u'\n');
    }

    static QByteArray workbook(const QByteArray& rows, const QByteArray& padding = {})
    {
        return packed(
            {{"xl/workbook.xml",
                 "<workbook xmlns:r='r'><sheets><sheet name='Old' state='hidden' r:id='a'/><sheet name='Guns' r:id='a'/></sheets></workbook>"},
                {"xl/_rels/workbook.xml.rels",
                    "<Relationships><Relationship Id='a' Target='/xl/worksheets/one.xml'/></Relationships>"},
                {"xl/sharedStrings.xml",
                    "<sst><si><t>Name</t></si><si><r><t>Épée, </t></r><r><t>long</t></r><rPh><t>x</t></rPh></si></sst>"},
                {"xl/styles.xml",
                    "<styleSheet><cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf numFmtId='0'/><xf numFmtId='16'/></cellXfs></styleSheet>"},
                {"xl/worksheets/one.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" + padding}});
    }

    static QByteArray headings()
    {
        QByteArray row = "<row r='2'><c r='B2' t='s'><v>0</v></c>";
        for (const char* heading : {"Max Hits", "Drop Off", "Dual wield", "Cost"})
            row += QByteArray("<c t='inlineStr'><is><t>") + heading + "</t></is></c>";
        return row + "</row>";
    }

private slots:
    void everyWayOfSavingReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = u"name,hits,dropOff,dualWield,cost\n\"Épée, long\",3,2.5,true,1250000\n"_s;
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + clean.toUtf8().replace("\n", "\r\n");
        QTest::newRow("CR") << clean.toUtf8().replace("\n", "\r");
        QTest::newRow("Windows-1252") << clean.toLatin1();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("German") << QByteArray(
            "Name;Max Hits;Drop Off;Dual wield;Cost\nÉpée, long;3;2,5;WAHR;1.250.000 €\n");
        QTest::newRow("sep") << QByteArray(
            "sep=|\ncost|DROP_OFF|max_hits| Dual-Wield |Weapon\n1 250 000|2.50|3.000|yes|Épée, long");
        QTest::newRow("title and gaps") << QByteArray(
            "My guns, 2026\t\t\n\n\tName\thits\tDrop-off (squares)\tdualWield\tPrice\n\t\t\t\n\tÉpée, long\t3\t2.5\tY\t1.25E+06\t\t\n\n");
        QTest::newRow("quoted") << QByteArray(
            "\"name\", \"hits\",\"dropOff\",\"dualWield\",\"cost\"\n\"Épée, long\",\"3\",\"2,5\",\"1\",\"1.250.000\"\n");
        QTest::newRow("chat") << QByteArray(
            "| Name | Max Hits | Drop Off | Dual wield | Cost |\n|---|--:|--:|---|---|\n| Épée, long | 3 | 2.5 | x | 1,250,000 |\n");
        QTest::newRow("bold") << QByteArray(
            "|**Name**|hits|dropOff|dualWield|cost|\n| **Épée, long** | `3` | **2.5** | x | 1,250,000 |\n");
        QTest::newRow("fence") << "```csv\nsep=,\n" + clean.toUtf8() + "```\n";
        QTest::newRow("fence on the same lines") << "```" + clean.toUtf8().trimmed() + "```";
        QTest::newRow("fullwidth") << QByteArray(
            "Ｎａｍｅ;ｈｉｔｓ;dropOff;dualWield;cost\nÉpée, long;３;2.5;1;1250000\n");
        QTest::newRow("web page") << QByteArray(
            "<p>Guns<table><tr><TH>Name<th>Max<br>Hits<th>Drop Off<th>Dual wield<th>Cost<tr><td><a href='x'>&Eacute;p&#233;e,\n long</a><sup>[1]</sup></td><td>3<td>2.5<td>Yes<td>1&nbsp;250&nbsp;000</table>");
        QTest::newRow("workbook") << workbook(headings()
            + "<row r='4'><c r='B4' t='s'><v>1</v></c><c><f>1+2</f><v>2.9999999999999996</v></c><c><v>2.5</v></c><c t='b'><v>1</v></c><c r='F4'><v>1.25E6</v></c></row>");
    }

    void everyWayOfSavingReadsAlike()
    {
        QFETCH(const QByteArray, bytes);
        const Findings findings = read(bytes);
        const QMap<QByteArray, QString> remarks{
            {"Windows-1252", u"t.csv: Line 2 is the first with bytes that are not UTF-8"_s},
            {"UTF-16", u"t.csv: It was read as UTF-16LE"_s},
            {"workbook", u"t.csv (Old): This sheet is hidden, and was left out"_s}};
        QCOMPARE(omitted(findings).section(u". "_s, 0, 0).remove(QRegularExpression(u"[.]$"_s)),
            remarks.value(QTest::currentDataTag()));
        QVERIFY(findings.omissions.size() <= 1);
        const Entry expected{.kind = "weapon",
            .name = "Épée, long",
            .origin = Origin::Imported,
            .fields = fieldsOf({{"hits", 3}, {"dropOff", 2.5}, {"dualWield", true}, {"cost", 1'250'000}})};
        QVERIFY(findings.entries == std::vector{expected});
    }

    void anAmbiguousNumberIsNeverGuessed()
    {
        const QByteArray doubtful = "name;firepower;cost\nGun;1.250;7\n";
        VERIFY_CONTAINS(omitted(read(doubtful)), "Line 2: “Gun”: In “1.250” the mark could");
        QCOMPARE(
            read(doubtful, "combine", {.decimalMark = '.'}).entries.at(0).fields.find("firepower")->number(), 1.25);
        QCOMPARE(read(doubtful + "Pike;0,5;7\n").entries.at(0).fields.find("firepower")->number(), 1250);
        QCOMPARE(read(doubtful + "Pike;1;12,500\n").entries.at(0).fields.find("firepower")->number(), 1.25);
        QCOMPARE(read("name,firepower\nGun,1.250\n").entries.at(0).fields.find("firepower")->number(), 1.25);
    }

    void whatIsPassedOverIsSaid()
    {
        const Findings findings = read(
            "Name,Max Hits,Notes,minDamage,maxDamage\nRifles\nA295,9,fine\nBad,0\nSplit,1,5,1,2,3\nOdd,1,,9,2\nTotal,10\n");
        QCOMPARE(findings.entries.size(), 1U);
        for (const char* part : {"passed over: “Notes”", "Line 2: “Rifles” was taken for a caption",
                 "Line 4: “Bad”: Max hits cannot be “0”", "Line 5: “Split”: It has 6 cells",
                 "Line 6: “Odd”: The minimum damage", "Line 7: “Total”"})
            VERIFY_CONTAINS(omitted(findings), part);
        const Entry& rifle = findings.entries[0];
        QCOMPARE(rifle.fields.find("hits")->number(), 9);
        QCOMPARE(rifle.fields.find("optimumRange")->number(), 7);
        QVERIFY(!rifle.isEstimated("hits") && rifle.isEstimated("cost"));
        VERIFY_CONTAINS(omitted(read("name,hits\n\"Gun,1\n")), "Line 2 opens a quotation");
        VERIFY_CONTAINS(omitted(read("name,dodge\nRookie,1\n")), "fit several kinds");
        VERIFY_CONTAINS(omitted(read(workbook(
                            headings() + "<row r='3'><c r='B3' t='s'><v>1</v></c><c s='1'><v>46067</v></c></row>"))),
            "cannot be “2026-02-14”");
    }

    void columnsCanBeRemapped()
    {
        const QByteArray foreign = "Waffe;Schuss\nFlinte;4\n";
        VERIFY_CONTAINS(omitted(read(foreign)), "No header was found");
        const Findings findings = read(foreign, "combine", {.columns = {{"Waffe", "name"}, {"Schuss", "hits"}}});
        QCOMPARE(findings.entries.at(0).kind, "weapon");
        QCOMPARE(findings.entries.at(0).fields.find("hits")->number(), 4);
    }

    void rostersAreToldFromCatalogues()
    {
        const Group squad = read("Name,Type,Qty,Weapon,Armour,Dodge\nAce,sniper,2,2 × DL-44,Flak Jacket,4\n")
                                .reports.at(0)
                                .plan.groups.at(0);
        QCOMPARE(squad.units.at(0).count, 2);
        QCOMPARE(squad.units[0].name, "Ace");
        QVERIFY((squad.units[0].equipment == Equipment{{"primary", {"DL-44", "DL-44"}}, {"chest", {"Flak Jacket"}}}));
        QCOMPARE(squad.units[0].fields.find("dodge")->number(), 4);

        Plan plan = planFrom(
            "{'game': 'ogame', 'groups': [{'name': 'Mine', 'side': 'attacker', 'research': {'armour': 9}, 'units': [{'type': 'Bomber'}]}]}");
        const Findings fleet
            = read("Ship\tAmount\tWeapons\nLight Fighter\t12.500\t11\nCruiser\t\nTotal\t12.500", "ogame", {}, "pasted");
        mergeImports(plan, gameOf(plan), std::array{fleet.reports.at(0)});
        QCOMPARE(plan.groups[0].name, "Mine");
        QCOMPARE(plan.groups[0].units.size(), 1U);
        QCOMPARE(plan.groups[0].units[0].count, 12'500);
        QVERIFY((plan.groups[0].fields == fieldsOf({{"research", fieldsOf({{"armour", 9}, {"weapons", 11}})}})));
        QCOMPARE(
            read("Ship,Attack,Metal\nCruiser,450,21000\n", "ogame").entries.at(0).fields.find("cost.metal")->number(),
            21'000);
        VERIFY_CONTAINS(omitted(read("type,count\nBandit,n/a\n")), "The count cannot be “n/a”");
        VERIFY_CONTAINS(omitted(read("type,count\nCruser,3\n", "ogame")), "Did you mean “Cruiser”");
    }

    void aWorkbookSaysWhereItsPartsAre()
    {
        const Findings findings
            = read(packed({{R"(_rels\.rels)", "<r><R Id='a' Type='x/officeDocument' Target='in/book.xml'/></r>"},
                {R"(in\_rels\book.xml.rels)",
                    "<r><R Id='a' Target='../one.xml'/><R Id='b' Type='x/sharedStrings' Target='words.xml'/></r>"},
                {R"(in\book.xml)", "<w><sheet name='Guns' id='a'/></w>"},
                {R"(in\words.xml)", "<s><si><t>Name</t></si><si><t>Pike</t></si></s>"},
                {"one.xml", "<w>" + headings() + "<row><c r='B3' t='s'><v>1</v></c><c><v>4</v></c></row></w>"}}));
        QCOMPARE(omitted(findings), QString());
        QCOMPARE(findings.entries.at(0).name, "Pike");
        QCOMPARE(findings.entries[0].fields.find("hits")->number(), 4);
    }

    void aRosterMayNameWhatALaterTableBrings()
    {
        const Game& game = gameNamed("combine");
        const Findings findings = importFiles({game, builtInCatalogue(game)},
            std::array{ImportFile{"squad.csv", "Name,Type,Dodge\nAce,Rookie,3\n"},
                ImportFile{"types.csv", "Kind,Name,Dodge\nnpc,Rookie,1\n"}});
        QCOMPARE(omitted(findings), QString());
        QCOMPARE(findings.entries.size(), 1U);
        QCOMPARE(findings.reports.at(0).plan.groups.at(0).units.at(0).type, "Rookie");
    }

    void aNameThatWillNotDoIsExplained()
    {
        VERIFY_CONTAINS(omitted(read("type,count\nA295,1\n")), "“A295” is of the kind “weapon”, which cannot go here.");
        VERIFY_CONTAINS(
            omitted(read("type,count\nBanana,1\n", "ogame")), "has no “Banana”. Add it, or choose another.");
        VERIFY_CONTAINS(omitted(read("type,count\nold Bandit,1\n")), "Did you mean “Bandit”?");
    }

    void aTableReadsAlikeInEveryLanguage()
    {
        const QScopeGuard restore([] { useLanguage(QLocale::English); });
        const KindSpec& weapon = *gameNamed("combine").schema().findKind("weapon");
        const Text catalogue = Text::join(
            {Text::join({TR("import", "Kind"), TR("import", "Name"), findField(weapon.fields, "hits")->label}, ";"),
                Text::join({weapon.label, std::string("Pike;4")}, ";")},
            "\n");
        const Text roster
            = Text::join({Text::join({TR("import", "Side"), TR("import", "Type"), TR("import", "Count")}, ";"),
                             Text::join({sideName(Side::Defender), std::string("Bandit;2")}, ";")},
                "\n");
        const std::array languages{QLocale::English, QLocale::German, QLocale::French};
        for (const QLocale::Language typed : languages) {
            for (const QLocale::Language running : languages) {
                useLanguage(typed);
                const std::array tables{say(catalogue).toUtf8(), say(roster).toUtf8()};
                useLanguage(running);
                const Entry pike{
                    .kind = "weapon", .name = "Pike", .origin = Origin::Imported, .fields = fieldsOf({{"hits", 4}})};
                QVERIFY2(read(tables[0]).entries == std::vector{pike}, tables[0].constData());
                const Findings forces = read(tables[1]);
                QCOMPARE(omitted(forces), QString());
                QCOMPARE(forces.reports.at(0).plan.groups.at(0).side, Side::Defender);
                QCOMPARE(forces.reports[0].plan.groups[0].units.at(0).count, 2);
            }
        }
    }

    void aRosterMayUseTheGamesLocalNames()
    {
        const Findings forces = read("Typ;Anzahl\nLeichter Jäger;5\netoile de la mort;1\n", "ogame");
        QCOMPARE(omitted(forces), QString());
        const std::vector<Row>& rows = forces.reports.at(0).plan.groups.at(0).units;
        QCOMPARE(rows.at(0).type, "Light Fighter");
        QCOMPARE(rows.at(1).type, "Deathstar");
    }

    void aTranslatedLabelHeadsTheSameField()
    {
        QStringList strays;
        for (const Game* game : allGames()) {
            const Headings& headings = Headings::of(game->schema());
            std::vector sorts{&headings.ofRoster(), &headings.ofCatalogue()};
            for (const KindSpec& kind : game->schema().kinds)
                sorts.push_back(&headings.ofCatalogue(&kind));
            for (const Targets* targets : sorts) {
                const auto keyHeaded = [&](const QString& heading) {
                    return targets->find(heading.toStdString()).value_or(Target()).key;
                };
                for (const Target& target : targets->all()) {
                    // Where two fields share a label in English, they may in any language.
                    for (const QString& heading : keysOf(target.label)) {
                        if (const std::string key = keyHeaded(heading);
                            key != target.key && key != keyHeaded(say(target.label)))
                            strays << toQt(game->schema().id + ": " + target.key + " is taken for " + key + " as ")
                                    + heading;
                    }
                }
            }
        }
        QCOMPARE(strays.join(u'\n'), QString());
    }

    void everyExportImportsAgain()
    {
        for (const Game* game : allGames()) {
            const Schema& schema = game->schema();
            std::vector<Entry> entries = builtInCatalogue(*game).entries();
            QVERIFY(!anyOf(conformEntries(entries, *game, {}), Severity::Error));
            std::vector<const Entry*> listed;
            for (Entry& entry : entries) {
                entry.origin = Origin::Imported;
                listed.push_back(&entry);
            }
            const Catalogue nothing;
            const Findings findings
                = importFiles({*game, nothing}, std::array{ImportFile{"all.csv", catalogueCsv(listed, schema)}});
            QCOMPARE(omitted(findings), QString());
            QCOMPARE(findings.entries.size(), entries.size());
            for (std::size_t index = 0; index < entries.size(); ++index)
                QVERIFY2(findings.entries[index] == entries[index], entries[index].name.c_str());

            for (const Example& example : examplesOf(*game)) {
                const Plan plan = openExample(example.name).plan;
                Catalogue known = builtInCatalogue(*game);
                known.putAll(plan.catalogue);
                const Findings roster = importFiles({*game, known, {}, {}, plan.settings},
                    std::array{ImportFile{"roster.csv", rosterCsv(plan, *game)}});
                QCOMPARE(omitted(roster), QString());
                Plan again = emptyPlan(*game, "A", "D");
                again.settings = plan.settings;
                mergeImports(again, *game, std::array{roster.reports.at(0)});
                complete(again, *game, known);
                const std::vector<std::int64_t> runs{oddsOf(plan, 3).tally.work(), oddsOf(again, 3).tally.work()};
                QVERIFY2(runs[0] == runs[1], example.name.c_str());
                QCOMPARE(again.rows().size(), plan.rows().size());
                for (const RowRef ref : plan.rows())
                    QVERIFY2(again.row(ref).fields == plan.row(ref).fields
                            && again.row(ref).equipment == plan.row(ref).equipment,
                        example.name.c_str());
            }
        }
    }

    void namesNeverBecomeFormulas()
    {
        for (const char* name : {"=1+1", "'=kept", "-5", "@all", "a \"b\"; c"}) {
            const Entry entry{.kind = "race",
                .name = name,
                .origin = Origin::Imported,
                .fields = fieldsOf({{"hpMultiplier", 1.125}})};
            const QByteArray csv = catalogueCsv({&entry}, gameNamed("combine").schema());
            QVERIFY(!csv.contains(",=") && !csv.contains(",-") && !csv.contains(",@"));
            QVERIFY(read(csv).entries == std::vector{entry});
        }
    }

    void limitsAreNamed()
    {
        VERIFY_CONTAINS(omitted(read("name,hits\n" + QByteArray("a,1\n").repeated(100'200))), "limit of 100,000 rows");
        VERIFY_CONTAINS(omitted(read("name,hits\n" + QByteArray(40'000, '\n') + QByteArray("1,").repeated(501))),
            "limit of 500 columns");
        VERIFY_CONTAINS(omitted(read(workbook(headings(), QByteArray(129 << 20, ' ')))), "limit of 128 MB");
        VERIFY_CONTAINS(omitted(read(workbook(headings()).left(300))), "damaged");
        // A part of it is shorter than the archive declares.
        VERIFY_CONTAINS(omitted(read(readFile(QStringLiteral(MUSTER_TEST_DATA "/damaged.xlsx")))), "damaged");
        VERIFY_CONTAINS(
            refusalOf([] { read("type,count\n" + QByteArray("Bandit,1\n").repeated(2001)); }), "2,000 rows");
    }
};

MUSTER_SUITE(TableImportTest)

} // namespace muster::testing

#include "table_import_test.moc"
