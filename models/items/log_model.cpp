// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/log_model.h"

#include "models/analysis/map_picture.h"
#include "models/items/roles.h"

namespace muster {

Outline LogFilter::apply(const Replay& replay, const std::stop_token& stop) const
{
    const auto passes = [&](int index) {
        const Event& event = replay.event(index);
        if ((piece >= 0 && event.actor != piece && event.target != piece) || (kind >= 0 && event.kind != kind))
            return false;
        if (viewer && !isKnownTo(replay, index, *viewer))
            return false;
        return search.isEmpty() || say(replay.describe(index).sentence).contains(search, Qt::CaseInsensitive);
    };
    return Outline(replay, passes, stop);
}

void LogModel::show(std::shared_ptr<const Replay> replay, std::shared_ptr<const Outline> outline)
{
    beginResetModel();
    m_replay = std::move(replay);
    m_outline = std::move(outline);
    endResetModel();
}

int LogModel::eventAt(const QModelIndex& index) const
{
    return m_outline->event(nodeOf(index));
}

QModelIndex LogModel::indexOfEvent(int event) const
{
    return indexOfNode(m_outline->nodeAt(event));
}

QModelIndex LogModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? createIndex(row, column, static_cast<quintptr>(m_outline->child(nodeOf(parent), row)))
        : QModelIndex();
}

QModelIndex LogModel::parent(const QModelIndex& child) const
{
    return indexOfNode(m_outline->parent(nodeOf(child)));
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : m_outline->childCount(nodeOf(parent));
}

int LogModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1 + (m_replay ? static_cast<int>(m_replay->cast().columns.size()) : 0);
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int number = eventAt(index);
    const Event& event = m_replay->event(number);
    switch (role) {
    case Qt::DisplayRole: {
        const EventText text = m_replay->describe(number);
        if (const auto fallen = m_fallen.find(number); index.column() == 0)
            return say(fallen == m_fallen.end() ? text.sentence
                                                : TR("story", "%1 · out: %2").with(text.sentence, fallen->second));
        return index.column() <= std::ssize(text.columns) ? say(text.columns[index.column() - 1]) : QString();
    }
    case Qt::ToolTipRole:
        return asTooltip(data(index, Qt::DisplayRole).toString());
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (index.column() > 0 ? Qt::AlignRight : Qt::AlignLeft));
    case SideRole:
        return event.actor >= 0 && event.depth < 2 ? QVariant(indexOf(m_replay->sideOf(event.actor))) : QVariant();
    case StrongRole:
        return event.depth == 0;
    case MutedRole:
        return event.depth > 1 && event.actor >= 0 && !m_replay->describe(number).landed;
    default:
        return {};
    }
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section > 0 ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole)
        return {};
    return section == 0 ? tr("Event") : say(m_replay->cast().columns[section - 1]);
}

Qt::ItemFlags LogModel::flags(const QModelIndex& index) const
{
    // Without this flag a tree view takes minutes to open a million leaves.
    const bool isLeaf = index.isValid() && m_outline->childCount(nodeOf(index)) == 0;
    return QAbstractItemModel::flags(index) | (isLeaf ? Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

QModelIndex LogModel::indexOfNode(int node) const
{
    return node <= 0 ? QModelIndex() : createIndex(m_outline->row(node), 0, static_cast<quintptr>(node));
}

} // namespace muster
