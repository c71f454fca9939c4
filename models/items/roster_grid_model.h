// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/testbed.h"
#include "models/document/job.h"
#include "models/items/roster_columns.h"

#include <QAbstractTableModel>

namespace muster {

/// Both sides as a spreadsheet: a line of totals for each group, and under it a line for each of its rows.
class RosterGridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit RosterGridModel(Document& document, QObject* parent = nullptr);

    /// It follows the plan only while it is wanted.
    void setWanted(bool wanted);

    /// Its lines are those of the plan as it stands.
    bool isCurrent() const;

    const RosterColumn& columnAt(int column) const { return m_columns[column]; }
    RowRef refOf(const QModelIndex& index) const { return index.isValid() ? m_lines[index.row()] : RowRef(); }
    QModelIndex indexOf(RowRef ref, int column) const;
    /// Null where the cell is no field, or no slot, of its row.
    const FieldSpec* fieldAt(const QModelIndex& index) const;
    const SlotSpec* slotAt(const QModelIndex& index) const;

    // Each is one undo step. If any cell cannot take its text, nothing changes and complained() says why.
    /// The same text for each cell.
    void fill(const QModelIndexList& cells, const QString& text);
    /// In each column, the first cell's for those under it; for a single cell, that of the one above.
    void fillDown(const QModelIndexList& cells);
    /// Lines of cells, from a corner on. A line that names a type in the column Unit may add a row to the group.
    void paste(const QModelIndex& corner, const std::vector<QStringList>& lines);

    /// Which rows can hardly hit, and whether the enemy is a stand-in.
    QString remark() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void complained(const QString& text);
    void volleysChanged();

private:
    void refresh();
    void write(const QString& label, const std::function<void(Plan&)>& change);
    /// Throws BadInput.
    void writeOne(Plan& plan, RowRef ref, int column, const QString& text, bool isLenient) const;

    const Shot* volleyOf(RowRef ref) const;
    bool hardlyHits(RowRef ref) const;
    /// Nothing for a cell that is no number.
    std::optional<double> amountAt(const QModelIndex& index) const;
    QString textAt(const QModelIndex& index) const;
    QString groupTextAt(const QModelIndex& index) const;
    QStringList warningsAt(const QModelIndex& index) const;
    /// The row's own, its type's, or else what the game works out.
    const Value& valueAt(const QModelIndex& index) const;

    Document& m_document;
    Job m_job;
    bool m_isWanted = false;
    std::shared_ptr<const Plan> m_plan;
    std::vector<GroupSummary> m_summaries;
    Problems m_problems;
    std::vector<RosterColumn> m_columns;
    std::vector<RowRef> m_lines;
    std::map<std::string, Shot> m_volleys; ///< by row id
    Text m_standIns;
};

} // namespace muster
