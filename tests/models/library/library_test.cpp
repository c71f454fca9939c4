// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/files.h"
#include "models/library/database.h"
#include "models/library/library.h"
#include "models/text/failure.h"
#include "tests/models/games/combine/support/squads.h"
#include "tests/support/plans.h"
#include "tests/support/suite.h"

using namespace Qt::StringLiterals;

namespace muster::testing {

class LibraryTest : public QObject
{
    Q_OBJECT

    QString path() const
    {
        return m_folder.filePath(QString::fromUtf8(QTest::currentTestFunction()) + u"/library.sqlite"_s);
    }

    QTemporaryDir m_folder;

private slots:
    void plansComeBackWhole()
    {
        const QString name = u"Robert'); DROP TABLE items; -- 100%"_s;
        Library(path()).add(Shelf::Plans, name, fullSquads(), {u"Ünit"_s, u" raid "_s});
        const Library library(path());
        const QList<LibraryItem> items = library.list(Shelf::Plans);
        QCOMPARE(items.size(), 1);
        QCOMPARE(items[0].name, name);
        QCOMPARE(items[0].tags, (QStringList{u"raid"_s, u"Ünit"_s}));
        QVERIFY(readPlan(library.content(items[0].id), {}).plan == fullSquads());
    }

    void searchLooksAtNamesTagsAndForces()
    {
        Library library(path());
        library.add(Shelf::Plans, u"Ridge"_s, fullSquads(), {u"Ünit"_s});
        library.add(Shelf::Plans, u"Cellar"_s, squads("{'type': 'Rancor'}", ""));
        const std::map<QString, int> counts{
            {u"ridge üNIT"_s, 1}, {u"rancor"_s, 1}, {u"combine"_s, 2}, {u"ridge rancor"_s, 0}, {u"%"_s, 0}};
        for (const auto& [search, count] : counts)
            QCOMPARE(library.list(Shelf::Plans, search).size(), count);
        QVERIFY(library.list(Shelf::Groups).isEmpty());
    }

    void anEntryReplacesWhatACatalogueWouldCallItsNamesake()
    {
        Library library(path());
        const Entry first{.kind = "race", .name = "Mon Cal", .fields = fieldsOf({{"hpMultiplier", 1}})};
        const Entry second{.kind = "race", .name = "mon_cal", .fields = fieldsOf({{"hpMultiplier", 2}})};
        library.exchange("combine", {}, {first});
        library.setTags(library.list(Shelf::Entries).at(0).id, {u"wet"_s});
        QVERIFY(library.exchange("combine", {}, {second}) == std::vector{first});
        QVERIFY(library.entries("combine") == std::vector{second});
        QCOMPARE(library.list(Shelf::Entries).at(0).tags, QStringList{u"wet"_s});
    }

    void aNameUsedAgainLosesNothing()
    {
        Library library(path());
        const Plan second = squads("{'type': 'Rancor'}", "");
        QCOMPARE(library.add(Shelf::Plans, u"Raid"_s, fullSquads()), QString());
        QCOMPARE(library.add(Shelf::Plans, u"Raid"_s, fullSquads()), QString());
        QCOMPARE(library.add(Shelf::Plans, u"raid"_s, second), u"Raid (earlier 1)"_s);
        const QList<LibraryItem> items = library.list(Shelf::Plans);
        QCOMPARE(items.size(), 2);
        QCOMPARE(library.content(items[0].id), writePlan(second));
        QCOMPARE(library.content(items[1].id), writePlan(fullSquads()));
    }

    void entriesAreKeptByGame()
    {
        Library library(path());
        const Entry corrected{.kind = "weapon", .name = "A295", .fields = fieldsOf({{"hits", 2}})};
        library.exchange("combine", {}, {{.kind = "weapon", .name = "A295"}});
        library.exchange("combine", {}, {corrected});
        library.exchange("other", {}, {{.kind = "ship", .name = "A295"}});
        QVERIFY(library.entries("combine") == std::vector{corrected});
    }

    void migrationsRunOnceAfterABackup()
    {
        const Migration first{1, {u"CREATE TABLE t (a)"_s, u"INSERT INTO t VALUES (1)"_s}};
        const Migration second{2, {u"ALTER TABLE t ADD b DEFAULT 5"_s}};
        const auto total = [&](const QString& file, const QList<Migration>& migrations, const QString& sum) {
            const Database database(file, migrations);
            QSqlQuery query = database.run(u"SELECT sum(%1) FROM t"_s.arg(sum));
            return query.next() ? query.value(0).toInt() : -1;
        };
        QCOMPARE(total(path(), {first}, u"a"_s), 1);
        QVERIFY_THROWS_EXCEPTION(Failure, Database(path(), {first, second, {3, {u"NONSENSE"_s}}}));
        QCOMPARE(total(path(), {first, second}, u"a + b"_s), 6);
        QCOMPARE(total(path() + u".version-1"_s, {first}, u"a"_s), 1);
        VERIFY_CONTAINS(refusalOf([&] { const Database older(path(), {first}); }), "newer Muster");
    }

    void anotherFileIsLeftUntouched()
    {
        QDir().mkpath(QFileInfo(path()).path());
        const QByteArray letter(4000, 'x');
        writeFile(path(), letter);
        VERIFY_CONTAINS(refusalOf([&] { const Library library(path()); }), "not a Muster library");
        QCOMPARE(readFile(path()), letter);
    }
};

MUSTER_SUITE(LibraryTest)

} // namespace muster::testing

#include "library_test.moc"
