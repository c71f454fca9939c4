// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <QAbstractTableModel>

namespace muster {

class Document;

/// Every unit type of the catalogue down the side, each group across, and the counts between.
class CountsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit CountsModel(Document& document, QObject* parent = nullptr);

    /// The row of a cell, or its group if it has none.
    RowRef refOf(const QModelIndex& index) const;
    /// For a group, the cell of the given line.
    QModelIndex indexOf(RowRef ref, int line = 0) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a count as people type it. Nothing, or 0, takes the row out.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// A count that is typed into one of these cells goes into them all.
    void fillTogether(const QModelIndexList& cells) { m_together = {cells.begin(), cells.end()}; }

signals:
    void remarked(const QString& text);

private:
    /// A group with two rows of one type gives that type two lines.
    struct Line
    {
        std::string type;
        int nth = 0;

        bool operator==(const Line&) const = default;
    };

    void refresh();
    std::vector<Line> linesNow() const;

    Document& m_document;
    std::shared_ptr<const Plan> m_plan;
    std::vector<Line> m_lines;
    QList<QPersistentModelIndex> m_together;
};

} // namespace muster
