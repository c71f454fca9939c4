// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/catalogue.h"
#include "models/core/schema.h"
#include "models/items/two_level_model.h"

namespace muster {

class Document;

/// The entries that an open plan can use, by kind, narrowed by a search.
class CatalogueModel : public TwoLevelModel
{
    Q_OBJECT

public:
    explicit CatalogueModel(const Document& document, QObject* parent = nullptr);

    /// Each word must occur in an entry's name, kind or figures. Entries whose name begins with it come first.
    void setSearch(const QString& search);
    QModelIndex bestMatch() const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Section
    {
        const KindSpec* kind = nullptr;
        std::vector<std::string> names;
    };

    void refresh();
    /// 0 if it does not match; more for a better match.
    int rank(const Entry& entry) const;

    const Document& m_document;
    std::shared_ptr<const Plan> m_listedFor;
    QString m_search;
    Scopes m_scopes;
    std::vector<Section> m_sections;
};

} // namespace muster
