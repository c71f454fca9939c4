// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <QDateTime>
#include <QStringList>

#include <memory>

namespace muster {

class Database;

enum class Shelf : std::uint8_t { Plans, Groups, Entries, Kits, Stocks, Profiles };

struct LibraryItem
{
    qint64 id = 0;
    Shelf shelf = Shelf::Plans;
    QString game;
    QString name;
    QStringList tags;
    QString saved; ///< in ISO form, UTC
};

/// The player's plans, reusable groups, kits, stocks, profiles and catalogue entries. Every fault is thrown as a
/// Failure.
class Library
{
public:
    explicit Library(const QString& path);
    ~Library();

    static QString defaultPath();

    /// Stores a plan, or a plan of one group, kit or stock, under a name. If a different one had that name it is kept
    /// under another, which is returned.
    QString add(Shelf shelf, const QString& name, const Plan& plan, const QStringList& tags = {});
    /// Removes some entries and stores others, all or none. Returns the namesakes that the latter displaced.
    std::vector<Entry> exchange(
        const std::string& game, const std::vector<Entry>& removed, const std::vector<Entry>& stored);
    /// The item that holds the entry of that name and scope.
    std::optional<LibraryItem> find(const std::string& game, const Entry& entry) const;
    void rename(qint64 id, const QString& name);
    void setTags(qint64 id, const QStringList& tags);
    void remove(qint64 id);

    /// Changes whenever another program has changed the library.
    qint64 revision() const;
    /// By name. Each word of `search` must occur in an item's name, tags, game or forces.
    QList<LibraryItem> list(Shelf shelf, const QString& search = {}) const;
    std::optional<LibraryItem> find(Shelf shelf, const QString& name, const QString& game = {}) const;
    QByteArray content(qint64 id) const;
    std::vector<Entry> entries(const std::string& game) const;

private:
    QList<LibraryItem> select(const QString& condition, const QVariantList& values) const;
    void tag(qint64 id, const QStringList& tags);

    std::unique_ptr<Database> m_database;
};

} // namespace muster
