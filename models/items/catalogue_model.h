// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/equip/kits.h"
#include "models/items/two_level_model.h"
#include "models/plan/catalogue.h"
#include "models/plan/schema.h"

namespace muster {

class Document;

/// The entries that an open plan can use, by kind and class, narrowed by a search.
class CatalogueModel : public TwoLevelModel
{
    Q_OBJECT

public:
    using Filter = std::function<bool(const Entry&)>;

    explicit CatalogueModel(const Document& document, QObject* parent = nullptr);
    /// A list to choose from: only these entries, each with its figures under its name.
    CatalogueModel(const Document& document, Filter offered, QObject* parent = nullptr);

    /// Each word must occur in an entry's name, kind, class or figures. Entries whose name begins with it come first.
    void setSearch(const QString& search);
    /// Lists the entries by what they would do, those that the player owns apart, in place of by class.
    void setPromises(const std::vector<Promise>& promises);
    QModelIndex bestMatch() const;
    QModelIndex indexOf(const std::string& name) const;
    /// What tells a class from the others while searches come and go; empty for a section that is a whole kind.
    std::string classAt(const QModelIndex& section) const;

    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    struct Section
    {
        const KindSpec* kind = nullptr;
        const Choice* ofClass = nullptr;
        std::vector<std::string> names;

        Text title; ///< in place of the kind's

        std::string key() const { return !kind ? title.source() : ofClass ? kind->id + "/" + ofClass->id : kind->id; }
    };

    void refresh();
    std::vector<Section> sectionsByClass() const;
    std::vector<Section> sectionsByPromise() const;
    /// 0 if it does not match; more for a better match.
    int rank(const Entry& entry) const;

    const Document& m_document;
    Filter m_offered;
    std::shared_ptr<const Plan> m_listedFor;
    QString m_search;
    std::string m_identified; ///< the entry of which the search is an id or alias
    Scopes m_scopes;
    std::vector<Section> m_sections;
    std::vector<std::string> m_promised; ///< the best first
    std::map<std::string, Text> m_effects;
};

} // namespace muster
