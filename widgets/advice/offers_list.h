// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/request.h"
#include "models/plan/plan.h"

#include <QTreeWidget>

namespace muster {

class Document;

/// The rows and types that a solver may use, each with a tick and a stock. It remembers both across edits.
class OffersList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit OffersList(const Document& document, QWidget* parent = nullptr);

    /// Lists the rows of one group, or with no id those of the whole side, and then the other types that could join.
    void fill(Side side, const std::string& groupId);
    std::vector<Offer> offers() const;

signals:
    void changed();

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    struct Line
    {
        Row row;
        QString name;
    };

    std::vector<Line> lines() const;
    void takeIn(QTreeWidgetItem* item);
    void tickAll(Qt::CheckState state);
    void showStock(QTreeWidgetItem& item);

    const Document& m_document;
    Side m_side = Side::Attacker;
    std::string m_groupId;
    std::map<QString, bool> m_ticks; ///< by the name shown, for those that the player or a run has settled
    std::map<QString, std::int64_t> m_stocks;
};

} // namespace muster
