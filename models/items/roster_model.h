// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/review.h"
#include "models/items/two_level_model.h"

namespace muster {

class Document;

/// The groups of an open plan with their rows. It takes drops of catalogue entries, saved groups and its own rows.
class RosterModel : public TwoLevelModel
{
    Q_OBJECT

public:
    explicit RosterModel(Document& document, QObject* parent = nullptr);

    static RowRef refOf(const QModelIndex& index);
    QModelIndex indexOf(RowRef ref) const;
    std::vector<std::string> idsOf(const QModelIndexList& indexes) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(
        const QMimeData* data, Qt::DropAction action, int row, int column, const QModelIndex& parent) override;

signals:
    /// Why a drop was not taken, or what is worth knowing about it.
    void remarked(const QString& text);

private:
    void refresh();
    QVariant groupData(int group, int role) const;
    QVariant rowData(RowRef ref, int role) const;

    Document& m_document;
    std::shared_ptr<const Plan> m_plan;
    std::vector<GroupSummary> m_summaries;
    Problems m_problems;
};

} // namespace muster
