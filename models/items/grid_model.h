// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QAbstractTableModel>

namespace muster {

class Document;

/// One group's field of the type Grid: types down, figures across. Rows that differ from their type come last.
class GridModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    GridModel(Document& document, std::string groupId, FieldSpec grid, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// Each is one undo step, and changes nothing if any figure will not do. An empty text clears.
    bool fill(const QModelIndexList& cells, const QString& typed);
    /// Cells between tabs go in from the first of `selected`, and a single figure into all of them. A line that starts
    /// with a type's name goes to that type, and a header says which column is which.
    bool paste(const QModelIndexList& selected, const QString& text);
    QString copy(const QModelIndexList& cells) const;

signals:
    /// Why an edit was refused; empty after one that was not.
    void remarked(const QString& complaint);

private:
    struct Line
    {
        std::string type;
        std::string rowId; ///< empty for the type itself
        std::vector<bool> hasColumn;

        bool operator==(const Line&) const = default;
    };
    using Edits = QList<std::pair<QModelIndex, QString>>;

    const Group* group() const;
    Value valueAt(const QModelIndex& index) const;
    int sectionNamed(Qt::Orientation orientation, const QString& name) const;
    bool apply(const Edits& edits);
    bool refuse(const Text& complaint);
    void refresh();
    std::vector<Line> linesNow() const;

    Document& m_document;
    std::string m_groupId;
    FieldSpec m_grid;
    std::vector<Line> m_lines;
};

} // namespace muster
