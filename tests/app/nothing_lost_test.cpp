// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/game/games.h"
#include "tests/support/archives.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Files as players have them, through the command line.
class NothingLostTest : public QObject
{
    Q_OBJECT

    static QString given(const char* name)
    {
        return QStringLiteral(MUSTER_TEST_DATA "/cases/") + QString::fromUtf8(name);
    }
    static Run imported(const QString& file, const char* game = "combine", const QByteArray& input = {})
    {
        return runMuster(u"import %1 --game %2"_s.arg(file, QString::fromUtf8(game)), input);
    }
    static Plan planOf(const Run& run) { return run.code == 0 ? readPlan(run.out, {}).plan : Plan(); }
    static QString forcesOf(const Plan& plan)
    {
        QStringList groups;
        for (const Group& group : plan.groups) {
            groups << toQt(group.name) + (group.side == Side::Attacker ? u" attacks:"_s : u" defends:"_s);
            for (const Row& row : group.units)
                groups.back() += u" %1 %2"_s.arg(row.count).arg(toQt(row.label()));
        }
        return groups.join(u"; ");
    }

    QString saved(const char* name, const QByteArray& content) const
    {
        writeFile(m_folder.filePath(QString::fromUtf8(name)), content);
        return m_folder.filePath(QString::fromUtf8(name));
    }

    /// Cells are inline texts, or numbers in the format given.
    QString workbook(const QByteArrayList& rows, const QByteArray& merges, const QByteArray& format = "0") const
    {
        QByteArray sheet = "<worksheet><sheetData>";
        for (const QByteArray& row : rows) {
            sheet += row.startsWith('~') ? "<row hidden='true'>" : "<row>";
            for (const QByteArray& cell : row.mid(row.startsWith('~') ? 1 : 0).split(','))
                sheet += cell.toInt() > 0 ? "<c s='1'><v>" + cell + "</v></c>"
                                          : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
            sheet += "</row>";
        }
        sheet += "</sheetData><mergeCells>";
        for (const QByteArray& range : merges.split(' '))
            sheet += "<mergeCell ref='" + range + "'/>";
        return saved("book.xlsx",
            packed({{"xl/workbook.xml", "<workbook xmlns:r='r'><sheet name='A' r:id='a'/></workbook>"},
                {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Target='a.xml'/></Relationships>"},
                {"xl/styles.xml",
                    "<s><numFmt numFmtId='164' formatCode='" + format
                        + "'/><cellXfs><xf/><xf numFmtId='164'/></cellXfs></s>"},
                {"xl/a.xml", sheet + "</mergeCells></worksheet>"}}));
    }

    QTemporaryDir m_folder;

private slots:
    void aMergedCellHoldsForAllThatItCovers()
    {
        const Plan plan = planOf(imported(given("files/merged.xlsx")));
        QCOMPARE(plan.rows().size(), 3U);
        for (const RowRef ref : plan.rows()) {
            QVERIFY(plan.row(ref).equipment.at("primary").at(0).starts_with("A295"));
            QCOMPARE(plan.row(ref).fields.at("dodge").number(), 5);
        }
        const Run run
            = imported(workbook({"Our guns", "Name,Min damage,Max damage,Firepower", "~Old,1,2,9", "Pike,7", "Axe,3,4"},
                "A1:D1 D3:D5 B4:C4"));
        QCOMPARE(planOf(run).catalogue.size(), 2U);
        QVERIFY(planOf(run).entry("Pike").fields == fieldsOf({{"minDamage", 7}, {"maxDamage", 7}, {"firepower", 9}}));
        QCOMPARE(planOf(run).entry("Axe").fields.at("firepower").number(), 9);
        // Cells that are merged only to be wide do not double what they hold.
        QCOMPARE(planOf(imported(workbook({"Type,Count,Primary,", "Bandit,1,DL-44,"}, "C1:D1 C2:D2")))
                     .row({0, 0})
                     .equipment.at("primary")
                     .size(),
            1U);
    }

    void aHiddenRowIsLeftOutAndNamed()
    {
        const Run run = imported(given("files/hidden.xlsx"));
        QCOMPARE(planOf(run).fielded(Side::Attacker), 2);
        VERIFY_CONTAINS(run.errors, "1 hidden or filtered row left out: line 3 (");
    }

    void aDateIsNoFigure()
    {
        const Run refused = imported(given("files/date-cell.xlsx"));
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.errors, "Line 3: “DateGun”: Max damage cannot be “2024-06-19”"); // day 44,000 from 1904
        QVERIFY(planOf(imported(given("files/date-cell.xlsx") + u" --skip-bad"_s)).findEntry("a_x0041_b"));
        for (const char* date : {"d.m", "M/D", "mm", "[$-409]mmm\\-yy;@", "h:mm", "[s]"})
            QVERIFY2(imported(workbook({"Name,Firepower", "Pike,40"}, {}, date)).code == 2, date);
        for (const char* number :
            {"General", "0 \"days\"", "[Red]#,##0", "0\\m", "0.00E+00", "_-* #,##0\\ [$SEK-41D]_-"})
            QVERIFY2(imported(workbook({"Name,Firepower", "Pike,40"}, {}, number)).code == 0, number);
    }

    void oneBadByteSpoilsNoOtherLetter()
    {
        const Run run = imported(given("files/one-bad-byte.csv"));
        QCOMPARE(forcesOf(planOf(run)), u"Späher attacks: 1 Zoë; Räuber defends: 2 José’s"_s);
        VERIFY_CONTAINS(run.errors, "Line 3 is the first with bytes that are not UTF-8");
    }

    void aCodeInANoteIsNotThePlan()
    {
        QCOMPARE(openPlan(given("files/code-in-note.muster")).plan.name, "Équipe Müller");
    }

    void anAccentedNameIsFoundInAnyCase()
    {
        QCOMPARE(openPlan(given("files/letter-case.muster")).plan.row({0, 0}).equipment.at("primary").at(0), "Épée");
    }

    void entriesThatDifferOnlyInTheCaseOfAnAccentBothStay()
    {
        const OpenedPlan opened = readPlan(
            jsonFrom(
                "{'game': 'combine', 'catalogue': [{'kind': 'npc', 'name': 'Élite', 'hp': 50}, "
                "{'kind': 'npc', 'name': 'élite', 'hp': 60}], 'groups': [{'side': 'attacker', 'units': [{'type': 'Élite'}, {'type': 'élite'}]}]}"),
            {});
        QCOMPARE(opened.plan.entry(opened.plan.row({0, 0}).type).fields.at("hp").number(), 50);
        QCOMPARE(opened.plan.entry(opened.plan.row({0, 1}).type).fields.at("hp").number(), 60);
        VERIFY_CONTAINS(say(opened.warnings.at(0).text), "élite (2)");
    }

    void aHeaderPastTheLimitIsNamed()
    {
        VERIFY_CONTAINS(imported(given("files/too-wide.csv")).errors, "limit of 500 columns");
    }

    void theGamesOwnHeadingsAreTaken()
    {
        const QByteArray german
            = "Name;Strukturpunkte;Schildstärke;Angriffswert;Geschwindigkeit;Ladekapazität;Treibstoffverbrauch (Deuterium)\n"
              "Cruiser;30.000;60;450;16.000;900;250\n";
        for (const QString& file : {given("ogame/game-headings.csv"), saved("de.csv", german)}) {
            const Run run = imported(file, "ogame");
            QCOMPARE(run.errors, QString());
            const Fields cruiser = planOf(run).entry("Cruiser").fields;
            for (const auto& [key, value] : {std::pair("hull", 3000), {"shield", 60}, {"attack", 450},
                     {"speed", 16'000}, {"cargo", 900}, {"fuel", 250}})
                QCOMPARE(cruiser.at(key).number(), value);
        }
    }

    void aRosterOfUnknownTypesIsNoCatalogue()
    {
        VERIFY_CONTAINS(
            imported(u"-"_s, "combine", "Name,Type,Count,Dodge\nAce,Snyper,1,5\n").errors, "Did you mean “Sniper”?");
    }

    void aFleetMayBeTypedAcross()
    {
        for (const char* text : {"Light Fighter,Cruiser,Bomber\n1200,30,\n", "Leichter Jäger\tKreuzer\n1.200\t30",
                 "Light Fighter   Cruiser\n1200            30\n",
                 "Light Fighter,Remarks,\x1b[32mCruiser\x1b[0m\n1200,soon,30\n",
                 "My fleet\nType;Light Fighter;Cruiser;Total\nCount;1200;30;1230\n"})
            QCOMPARE(forcesOf(planOf(imported(u"-"_s, "ogame", text))),
                u"attacker attacks: 1200 Light Fighter 30 Cruiser"_s);
        const Plan two = planOf(imported(u"-"_s, "ogame", "Name,Cruiser,Bomber,Weapons\nAnn,5,0,12\nBo,,7,9\n"));
        QCOMPARE(forcesOf(two), u"Ann attacks: 5 Cruiser; Bo attacks: 7 Bomber"_s);
        QCOMPARE(two.groups[1].fields.at("research.weapons").number(), 9);
        VERIFY_CONTAINS(imported(u"-"_s, "ogame", "Cruiser,Bombre\n5,7\n").errors, "Did you mean “Bomber”?");
    }

    void eachNewEntryMayBeGivenItsKind()
    {
        const Plan plan
            = planOf(imported(u"- --kind Bunker=defence"_s, "ogame", "Name,Attack,Hull\nWasp,5,10\nBunker,9,90\n"));
        QCOMPARE(plan.entry("Wasp").kind, "ship");
        QCOMPARE(plan.entry("Bunker").kind, "defence");
    }

    void everyFilesGroupsGetAPlace()
    {
        const QString second = saved("second.csv", "side,group,type,count\ndefender,D3,Bandit,9\n");
        QCOMPARE(forcesOf(planOf(imported(given("files/alternating-sides.csv") + u' ' + second))),
            u"A1 attacks: 1 Sniper; A2 attacks: 3 Rifleman; D1 defends: 2 Bandit; D2 defends: 4 Sergeant; D3 defends: 9 Bandit"_s);
    }

    void anOutputNeverOverwritesAnInput()
    {
        const QByteArray duel = readFile(given("files/duel.muster"));
        const QString plan = saved("duel.txt", duel);
        QVERIFY(QFile::link(plan, plan + u".link"_s));
        for (const QString& words :
            {u"export %1 -o %1"_s, u"report %1.link -o %1"_s, u"import %1 --game combine -o %1.link"_s}) {
            const Run run = runMuster(words.arg(plan));
            QCOMPARE(run.code, 2);
            VERIFY_CONTAINS(run.errors, "-o would overwrite");
        }
        QCOMPARE(runMuster(u"import %1 --game ogame -o %2"_s.arg(m_folder.path(), plan)).code, 2);
        QCOMPARE(readFile(plan), duel);
    }

    void aDashIsStandardOutput()
    {
        VERIFY_CONTAINS(
            QString::fromUtf8(runMuster(u"export %1 -o -"_s.arg(given("files/duel.muster"))).out), "Späher");
        VERIFY_CONTAINS(
            QString::fromUtf8(runMuster(u"report %1 --brief -o -"_s.arg(given("files/duel.muster"))).out), "Späher");
        QVERIFY(!QFile::exists(u"-"_s));
    }

    void everyExportMakesAPlanThatOpens()
    {
        for (const Game* game : allGames()) {
            const char* id = game->schema().id.c_str();
            const Run all = imported(saved("all.csv", runMuster(u"export --game "_s + toQt(id)).out), id);
            QVERIFY2(!planOf(all).catalogue.empty(), qUtf8Printable(all.errors));
            for (const Example& example : examplesOf(*game)) {
                const Run again
                    = imported(saved("roster.csv", runMuster(u"export example:"_s + toQt(example.name)).out), id);
                QVERIFY2(again.code == 0, qUtf8Printable(again.errors));
                QCOMPARE(forcesOf(planOf(again)), forcesOf(openExample(example.name).plan));
            }
        }
    }

    void anExportCarriesItsOwnEntriesOddNamesAndEmptyGroups()
    {
        const Plan plan = planFrom(
            "{'game': 'combine', 'catalogue': [{'kind': 'npc', 'name': 'Total', 'hp': 50}, "
            "{'kind': 'weapon', 'name': 'Bolt; old', 'maxDamage': 9}, {'kind': 'weapon', 'name': 'None', 'maxDamage': 3}, {'kind': 'armour', 'name': '2 x hide'}], "
            "'groups': [{'name': 'Reserve', 'side': 'attacker', 'tactic': 'spread'}, {'name': 'Them', 'side': 'defender', 'units': "
            "[{'type': 'Total', 'equipment': {'primary': ['Bolt; old'], 'secondary': ['None'], 'chest': ['2 x hide']}}]}]}");
        const Run run = imported(saved("odd.csv", runMuster(u"export -"_s, writePlan(plan)).out));
        QVERIFY2(run.code == 0, qUtf8Printable(run.errors));
        QVERIFY(planOf(run).groups == plan.groups);
        for (const char* name : {"Total", "Bolt; old", "None"})
            QVERIFY(planOf(run).entry(name).fields == plan.entry(name).fields);
        VERIFY_CONTAINS(runMuster(u"export -"_s, "{\"game\": \"ogame\"}").errors, "nothing to export");
    }

    void lookingIntoALibraryMakesNone()
    {
        const QString path = m_folder.filePath(u"none/library.sqlite"_s);
        const Run listed = runMuster(u"library list --json --library "_s + path);
        QVERIFY(listed.json().at("plans") == Value(Value::List()));
        VERIFY_CONTAINS(listed.errors, "There is no library");
        QCOMPARE(runMuster(u"library export x --library "_s + path).code, 2);
        QVERIFY(!QFile::exists(m_folder.filePath(u"none"_s)));
    }
};

MUSTER_SUITE(NothingLostTest)

} // namespace muster::testing

#include "nothing_lost_test.moc"
