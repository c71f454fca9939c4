// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/document/commands.h"
#include "models/document/recovery.h"
#include "models/formats/files.h"
#include "models/formats/json.h"
#include "models/formats/share_code.h"
#include "models/game/games.h"
#include "tests/gui/support/player.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QtWidgets>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace muster::testing {

/// Real processes, really stopped, on files that really cannot be written.
class SafekeepingTest : public QObject
{
    Q_OBJECT

    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// The exit code, or -1 if it was killed, and what it said.
    static std::pair<int, QString> runAfter(const std::function<void()>& prepare, const QStringList& words,
        const QString& file = QStringLiteral(MUSTER_PROGRAM))
    {
        QProcess program;
#ifdef Q_OS_UNIX
        program.setChildProcessModifier(prepare);
#endif
        program.start(file, words);
        program.waitForFinished(-1);
        return {program.exitStatus() == QProcess::CrashExit ? -1 : program.exitCode(),
            QString::fromUtf8(program.readAllStandardError())};
    }

    /// Whether everything that the older says is said by the newer too.
    static bool isWithin(const Value& older, const Value& newer)
    {
        if (older.isList())
            return std::ranges::equal(older.list(), newer.list(), isWithin);
        if (!older.isFields())
            return older == newer;
        return std::ranges::all_of(older.fields(), [&](const Field& field) {
            const auto found = std::ranges::find(newer.fields(), field.key, &Field::key);
            return field.key == "format" || (found != newer.fields().end() && isWithin(field.value, found->value));
        });
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void aSaveThatFailsOrIsKilledLeavesTheEarlierFile()
    {
#ifdef Q_OS_UNIX
        const QStringList saving{u"export"_s, u"example:combine-ambush"_s, u"-o"_s, path(u"plan.muster"_s)};
        const QStringList keeping{u"library"_s, u"add"_s, u"example:ogame-allies"_s, u"example:combine-droids"_s,
            u"--library"_s, path(u"l.sqlite"_s)};
        writeFile(path(u"plan.muster"_s), "earlier");
        Library(path(u"l.sqlite"_s)).add(Shelf::Plans, u"Mine"_s, fullSquads());
        // Past this size, a write fails as on a full disk, or the kernel kills the writer in the middle of it.
        const auto limited = [](rlim_t bytes, bool kills) {
            return [=] {
                const rlimit size{bytes, bytes};
                const rlimit noDump{};
                setrlimit(RLIMIT_FSIZE, &size);
                setrlimit(RLIMIT_CORE, &noDump);
                static_cast<void>(std::signal(SIGXFSZ, kills ? SIG_DFL : SIG_IGN));
            };
        };
        const auto librarySize = static_cast<rlim_t>(QFileInfo(path(u"l.sqlite"_s)).size());
        for (const bool kills : {false, true}) {
            const auto [code, errors] = runAfter(limited(200, kills), saving);
            QCOMPARE(code, kills ? -1 : 1);
            QVERIFY(kills || errors.contains(u"Any earlier file is unchanged"));
            QCOMPARE(readFile(path(u"plan.muster"_s)), "earlier");
            QCOMPARE(runAfter(limited(librarySize, kills), keeping).first, kills ? -1 : 1);
            const Library library(path(u"l.sqlite"_s));
            QCOMPARE(library.list(Shelf::Plans).size(), 1);
            QCOMPARE(library.content(library.list(Shelf::Plans)[0].id), writePlan(fullSquads()));
        }

        // Root may write anywhere, so it gives that up. Others may not be able to reach the build.
        QVERIFY(QFile::copy(QStringLiteral(MUSTER_PROGRAM), path(u"muster"_s)));
        for (const QString& file : {path(u"muster"_s), m_folder->path()})
            QFile::setPermissions(file,
                QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther | QFile::ReadGroup
                    | QFile::ExeGroup);
        const auto asOrdinaryUser = [] {
            constexpr uid_t nobody = 65'534;
            if (geteuid() == 0 && setuid(nobody) != 0)
                _exit(99);
        };
        const auto [code, errors] = runAfter(asOrdinaryUser, saving, path(u"muster"_s));
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(readFile(path(u"plan.muster"_s)), "earlier");
        QCOMPARE(code, 1);
        VERIFY_CONTAINS(errors, "could not be written");
#else
        QSKIP("This needs POSIX limits");
#endif
    }

    void twoCopiesShareTheLibrary()
    {
        Collection collection(path(u"l.sqlite"_s));
        const QSignalSpy changes(&collection, &Collection::changed);
        std::array<QProcess, 6> programs;
        for (std::size_t index = 0; index < programs.size(); ++index) {
            Plan plan = fullSquads();
            plan.groups[0].name = std::to_string(index);
            writeFile(path(QString::number(index)), writePlan(plan));
            programs[index].start(QStringLiteral(MUSTER_PROGRAM),
                {u"library"_s, u"add"_s, path(QString::number(index)), u"--library"_s, path(u"l.sqlite"_s)});
        }
        for (QProcess& program : programs)
            QVERIFY(program.waitForFinished() && program.exitCode() == 0);
        collection.catchUp();
        collection.catchUp();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(collection.library().list(Shelf::Plans).size(), 6);
    }

    void aBadLibraryIsLeftAloneAndTheWindowOpens()
    {
        Library(path(u"l.sqlite"_s)).add(Shelf::Plans, u"Mine"_s, fullSquads());
        const QByteArray sound = readFile(path(u"l.sqlite"_s));
        constexpr int page = 4096;
        constexpr int versionByte = 63;
        for (const auto& [bytes, reason] :
            {std::pair(QByteArray(sound).replace(page, page, QByteArray(page, 'x')), "damaged"),
                {sound.left(sound.size() - page), "damaged"},
                {QByteArray(sound).replace(versionByte, 1, "\x7F"), "newer Muster"},
                {QByteArray("Dear diary"), "not a Muster library"}}) {
            writeFile(path(u"l.sqlite"_s), bytes);
            Collection collection(path(u"l.sqlite"_s));
            Preferences preferences(path(u"preferences.ini"_s));
            MainWindow window(collection, preferences);
            window.start({});
            VERIFY_EVENTUALLY(window.findChild<QDialog*>() != nullptr);
            window.findChild<QDialog*>()->accept();
            QVERIFY(window.current()->document().canBeFought());
            VERIFY_CONTAINS(window.statusBar()->currentMessage(), reason);
            VERIFY_CONTAINS(window.statusBar()->currentMessage(), "l.sqlite");
            QCOMPARE(readFile(path(u"l.sqlite"_s)), bytes);
        }
    }

    void openPlansOutlastAKill()
    {
        const QString folder = path(u"muster/recovery"_s);
        const auto copies = [&] { return QDir(folder).entryList({u"*.json"_s}); };
        {
            Player first(fullSquads());
            first.window().recoverFrom(folder);
            setCount(first.view().document(), {0, 0}, 7);
            // The short wait is the rule: a crash may cost only the last few seconds.
            QTRY_COMPARE(copies().size(), 1);
            Player neighbour;
            neighbour.window().recoverFrom(folder);
            QVERIFY(!neighbour.view().document().isModified());
        }
        // The real program takes that over, and is killed in its turn.
        const QStringList left = copies();
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_DATA_HOME"_s, m_folder->path());
        program.setProcessEnvironment(environment);
        program.start(QStringLiteral(MUSTER_PROGRAM), {u"example:ogame-raid"_s});
        VERIFY_EVENTUALLY(copies().size() == 1 && !left.contains(copies().front()));
        program.kill();
        program.waitForFinished();
        writeFile(folder + u"/torn.json"_s, "{\"tabs\": [");

        Player next;
        next.window().recoverFrom(folder);
        VERIFY_CONTAINS(next.dismissMessage(), "torn.json.unread");
        QCOMPARE(next.plan().game, "ogame");
        next.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(next.plan().row({0, 0}).count, 7);
        QVERIFY(next.view().document().isModified());
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QTimer::singleShot(0,
                [answer] { qobject_cast<QMessageBox*>(QApplication::activeModalWidget())->button(answer)->click(); });
            QCOMPARE(next.window().close(), answer == QMessageBox::Discard);
        }
        QCOMPARE(copies(), QStringList());
    }

    void whatReleasesWroteOpensWhole()
    {
        const QFileInfoList releases
            = QDir(QStringLiteral(MUSTER_TEST_DATA "/released")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases) {
            const QDir folder(release.filePath());
            const QString copy = path(release.fileName());
            writeFile(copy, readFile(folder.filePath(u"library.sqlite"_s)));
            const Collection collection(copy);
            const QFileInfoList files = folder.entryInfoList({u"*.muster"_s});
            QCOMPARE(files.size(), 6);
            for (const QFileInfo& file : files) {
                const OpenedPlan opened = openPlan(file.filePath());
                QVERIFY2(
                    opened.warnings.empty() && !anyOf(opened.game->review(opened.plan)->problems(), Severity::Obstacle),
                    qPrintable(file.filePath()));
                Fields stored = readJson(readFile(file.filePath()), {}).fields();
                if (stored.at("game") == Value("battletech") && release.fileName() == u"0.1") {
                    // The one migration: that release wrote the guard of the game's first patches as its default.
                    QCOMPARE(stored.at("settings.harm.perGuard").number(), 0.25);
                    stored.set("settings.harm.perGuard", 0.2);
                    stored.set("settings.rulesRevision", "patch 1.9, LowVisibility 2.0.0");
                }
                QVERIFY(isWithin(stored, readJson(writePlan(opened.plan), {})));
                const LibraryItem kept
                    = collection.library().find(Shelf::Plans, QString::fromStdString(opened.plan.name)).value();
                QCOMPARE(kept.tags, QStringList{u"kept"_s});
                QVERIFY(readPlan(collection.library().content(kept.id), {}).plan == opened.plan);
            }
            if (release.fileName() != u"0.1") {
                for (const auto& [shelf, count] :
                    {std::pair(Shelf::Kits, 2), {Shelf::Stocks, 1}, {Shelf::Profiles, 1}}) {
                    QCOMPARE(collection.library().list(shelf).size(), count);
                    for (const LibraryItem& item : collection.library().list(shelf)) {
                        const QByteArray content = collection.library().content(item.id);
                        QVERIFY(isWithin(readJson(content, {}), readJson(writePlan(readPlan(content, {}).plan), {})));
                    }
                }
                // One a line, in the order of the plans. A code leaves out the entries that are built in.
                const QStringList lines = QString::fromUtf8(readFile(folder.filePath(u"share-codes.txt"_s)))
                                              .split(u'\n', Qt::SkipEmptyParts);
                QCOMPARE(lines.size(), files.size());
                for (qsizetype index = 0; index < lines.size(); ++index) {
                    const Plan shared = readShareCode(lines[index], {}).plan;
                    const Plan saved = openPlan(files[index].filePath()).plan;
                    QVERIFY(shared.groups == saved.groups && shared.opponents.all() == saved.opponents.all());
                }
            }
            QCOMPARE(
                collection.catalogue(gameNamed("combine")).find("Fowling piece")->fields.find("hits")->number(), 4);
            QCOMPARE(readPlan(collection.library().content(collection.library().list(Shelf::Groups).at(0).id), {})
                         .plan.groups.size(),
                1U);
        }
    }

    void pastALimitTheRefusalNamesIt()
    {
        const QByteArray start = "{'game': 'combine', ";
        const QByteArray rows = QByteArray("{'type': 'Bandit'},").repeated(2001);
        for (const auto& [plan, limit] :
            {std::pair(start + "'x': " + QByteArray(70, '['), "64 levels"),
                {start + "'x': [" + QByteArray("[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],").repeated(90'000),
                    "2,000,000 values"},
                {start + "'x': [" + QByteArray("0,").repeated(100'001), "100,000 items"},
                {start + QByteArray(65 << 20, ' '), "64 MB"},
                {start + "'groups': [{'side': 'attacker', 'units': [" + rows + "]}]}", "2,000 rows"},
                {start + "'settings': {'rounds': 1001}}", "settings.rounds"}}) {
            writeFile(path(u"big.muster"_s), jsonFrom(plan.toStdString()));
            const Run run = runMuster(u"odds "_s + path(u"big.muster"_s));
            QCOMPARE(run.code, 2);
            VERIFY_CONTAINS(run.errors, limit);
        }
        Player player(fullSquads());
        player.view().document().edit({}, [](Plan& plan) { plan.groups[0].units.resize(2001, plan.row({0, 0})); });
        VERIFY_CONTAINS(player.dismissMessage(), "2,000 rows");
        QVERIFY(player.plan() == fullSquads());
    }
};

MUSTER_SUITE(SafekeepingTest)

} // namespace muster::testing

#include "safekeeping_test.moc"
