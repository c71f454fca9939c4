// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/two_level_model.h"
#include "models/library/library.h"

namespace muster {

class Collection;
class Game;

/// The library's plans, and the saved groups and entries of one game, narrowed by a search.
class LibraryModel : public TwoLevelModel
{
    Q_OBJECT

public:
    LibraryModel(const Collection& collection, const Game& game, QObject* parent = nullptr);

    void setSearch(const QString& search);
    const LibraryItem* itemAt(const QModelIndex& index) const;
    /// Why the library could not be read; empty if it could.
    const QString& fault() const { return m_fault; }

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    void refresh();

    const Collection& m_collection;
    const Game& m_game;
    QString m_search;
    QString m_fault;
    std::vector<QList<LibraryItem>> m_shelves;
};

} // namespace muster
