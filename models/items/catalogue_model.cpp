// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/catalogue_model.h"

#include "models/core/local_names.h"
#include "models/formats/wording.h"
#include "models/items/collection.h"
#include "models/items/document.h"
#include "models/items/roles.h"

#include <QMimeData>

namespace muster {

CatalogueModel::CatalogueModel(const Document& document, QObject* parent)
    : TwoLevelModel(parent)
    , m_document(document)
{
    // Most edits leave the entries alone, and sorting a large catalogue would hold each one up.
    connect(&document, &Document::planChanged, this, [this] {
        if (m_listedFor->catalogue != m_document.plan().catalogue || m_scopes != m_document.scopes())
            refresh();
    });
    connect(&document.collection(), &Collection::changed, this, &CatalogueModel::refresh);
    refresh();
}

void CatalogueModel::setSearch(const QString& search)
{
    m_search = search.simplified();
    refresh();
}

QModelIndex CatalogueModel::bestMatch() const
{
    QModelIndex best;
    int bestRank = 0;
    for (int section = 0; section < rowCount(); ++section) {
        if (const int first = rank(*m_document.findEntry(m_sections[section].names.front())); first > bestRank) {
            bestRank = first;
            best = index(0, 0, index(section, 0));
        }
    }
    return best;
}

QVariant CatalogueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Section& section = m_sections[sectionOf(index)];
    if (isSection(index)) {
        if (role == Qt::DisplayRole)
            return say(section.kind->plural);
        return role == StrongRole ? QVariant(true) : QVariant();
    }
    const Entry* entry = m_document.findEntry(section.names[index.row()]);
    if (!entry)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return say(markedIf(!entry->estimated.empty(), localName(m_document.plan(), entry->name)));
    case NameRole:
        return toQt(entry->name);
    case IconNameRole:
        return toQt(section.kind->icon);
    case Qt::ToolTipRole:
        return asTooltip(say(Text::join({entry->name, m_document.schema().summaryOf(*entry)}, "\n")));
    default:
        return {};
    }
}

Qt::ItemFlags CatalogueModel::flags(const QModelIndex& index) const
{
    return TwoLevelModel::flags(index)
        | (index.isValid() && !isSection(index) ? Qt::ItemIsDragEnabled | Qt::ItemNeverHasChildren : Qt::NoItemFlags);
}

QStringList CatalogueModel::mimeTypes() const
{
    return {entryMimeType.toString()};
}

QMimeData* CatalogueModel::mimeData(const QModelIndexList& indexes) const
{
    auto* dragged = new QMimeData;
    dragged->setData(entryMimeType.toString(), indexes.value(0).data(NameRole).toString().toUtf8());
    return dragged;
}

void CatalogueModel::refresh()
{
    m_listedFor = m_document.snapshot();
    m_scopes = m_document.scopes();
    const std::vector<const Entry*> entries = m_document.entries();
    std::vector<Section> sections;
    Shape shape;
    for (const KindSpec& kind : m_document.schema().kinds) {
        std::vector<std::tuple<int, QString, const Entry*>> ranked;
        for (const Entry* entry : entries) {
            if (const int fit = entry->kind == kind.id ? rank(*entry) : 0; fit > 0)
                ranked.emplace_back(-fit, say(localName(m_document.plan(), entry->name)).toCaseFolded(), entry);
        }
        if (ranked.empty())
            continue;
        std::ranges::sort(ranked);
        sections.push_back({&kind});
        for (const auto& [fit, name, entry] : ranked)
            sections.back().names.push_back(entry->name);
        shape.emplace_back(kind.id, sections.back().names);
    }
    reshape(std::move(shape), [&] { m_sections = std::move(sections); });
}

int CatalogueModel::rank(const Entry& entry) const
{
    if (m_search.isEmpty())
        return 3;
    const QString name = say(localName(m_document.plan(), entry.name));
    const auto holdsEveryWord = [this](const QString& text) {
        return std::ranges::all_of(
            m_search.split(u' '), [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(m_search, Qt::CaseInsensitive))
        return name.size() == m_search.size() ? 4 : 3;
    // "dl44" finds the DL-44.
    if (holdsEveryWord(name + u' ' + toQt(entry.name) + u' ' + QString(name).remove(u'-')))
        return 2;
    // Putting every entry's figures into words is too slow for a large catalogue.
    constexpr std::size_t mostDescribed = 3000;
    if (m_document.collection().catalogue(m_document.game()).entries().size() > mostDescribed)
        return 0;
    return holdsEveryWord(say(Text::join(
               {entry.name, m_document.schema().kindOf(entry).plural, m_document.schema().summaryOf(entry)})))
        ? 1
        : 0;
}

} // namespace muster
