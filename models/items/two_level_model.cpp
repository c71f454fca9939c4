// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/two_level_model.h"

namespace muster {

QModelIndex TwoLevelModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
        ? createIndex(row, column, static_cast<quintptr>(parent.isValid() ? parent.row() + 1 : 0))
        : QModelIndex();
}

QModelIndex TwoLevelModel::parent(const QModelIndex& child) const
{
    return !child.isValid() || isSection(child) ? QModelIndex() : index(sectionOf(child), 0);
}

int TwoLevelModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_shape.size());
    return isSection(parent) && parent.column() == 0 ? static_cast<int>(m_shape[parent.row()].second.size()) : 0;
}

int TwoLevelModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

void TwoLevelModel::reshape(Shape shape, const std::function<void()>& take)
{
    if (shape != m_shape) {
        beginResetModel();
        m_shape = std::move(shape);
        take();
        endResetModel();
        return;
    }
    take();
    const auto announce = [this](const QModelIndex& parent) {
        if (const int rows = rowCount(parent); rows > 0)
            emit dataChanged(index(0, 0, parent), index(rows - 1, columnCount() - 1, parent));
    };
    announce({});
    for (int section = 0; section < rowCount(); ++section)
        announce(index(section, 0));
}

} // namespace muster
