// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/library_model.h"

#include "models/document/collection.h"
#include "models/game/games.h"
#include "models/items/roles.h"
#include "models/text/failure.h"

#include <QMimeData>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString gameTitle(const QString& id)
{
    for (const Game* game : allGames()) {
        if (game->schema().id == id.toStdString())
            return say(game->schema().name);
    }
    return id;
}

} // namespace

LibraryModel::LibraryModel(const Collection& collection, const Game& game, QObject* parent)
    : TwoLevelModel(parent)
    , m_collection(collection)
    , m_game(game)
{
    connect(&collection, &Collection::changed, this, &LibraryModel::refresh);
    refresh();
}

void LibraryModel::setSearch(const QString& search)
{
    m_search = search;
    refresh();
}

const LibraryItem* LibraryModel::itemAt(const QModelIndex& index) const
{
    return !index.isValid() || isSection(index) ? nullptr : &m_shelves[sectionOf(index)][index.row()];
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LibraryItem* item = itemAt(index);
    if (!item) {
        const QStringList titles{tr("Plans"), say(m_game.schema().words.savedGroups), tr("Your catalogue entries"),
            tr("Kits"), say(m_game.schema().words.stock), tr("Profiles")};
        if (role == Qt::DisplayRole)
            return titles[static_cast<int>(m_shelves[index.row()].front().shelf)];
        return role == StrongRole ? QVariant(true) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return item->name;
    case DetailsRole:
        return item->tags.isEmpty() ? gameTitle(item->game) : u'#' + item->tags.join(u" #"_s);
    case IconNameRole:
        return QStringList{
            u"plan"_s, u"group"_s, u"edit"_s, u"weapon"_s, u"library"_s, u"character"_s}[static_cast<int>(item->shelf)];
    case Qt::ToolTipRole:
        return asTooltip(tr("%1\n%2\nSaved %3")
                .arg(item->name, gameTitle(item->game),
                    QLocale().toString(
                        QDateTime::fromString(item->saved, Qt::ISODate).toLocalTime(), QLocale::ShortFormat)));
    default:
        return {};
    }
}

Qt::ItemFlags LibraryModel::flags(const QModelIndex& index) const
{
    const LibraryItem* item = itemAt(index);
    if (!item)
        return TwoLevelModel::flags(index);
    return TwoLevelModel::flags(index) | Qt::ItemNeverHasChildren
        | (item->shelf == Shelf::Groups ? Qt::ItemIsDragEnabled : Qt::NoItemFlags);
}

QStringList LibraryModel::mimeTypes() const
{
    return {forcesMimeType.toString()};
}

QMimeData* LibraryModel::mimeData(const QModelIndexList& indexes) const
{
    const LibraryItem* item = itemAt(indexes.value(0));
    try {
        const QByteArray content = item ? m_collection.library().content(item->id) : QByteArray();
        auto* dragged = new QMimeData;
        dragged->setData(forcesMimeType.toString(), content);
        return dragged;
    } catch (const Failure&) {
        return nullptr;
    }
}

void LibraryModel::refresh()
{
    std::vector<QList<LibraryItem>> shelves;
    Shape shape;
    m_fault = say(m_collection.fault());
    try {
        for (const Shelf shelf :
            {Shelf::Plans, Shelf::Profiles, Shelf::Groups, Shelf::Kits, Shelf::Stocks, Shelf::Entries}) {
            QList<LibraryItem> items = m_collection.library().list(shelf, m_search);
            items.removeIf([&](const LibraryItem& item) {
                return shelf != Shelf::Plans && item.game.toStdString() != m_game.schema().id;
            });
            if (items.isEmpty())
                continue;
            shape.emplace_back(std::to_string(static_cast<int>(shelf)), std::vector<std::string>());
            for (const LibraryItem& item : items)
                shape.back().second.push_back(std::to_string(item.id));
            shelves.push_back(items);
        }
    } catch (const Failure& failure) {
        m_fault = say(failure.text());
    }
    reshape(std::move(shape), [&] { m_shelves = std::move(shelves); });
}

} // namespace muster
