// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

#include <QAbstractTableModel>

namespace muster {

class Document;

/// What the player owns, beside what their side uses.
class StockModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Used, Owned };

    explicit StockModel(Document& document, QObject* parent = nullptr);

    QModelIndex indexOf(const std::string& name) const;
    const std::string& nameAt(const QModelIndex& index) const { return m_lines[index.row()].name; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    /// Why a count was not taken; empty once one is.
    void complained(const QString& text);

private:
    struct Line
    {
        std::string name;
        QString shown;
        std::int64_t used = 0;
        std::optional<std::int64_t> owned; ///< nothing where there is no limit
        bool isListed = false;
    };

    void refresh();

    Document& m_document;
    std::vector<Line> m_lines;
};

} // namespace muster
