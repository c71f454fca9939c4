// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/library/database.h"

#include "models/text/failure.h"

#include <QDir>
#include <QScopeGuard>
#include <QSqlError>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int applicationId = 0x4d555354; // "MUST"

[[noreturn]] void refuseDamaged(const QString& path, const std::string& reason)
{
    throw BadInput(TR("library",
        "%1 is damaged, or is not a Muster library (%2). It was left as it is. Restore it from a copy, or move it away.")
            .with(path.toStdString(), reason));
}

} // namespace

Database::Database(const QString& path, const QList<Migration>& migrations)
    : m_path(QFileInfo(path).absoluteFilePath())
    , m_connection(QUuid::createUuid().toString())
    , m_database(QSqlDatabase::addDatabase(u"QSQLITE"_s, m_connection))
{
    try {
        open(migrations);
    } catch (...) {
        close();
        throw;
    }
}

Database::~Database()
{
    close();
}

void Database::open(const QList<Migration>& migrations)
{
    const std::string name = m_path.toStdString();
    const int latest = migrations.back().version;
    QDir().mkpath(QFileInfo(m_path).absolutePath());
    m_database.setDatabaseName(m_path);
    m_database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=3000"_s);
    if (!m_database.open())
        throw Failure(
            TR("library", "The library %1 cannot be opened. Check that its folder can be written to.").with(name));
    run(u"PRAGMA foreign_keys = ON"_s);

    const auto version = [&] {
        QSqlQuery header = run(
            u"SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"_s);
        header.next();
        if (header.value(0).toInt() != applicationId && (header.value(1).toInt() != 0 || header.value(2).toInt() > 0))
            throw BadInput(
                TR("library", "%1 is not a Muster library, and was left as it is. Name another file.").with(name));
        if (header.value(1).toInt() > latest)
            throw BadInput(TR("library",
                "The library %1 was written by a newer Muster, and was left as it is. Update Muster to use it.")
                    .with(name));
        return header.value(1).toInt();
    };
    const int found = version();
    // Damage in the middle of a file would otherwise show only as missing items, and be written over.
    if (QSqlQuery check = run(u"PRAGMA quick_check(1)"_s); !check.next() || check.value(0).toString() != u"ok")
        refuseDamaged(m_path, check.value(0).toString().section(u'\n', -1).toStdString());
    if (found == latest)
        return;
    if (const QString backup = u"%1.version-%2"_s.arg(m_path, QString::number(found));
        found > 0 && !QFileInfo::exists(backup)) {
        // A copy that was cut short must not pass for the backup next time.
        const QString partial = backup + u'.' + m_connection;
        const QScopeGuard tidy([&] { QFile::remove(partial); });
        run(u"VACUUM INTO ?"_s, {partial});
        QFile::rename(partial, backup);
    }
    transact([&] {
        // Another Muster may have got there first.
        const int reached = version();
        for (const Migration& migration : migrations) {
            for (const QString& statement : migration.version > reached ? migration.statements : QStringList())
                run(statement);
        }
        run(u"PRAGMA application_id = %1"_s.arg(applicationId));
        run(u"PRAGMA user_version = %1"_s.arg(latest));
    });
}

void Database::close()
{
    m_database = QSqlDatabase();
    QSqlDatabase::removeDatabase(m_connection);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) const
{
    QSqlQuery query = prepare(statement);
    run(query, values);
    return query;
}

QSqlQuery Database::prepare(const QString& statement) const
{
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement))
        fail(query);
    return query;
}

void Database::run(QSqlQuery& prepared, const QVariantList& values) const
{
    // Qt would store a null string as NULL.
    for (const QVariant& value : values)
        prepared.addBindValue(value.typeId() == QMetaType::QString && value.toString().isNull() ? u""_s : value);
    if (!prepared.exec())
        fail(prepared);
}

void Database::fail(const QSqlQuery& query) const
{
    const QSqlError error = query.lastError();
    const std::string reason = error.databaseText().toStdString();
    const bool corrupt = error.nativeErrorCode() == u"11";
    const bool notADatabase = error.nativeErrorCode() == u"26";
    if (corrupt || notADatabase)
        refuseDamaged(m_path, reason);
    throw Failure(TR("library",
        "The library %1 could not be used: %2. Nothing in it was changed. Check its folder and the free space, and try again.")
            .with(m_path.toStdString(), reason));
}

void Database::transact(const std::function<void()>& work) const
{
    run(u"BEGIN IMMEDIATE"_s);
    try {
        work();
        run(u"COMMIT"_s);
    } catch (...) {
        QSqlQuery(m_database).exec(u"ROLLBACK"_s);
        throw;
    }
}

} // namespace muster
