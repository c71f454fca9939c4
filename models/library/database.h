// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace muster {

/// The statements that take a database to a version: from the one before it in the list, or from nothing.
struct Migration
{
    int version = 0;
    QStringList statements;
};

/// An SQLite file of Muster's, brought up to the latest version. Every fault is thrown as a Failure that names the
/// file. A file that is damaged, newer or not Muster's is left untouched.
class Database
{
public:
    Database(const QString& path, const QList<Migration>& migrations);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    QSqlQuery run(const QString& statement, const QVariantList& values = {}) const;
    /// For a statement that is run many times, since preparing it takes longer than running it.
    QSqlQuery prepare(const QString& statement) const;
    void run(QSqlQuery& prepared, const QVariantList& values) const;
    /// All of the work is stored, or none of it.
    void transact(const std::function<void()>& work) const;

private:
    void open(const QList<Migration>& migrations);
    void close();
    [[noreturn]] void fail(const QSqlQuery& query) const;

    QString m_path;
    QString m_connection;
    QSqlDatabase m_database;
};

} // namespace muster
