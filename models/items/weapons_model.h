// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/exploration.h"

#include <QAbstractTableModel>

namespace muster {

/// The explorer's list, searched and sorted, with a tick for each weapon that is drawn.
class WeaponsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Curve, FirstFigure };

    using QAbstractTableModel::QAbstractTableModel;

    void setExploration(std::shared_ptr<const Exploration> exploration);
    /// As ExplorerState::drawn.
    void setTicked(const std::vector<std::string>& names);
    /// Each word must occur in a name. Those that begin with it come first.
    void setSearch(const QString& search);

    QModelIndex indexOf(const std::string& name) const;
    /// A row's damage a round along the main input.
    std::span<const Shot> curveAt(const QModelIndex& index) const;
    /// The rows on show, in their order.
    Table shownTable() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void tickRequested(const std::string& name, bool isDrawn);

private:
    const WeaponList::Line& lineAt(int row) const { return m_found->list.lines[m_order[row]]; }
    const Arsenal::Item& itemOf(const WeaponList::Line& line) const;
    Text figureOf(const WeaponList::Line& line, int column) const;
    /// By weapon, put into words when first asked for.
    const QString& nameOf(int weapon) const;
    /// 0 if it does not match the search; more for a better match.
    int rankOf(int weapon) const;
    void arrange(std::shared_ptr<const Exploration> exploration);
    void shade();

    std::shared_ptr<const Exploration> m_found;
    std::vector<muster::Column> m_columns; ///< from FirstFigure on
    std::vector<double> m_highest; ///< by column, for the shading
    std::size_t m_worked = 0;
    std::vector<int> m_order; ///< lines
    std::vector<std::string> m_ticked;
    mutable std::vector<QString> m_names;
    QString m_search;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace muster
