// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/formats/import/merging.h"
#include "models/formats/import/preview.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/games/list.h"
#include "models/plan/conform.h"
#include "models/presentation/table.h"
#include "tests/models/games/empire/support/encounter.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace Qt::StringLiterals;

namespace muster::testing {

using namespace empire;

/// A board's files, written here from the shipped tables in the way that boards have them.
class EmpireImportTest : public QObject
{
    Q_OBJECT

    static QByteArray option(const QByteArray& name, const QByteArray& value, const char* type = "N 0 32767")
    {
        return "Some commentary, of no account.\r\n\r\n" + name + " {  What to enter here: " + value + " } " + type
            + "\r\n\r\n";
    }

    static QByteArray slot(const QByteArray& edition, const QByteArray& prefix, const CsvRow& row)
    {
        const auto flag = [&](const char* suffix, const char* column) {
            return option(prefix + suffix, row[column] == "1" ? "YES" : "NO", "B");
        };
        QByteArray text = prefix + "TYPE {Which sort? " + row["type"] + "} E USER CYBORG DROID <NONE>\r\n" + prefix
            + "NAME {" + row["name"] + "} (X#Y) S 29\r\n";
        const QList<QByteArray> pairs = QByteArray(
            "SHLD max_shield PHSR max_phaser ACCL accel WARP warp TONS tons PRIC price PNTS points SRNG scan_range "
            "NATK cyb_pursuers LATK lowest_class_pursued MAKE npc_count TOUGH toughness DAMF damf FCTN faction LOUT loadout SPHS start_phaser "
            "SSHD start_shield STOR torpedoes SMIS missiles SMIN mines SFLX flux_pods SZIP zippers SJAM jammers SDEC decoys SGOL gold")
                                            .split(' ');
        for (qsizetype at = 0; at < pairs.size(); at += 2)
            text += row.contains(pairs[at + 1]) ? option(prefix + pairs[at], row[pairs[at + 1]]) : QByteArray();
        text += edition == "classic"
            ? flag("TORP", "torpedo") + flag("MISL", "missile")
            : option(prefix + "TORP", row["torpedo"]) + option(prefix + "MISL", row["missile"]);
        text += flag("DECY", "decoy") + flag("JAMMR", "jammer") + flag("ZIPPR", "zipper") + flag("MINE", "mine")
            + flag("CATK", "cyb_fires_first");
        const QList<QByteArray> modes{"Battle", "Hoard", "King", "Base", "Scored"};
        text += edition == "arena" ? option(prefix + "MODE", QByteArray::number(modes.indexOf(row["mode"]) + 1))
                                   : flag("ATTK", "planet_attack") + flag("CLOK", "cloak");
        return text + prefix + "HELP {\x1b[1;36mA text in colour,\r\nover two lines ~} \xdb\xb0\r\n} T Help\r\n";
    }

    static QByteArray shipFile(const QByteArray& edition)
    {
        QByteArray text = "A ship table\r\n\r\nLEVEL4 {}\r\n\r\n";
        int position = 0;
        for (const CsvRow& row : empireTable(("ships_" + edition).constData())) {
            const auto prefix
                = [&] { return "S" + QByteArray::number(position == 34 ? 41 : position).rightJustified(2, '0'); };
            while (++position < row["class"].toInt())
                text += prefix() + "TYPE {Which sort? <NONE>} E\r\n" + prefix() + "NAME {} S 29\r\n";
            text += slot(edition, prefix(), row);
        }
        return text + "\x1a";
    }

    static QByteArray settingsFile(const char* edition)
    {
        QByteArray text;
        for (const CsvRow& row : empireTable("settings")) {
            if (!row[edition].isEmpty())
                text += option(row["key"], row["key"] == "UNIVWRAP" ? "YES" : row[edition]);
        }
        for (int item = 1; item <= 14; ++item)
            text += option("ITMWT" + QByteArray::number(item).rightJustified(2, '0'), QByteArray::number(item * 10));
        return text;
    }

    static Findings found(const std::vector<ImportFile>& files)
    {
        return importFiles({empireGame(), builtInCatalogue(empireGame())}, files);
    }

private slots:
    void eachEditionsShipFileGivesItsTable()
    {
        for (const QByteArray edition : {"classic", "next", "arena"}) {
            const Findings findings = found({{"SHIPS.MSG", shipFile(edition)}});
            const std::vector<CsvRow> rows = empireTable(("ships_" + edition).constData());
            QVERIFY(findings.omissions.empty());
            QCOMPARE(findings.entries.size(), rows.size());
            QCOMPARE(findings.reports.at(0).plan.settings.find("edition")->word(), edition.toStdString());
            for (std::size_t index = 0; index < rows.size(); ++index) {
                const Entry& entry = findings.entries[index];
                QCOMPARE(differences(entry, rows[index]), QStringList());
                QVERIFY(entry.fields == builtInCatalogue(empireGame()).find(entry.name, {entry.scope})->fields);
            }
        }
    }

    void settingsGoIntoThePlan()
    {
        for (const char* edition : {classic, geNext, geArena}) {
            const Findings findings = found({{"BOARD.MSG", settingsFile(edition).replace("here: 75 ", "here: 80 ")}});
            QVERIFY(findings.omissions.empty() && findings.reports.at(0).notes.empty());
            Plan plan = spacePlan(geNext, {idle()}, {idle()});
            mergeImports(plan, empireGame(), std::array{findings.reports[0]});
            const Rules rules = readSetup(plan).rules;
            QCOMPARE(plan.settings.find("edition")->word(), edition);
            QCOMPARE(QList<qint64>({rules.bbs.mineDamage, rules.bbs.galaxyWraps, rules.bbs.itemWeights[Gold]}),
                QList<qint64>({80, 1, 130}));
            QCOMPARE(plan.groups[0].units.size(), 1U);
        }
    }

    void thePreviewTellsABoardsOwnSettingsFromTheShippedOnes()
    {
        const Table table = previewOf({empireGame(), builtInCatalogue(empireGame())},
            found({{"BOARD.MSG", settingsFile(geNext).replace("here: 75 ", "here: 80 ")}}))
                                .changed;
        QMap<QString, QString> changes;
        for (const TableRow& row : table.rows)
            changes.insert(say(row.cells[1]), say(row.cells[2]));
        QCOMPARE(changes[u"MNDAMMAX"_s], u"Set to 80"_s);
        QCOMPARE(changes.keys().join(u' '), u"Edition MNDAMMAX Tons per 100 UNIVWRAP");
    }

    void namesAreReadInTheBoardsCodePageOrAsResaved()
    {
        const QByteArray original = shipFile("classic").replace("{Frigate}", "{\x1b[31mFr\x82gate}");
        const QString text = QString::fromLatin1(original).replace(QChar(0x82), u'é');
        for (const QByteArray& bytes : {original, text.toUtf8(),
                 QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text))})
            QCOMPARE(found({{"SHIPS.MSG", bytes}}).entries.at(6).name, "Frégate");
    }

    void aDamagedFileNamesTheLineAndChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("sound");
        QTest::addColumn<QByteArray>("damaged");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* name, const char* sound, const char* damaged, const char* place,
                             const char* message) {
            QTest::newRow(name) << QByteArray(sound) << QByteArray(damaged) << QByteArray(place) << QByteArray(message);
        };
        row("not a number", "S04TONS {  What to enter here: 5000", "S04TONS {  What to enter here: 5OOO", "S04TONS",
            "whole number");
        row("out of range", "S02SHLD {  What to enter here: 15", "S02SHLD {  What to enter here: 25", "S02SHLD",
            "from 0 to 19");
        row("not a flag", "S01CLOK {  What to enter here: NO", "S01CLOK {  What to enter here: MAYBE", "S01CLOK",
            "YES or NO");
        row("unclosed", "S03WARP {  What to enter here: 8 }", "S03WARP {  What to enter here: 8", "S03WARP",
            "no closing brace");
        row("unopened", "S03WARP {", "S03WARP ", "S03WARP", "no opening brace");
        row("unknown type", "S21TYPE {Which sort? CYBORG", "S21TYPE {Which sort? BORG", "S21TYPE",
            "USER, CYBORG, DROID");
        row("missing option", "S05DAMF", "S05DAM", "S05TYPE", "no option S05DAMF");
    }

    void aDamagedFileNamesTheLineAndChangesNothing()
    {
        QFETCH(QByteArray, sound);
        QFETCH(QByteArray, damaged);
        QFETCH(QByteArray, place);
        QFETCH(QByteArray, message);
        const QByteArray bytes = shipFile("classic").replace(sound, damaged);
        const Findings findings = found({{"BOARD.MSG", settingsFile(classic)}, {"SHIPS.MSG", bytes}});
        QVERIFY(findings.empty());
        const QString said = say(findings.omissions.at(0).inFull());
        VERIFY_CONTAINS(
            said, "SHIPS.MSG: line " + QByteArray::number(bytes.left(bytes.indexOf(place)).count('\n') + 1) + ":");
        VERIFY_CONTAINS(said, message);
    }

    void filesThatDoNotBelongAreToldApart()
    {
        VERIFY_CONTAINS(
            say(found({{"A.MSG", shipFile("next")}, {"B.MSG", settingsFile(classic)}}).omissions.at(0).reason),
            "one edition at a time");
        QCOMPARE(found({{"MAIL.MSG", "HELLO {Welcome} T"}}).omissions.at(0).kind, Omission::Kind::Foreign);
        VERIFY_CONTAINS(say(found({{"CUT.MSG", option("PDAMMAX", "60")}}).reports.at(0).notes.at(0)), "PFIRDST");
    }

    void theCommandLineGivesAPlanThatOpens()
    {
        for (const QByteArray edition : {"classic", "arena"}) {
            const Run run
                = runMuster(u"import - --game empire"_s, shipFile(edition).replace("here: 750 ", "here: 751 "));
            QCOMPARE(run.code, 0);
            const Plan plan = readPlan(run.out, "imported").plan;
            QCOMPARE(plan.entry("Interceptor").fields.find("points")->number(), 751);
        }
        const Run cut = runMuster(u"import - --game empire"_s, shipFile("classic").left(5000));
        QVERIFY(cut.code == 2 && cut.out.isEmpty() && cut.errors.contains(u"line "));
    }
};

MUSTER_SUITE(EmpireImportTest)

} // namespace muster::testing

#include "empire_import_test.moc"
