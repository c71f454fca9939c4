// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QAbstractItemModel>

namespace muster {

/// The index arithmetic of a tree of sections with rows in them.
class TwoLevelModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;

protected:
    /// A key for each section, then for each of its rows.
    using Shape = std::vector<std::pair<std::string, std::vector<std::string>>>;

    static bool isSection(const QModelIndex& index) { return index.internalId() == 0; }
    static int sectionOf(const QModelIndex& index)
    {
        return isSection(index) ? index.row() : static_cast<int>(index.internalId()) - 1;
    }

    /// Runs `take`, which brings in the new data. Views keep their state unless the shape has changed.
    void reshape(Shape shape, const std::function<void()>& take);

private:
    Shape m_shape;
};

} // namespace muster
