// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/library/library.h"

#include "models/formats/json.h"
#include "models/formats/plan_file.h"
#include "models/formats/plan_json.h"
#include "models/formats/wording.h"
#include "models/library/database.h"
#include "models/text/failure.h"
#include "models/text/names.h"

#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// A released migration never changes: add another.
QList<Migration> libraryMigrations()
{
    return {{2,
        {u"CREATE TABLE items (id INTEGER PRIMARY KEY, shelf TEXT NOT NULL, game TEXT NOT NULL, name TEXT NOT NULL, "
         "folded_name TEXT NOT NULL, words TEXT NOT NULL, saved TEXT NOT NULL, content TEXT NOT NULL)"_s,
            // A search then reads nothing of the plans themselves.
            u"CREATE INDEX items_by_name ON items (shelf, folded_name, game, name, saved, words)"_s,
            u"CREATE TABLE tags (item INTEGER NOT NULL REFERENCES items ON DELETE CASCADE, tag TEXT NOT NULL, "
            "folded_tag TEXT NOT NULL, PRIMARY KEY (item, folded_tag))"_s}}};
}

const QStringList& shelfKeys()
{
    static const QStringList keys{u"plan"_s, u"group"_s, u"entry"_s, u"kit"_s, u"stock"_s, u"profile"_s};
    return keys;
}

QString shelfKey(Shelf shelf)
{
    return shelfKeys()[static_cast<int>(shelf)];
}

QString foldedName(const QString& name)
{
    return name.simplified().toCaseFolded();
}

QString itemNameOf(const Entry& entry)
{
    return toQt(entry.scope.empty() ? entry.name : entry.name + " (" + entry.scope + ")");
}

/// Two entries are one where a catalogue would take them for one.
std::string identityOf(const QString& itemName)
{
    return folded(itemName.toStdString());
}

/// Adds items to one shelf for one game, or writes over them.
class Shelver
{
public:
    Shelver(const Database& database, Shelf shelf, const std::string& game)
        : m_database(database)
        , m_shelf(shelfKey(shelf))
        , m_game(toQt(game))
        , m_insert(database.prepare(
              u"INSERT INTO items (name, folded_name, words, saved, content, shelf, game) VALUES (?, ?, ?, ?, ?, ?, ?)"_s))
        , m_update(database.prepare(
              u"UPDATE items SET name = ?, folded_name = ?, words = ?, saved = ?, content = ? WHERE id = ?"_s))
    {
    }

    qint64 add(const QString& name, const QString& words, const QByteArray& content)
    {
        m_database.run(m_insert, {name, foldedName(name), words, m_saved, QString::fromUtf8(content), m_shelf, m_game});
        return m_insert.lastInsertId().toLongLong();
    }

    /// The item keeps its tags.
    void replace(qint64 id, const QString& name, const QString& words, const QByteArray& content)
    {
        m_database.run(m_update, {name, foldedName(name), words, m_saved, QString::fromUtf8(content), id});
    }

private:
    const Database& m_database;
    QString m_shelf;
    QString m_game;
    QString m_saved = QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
    QSqlQuery m_insert;
    QSqlQuery m_update;
};

QString wordsOf(const Plan& plan)
{
    QStringList words{toQt(plan.game)};
    for (const Group& group : plan.groups) {
        words << toQt(group.name);
        for (const Row& row : group.units)
            words << toQt(row.name);
    }
    for (const Entry& entry : plan.catalogue)
        words << toQt(entry.name);
    return foldedName(words.join(u' '));
}

} // namespace

Library::Library(const QString& path)
    : m_database(std::make_unique<Database>(path, libraryMigrations()))
{
}

Library::~Library() = default;

QString Library::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/library.sqlite"_s;
}

QString Library::add(Shelf shelf, const QString& name, const Plan& plan, const QStringList& tags)
{
    const QByteArray written = writePlan(plan);
    QString keptAs;
    m_database->transact([&] {
        // Each game may have an armoury of the same name.
        const std::optional<LibraryItem> earlier
            = find(shelf, name, shelf > Shelf::Entries ? toQt(plan.game) : QString());
        if (earlier && content(earlier->id) == written) {
            tag(earlier->id, tags);
            return;
        }
        if (earlier) {
            for (int number = 1; keptAs.isEmpty() || find(shelf, keptAs); ++number)
                keptAs = say(TR("library", "%1 (earlier %2)").with(earlier->name.toStdString(), number));
            rename(earlier->id, keptAs);
        }
        tag(Shelver(*m_database, shelf, plan.game).add(name, wordsOf(plan), written),
            earlier ? earlier->tags + tags : tags);
    });
    return keptAs;
}

std::vector<Entry> Library::exchange(
    const std::string& game, const std::vector<Entry>& removed, const std::vector<Entry>& stored)
{
    std::vector<Entry> displaced;
    m_database->transact([&] {
        std::unordered_multimap<std::string, std::pair<qint64, QString>> held;
        for (QSqlQuery names = m_database->run(
                 u"SELECT name, id FROM items WHERE shelf = ? AND game = ?"_s, {shelfKey(Shelf::Entries), toQt(game)});
            names.next();)
            held.emplace(identityOf(names.value(0).toString()),
                std::pair(names.value(1).toLongLong(), names.value(0).toString()));
        // A library of release 0.1 may hold both Épée and épée.
        const auto take = [&](const QString& name) {
            const auto [first, end] = held.equal_range(identityOf(name));
            const auto exact = std::find_if(first, end, [&](const auto& item) { return item.second.second == name; });
            return first == end ? std::nullopt
                                : std::optional(held.extract(exact == end ? first : exact).mapped().first);
        };

        // Replacing comes first, so that an entry in both lists keeps its tags.
        Shelver shelver(*m_database, Shelf::Entries, game);
        Problems problems;
        for (const Entry& entry : stored) {
            const QString name = itemNameOf(entry);
            const QString words = toQt(game + " " + entry.kind);
            if (const auto earlier = take(name)) {
                displaced.push_back(entryFromValue(readJson(content(*earlier), entry.name), entry.name, problems));
                shelver.replace(*earlier, name, words, writeJson(toValue(entry)));
            } else {
                shelver.add(name, words, writeJson(toValue(entry)));
            }
        }
        QSqlQuery removal = m_database->prepare(u"DELETE FROM items WHERE id = ?"_s);
        for (const Entry& entry : removed) {
            if (const auto item = take(itemNameOf(entry)))
                m_database->run(removal, {*item});
        }
    });
    return displaced;
}

void Library::rename(qint64 id, const QString& name)
{
    m_database->run(u"UPDATE items SET name = ?, folded_name = ? WHERE id = ?"_s, {name, foldedName(name), id});
}

void Library::setTags(qint64 id, const QStringList& tags)
{
    m_database->transact([&] {
        m_database->run(u"DELETE FROM tags WHERE item = ?"_s, {id});
        tag(id, tags);
    });
}

void Library::remove(qint64 id)
{
    m_database->run(u"DELETE FROM items WHERE id = ?"_s, {id});
}

qint64 Library::revision() const
{
    QSqlQuery query = m_database->run(u"PRAGMA data_version"_s);
    return query.next() ? query.value(0).toLongLong() : 0;
}

QList<LibraryItem> Library::list(Shelf shelf, const QString& search) const
{
    QString condition = u"shelf = ?"_s;
    QVariantList values{shelfKey(shelf)};
    for (const QString& word : foldedName(search).split(u' ', Qt::SkipEmptyParts)) {
        condition
            += u" AND (instr(folded_name, ?) OR instr(words, ?) OR id IN (SELECT item FROM tags WHERE instr(folded_tag, ?)))";
        values << word << word << word;
    }
    return select(condition, values);
}

std::optional<LibraryItem> Library::find(Shelf shelf, const QString& name, const QString& game) const
{
    const QList<LibraryItem> found
        = select(u"shelf = ? AND folded_name = ? AND ? IN ('', game)"_s, {shelfKey(shelf), foldedName(name), game});
    return found.isEmpty() ? std::nullopt : std::optional(found.front());
}

std::optional<LibraryItem> Library::find(const std::string& game, const Entry& entry) const
{
    return find(Shelf::Entries, itemNameOf(entry), toQt(game));
}

QByteArray Library::content(qint64 id) const
{
    QSqlQuery query = m_database->run(u"SELECT content FROM items WHERE id = ?"_s, {id});
    if (!query.next())
        throw Failure(TR("library", "That item is no longer in the library. Another window may have removed it."));
    return query.value(0).toString().toUtf8();
}

std::vector<Entry> Library::entries(const std::string& game) const
{
    std::vector<Entry> found;
    Problems problems;
    QSqlQuery query = m_database->run(u"SELECT name, content FROM items WHERE shelf = ? AND game = ? ORDER BY id"_s,
        {shelfKey(Shelf::Entries), toQt(game)});
    while (query.next()) {
        const std::string name = query.value(0).toString().toStdString();
        found.push_back(entryFromValue(readJson(query.value(1).toString().toUtf8(), name), name, problems));
    }
    refuse(problems, Severity::Error, {}, {});
    return found;
}

QList<LibraryItem> Library::select(const QString& condition, const QVariantList& values) const
{
    QSqlQuery query = m_database->run(
        u"SELECT id, shelf, game, name, saved, (SELECT group_concat(tag, char(10)) FROM tags WHERE item = id) "
        "FROM items WHERE %1 ORDER BY folded_name"_s.arg(condition),
        values);
    QList<LibraryItem> items;
    while (query.next()) {
        items.push_back(
            {query.value(0).toLongLong(), static_cast<Shelf>(shelfKeys().indexOf(query.value(1).toString())),
                query.value(2).toString(), query.value(3).toString(),
                query.value(5).toString().split(u'\n', Qt::SkipEmptyParts), query.value(4).toString()});
    }
    return items;
}

void Library::tag(qint64 id, const QStringList& tags)
{
    for (const QString& label : tags) {
        if (!label.simplified().isEmpty())
            m_database->run(
                u"INSERT OR IGNORE INTO tags VALUES (?, ?, ?)"_s, {id, label.simplified(), foldedName(label)});
    }
}

} // namespace muster
