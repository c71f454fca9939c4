// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/luck/result_sheet.h"

#include <QAbstractTableModel>

namespace muster {

class Document;

/// Enters one line of a real result, as an undo step. Nothing takes it back.
void enterLeft(Document& document, const SheetLine& line, std::optional<double> left, bool isDragged = false);

/// The sheet of a plan's real result: a line for each unit or row, with what it had and what it has left.
class ResultModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Before, After, Bar };

    explicit ResultModel(Document& document, QObject* parent = nullptr);

    /// Follows the plan.
    void refresh();
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A bar's share is its ShadeRole, and is set as that.
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void remarked(const QString& text);

private:
    Document& m_document;
    std::shared_ptr<const Plan> m_battle; ///< that the lines are of
    std::shared_ptr<const Plan> m_plan;
    std::vector<SheetLine> m_lines;
    Text m_heading;
};

} // namespace muster
