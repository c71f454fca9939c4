// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/items/catalogue_model.h"

#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/game/estimates.h"
#include "models/items/roles.h"
#include "models/plan/local_names.h"
#include "models/plan/lookup.h"
#include "models/plan/stock.h"

#include <QMimeData>

namespace muster {
namespace {

QString withoutPunctuation(QString name)
{
    return name.removeIf([](QChar letter) { return letter.isPunct() || letter.isSymbol(); });
}

} // namespace

CatalogueModel::CatalogueModel(const Document& document, QObject* parent)
    : CatalogueModel(document, Filter(), parent)
{
}

CatalogueModel::CatalogueModel(const Document& document, Filter offered, QObject* parent)
    : TwoLevelModel(parent)
    , m_document(document)
    , m_offered(std::move(offered))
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

void CatalogueModel::setPromises(const std::vector<Promise>& promises)
{
    const Plan& plan = m_document.plan();
    StockList used = stockInUse(plan, m_document.schema(), plan.viewpoint());
    for (const Promise& promise : promises) {
        const auto owned = plan.stock.find(promise.item);
        m_promised.push_back(promise.item);
        m_effects[promise.item] = Text::join(
            {promise.effect,
                owned == plan.stock.end()
                    ? Text()
                    : TR("roster", "%1 of %2 spare")
                          .with(std::max<std::int64_t>(0, owned->second - used[promise.item]), owned->second)},
            " · ");
    }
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

QModelIndex CatalogueModel::indexOf(const std::string& name) const
{
    for (int section = 0; section < rowCount(); ++section) {
        const std::vector<std::string>& names = m_sections[section].names;
        if (const auto found = std::ranges::find(names, name); found != names.end())
            return index(static_cast<int>(found - names.begin()), 0, index(section, 0));
    }
    return {};
}

std::string CatalogueModel::classAt(const QModelIndex& section) const
{
    const Section& shown = m_sections[sectionOf(section)];
    return shown.ofClass ? shown.key() : std::string();
}

QVariant CatalogueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Section& section = m_sections[sectionOf(index)];
    if (isSection(index)) {
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
            return say(!section.kind  ? section.title
                    : section.ofClass ? TR("roster", "%1: %2").with(section.kind->label, section.ofClass->label)
                                      : section.kind->plural);
        return role == StrongRole ? QVariant(true) : QVariant();
    }
    const Entry* entry = m_document.findEntry(section.names[index.row()]);
    if (!entry)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return say(markedIf(fightsOnGuesses(*entry, m_document.schema()), localName(m_document.plan(), entry->name)));
    case NameRole:
        return toQt(entry->name);
    case DetailsRole:
    case Qt::AccessibleDescriptionRole:
        return m_offered ? say(m_document.game().summaryOf(*entry)) : QVariant();
    case IconNameRole:
        return toQt(m_document.schema().kindOf(*entry).icon);
    case AsideRole:
        return m_effects.contains(entry->name) ? say(m_effects.at(entry->name)) : QVariant();
    case Qt::ToolTipRole:
        return asTooltip(say(Text::join({entry->name, m_document.game().summaryOf(*entry)}, "\n")));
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
    const Entry* identified = m_document.findEntry(m_search.toStdString());
    m_identified = identified ? identified->name : std::string();
    std::vector<Section> sections = m_promised.empty() ? sectionsByClass() : sectionsByPromise();
    Shape shape;
    for (const Section& section : sections)
        shape.emplace_back(section.key(), section.names);
    reshape(std::move(shape), [&] { m_sections = std::move(sections); });
}

std::vector<CatalogueModel::Section> CatalogueModel::sectionsByPromise() const
{
    std::vector<std::pair<int, const std::string*>> ranked;
    for (const std::string& name : m_promised) {
        if (const int fit = m_search.isEmpty() ? 1 : rank(*m_document.findEntry(name)); fit > 0)
            ranked.emplace_back(-fit, &name);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, const std::string*>::first);

    const StockList& stock = m_document.plan().stock;
    std::vector<Section> sections{
        {.title = TR("roster", "What you own, the best first")}, {.title = TR("roster", "The best first")}};
    for (const auto& [fit, name] : ranked)
        sections[stock.contains(*name) && stock.at(*name) > 0 ? 0 : 1].names.push_back(*name);
    std::erase_if(sections, [](const Section& section) { return section.names.empty(); });
    return sections;
}

std::vector<CatalogueModel::Section> CatalogueModel::sectionsByClass() const
{
    const std::vector<const Entry*> entries = m_document.entries();
    std::vector<Section> sections;
    for (const KindSpec& kind : m_document.schema().kinds) {
        std::vector<std::tuple<const Choice*, int, QString, const Entry*>> ranked;
        for (const Entry* entry : entries) {
            if (entry->kind != kind.id || (m_offered && !m_offered(*entry)))
                continue;
            if (const int fit = rank(*entry); fit > 0)
                ranked.emplace_back(
                    classOf(*entry, kind), -fit, say(localName(m_document.plan(), entry->name)).toCaseFolded(), entry);
        }
        std::ranges::sort(ranked);
        for (const auto& [ofClass, fit, name, entry] : ranked) {
            if (sections.empty() || sections.back().kind != &kind || sections.back().ofClass != ofClass)
                sections.push_back({&kind, ofClass});
            sections.back().names.push_back(entry->name);
        }
    }
    return sections;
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
    if (name.compare(m_search, Qt::CaseInsensitive) == 0)
        return 5;
    if (entry.name == m_identified)
        return 4;
    if (name.startsWith(m_search, Qt::CaseInsensitive))
        return 3;
    // "dl44" finds the DL-44.
    if (holdsEveryWord(name + u' ' + toQt(entry.name) + u' ' + withoutPunctuation(name)))
        return 2;
    // Putting every entry's figures into words is too slow for a large catalogue.
    constexpr std::size_t mostDescribed = 3000;
    if (m_document.collection().catalogue(m_document.game()).entries().size() > mostDescribed)
        return 0;
    const KindSpec& kind = m_document.schema().kindOf(entry);
    const Choice* ofClass = classOf(entry, kind);
    return holdsEveryWord(say(Text::join(
               {entry.name, kind.plural, ofClass ? ofClass->label : Text(), m_document.game().summaryOf(entry)})))
        ? 1
        : 0;
}

} // namespace muster
