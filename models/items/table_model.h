// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/table.h"

#include <QAbstractTableModel>

namespace muster {

/// Any Table, sortable, with its shaded columns scaled.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Views keep their selection if the table keeps its size.
    void setTable(Table table);
    /// Shows only the rows of one side.
    void setSide(std::optional<Side> side);
    const Table& table() const { return m_table; }
    /// The rows on show, in their order.
    Table shownTable() const;
    int sourceRow(const QModelIndex& index) const { return index.isValid() ? m_order[index.row()] : -1; }
    QModelIndex indexOfSource(int row, int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Scale
    {
        bool flushRight = false;
        double least = 0;
        double most = 0;
    };

    std::vector<int> orderOf(const Table& table) const;
    void show(Table table);
    QVariant shadeOf(const Text& cell, int column) const;

    Table m_table;
    std::vector<Scale> m_scales;
    std::vector<int> m_order;
    std::optional<Side> m_side;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace muster
