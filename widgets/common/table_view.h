// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/table_model.h"

#include <QTableView>

namespace muster {

/// Shows a Table, with its columns fitted to the room, and exports it.
class TableView : public QTableView
{
    Q_OBJECT

public:
    explicit TableView(const QString& accessibleName, QWidget* parent = nullptr);

    TableModel& table() { return m_model; }
    /// Keeps the current cell, if there is still such a row.
    void setTable(Table table);
    /// Words that lack room take more lines, unless the table is too long to measure in passing.
    void setTableWrapped(Table table);
    void allowSorting();
    /// Lets a column go, rather than cut names short. Its figures stay in what is copied or exported.
    void setDispensable(int column) { m_dispensable = column; }
    /// The height at which no row is hidden.
    int fullHeight() const;
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);

signals:
    /// In the rows of the Table, whatever the sorting.
    void cellChosen(int row, int column);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitColumns();
    /// With word wrap, which suits only a short table.
    void fitRows();

    TableModel m_model;
    QString m_placeholder;
    int m_dispensable = -1;
    int m_chosenRow = -1;
    int m_chosenColumn = 0;
};

/// The look of a table that is read and not edited, with a menu that copies and exports what it shows.
void styleAsList(QTableView& view, const std::function<Table()>& shown);
/// The look of one that is typed into like a spreadsheet.
void styleAsSheet(QTableView& view);
/// Gives the columns these widths and shares out what is left. Where it is short, the widest of `wordy` give way.
void shareWidth(QTableView& view, std::vector<int> widths, const std::vector<int>& wordy, int narrowest);
/// In place of rows.
void paintPlaceholder(QTableView& view, const QString& text);

/// Opens a table in a window of its own.
void showTable(QWidget* parent, const Table& table);

} // namespace muster
