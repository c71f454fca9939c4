// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/catalogue_panel.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/items/roles.h"
#include "widgets/advice/preview_line.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {

CataloguePanel::CataloguePanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_model(document)
    , m_search(searchBox(tr("Search the catalogue")))
    , m_tree(listTree(&m_model, tr("Catalogue")))
    , m_details(noteLabel())
    , m_preview(new PreviewLine(document))
{
    m_search->setObjectName(u"catalogueSearch"_s);
    m_search->installEventFilter(this);
    m_tree->installEventFilter(this);
    disconnect(&m_model, &CatalogueModel::modelReset, m_tree, &QTreeView::expandAll);
    m_tree->setMouseTracking(true);
    m_tree->setUniformRowHeights(true);
    m_tree->doItemsLayout(); // until the next layout, uniform rows have no height
    m_details->setAlignment(Qt::AlignTop);
    m_details->setFont(scaled(font(), 0.92));
    m_details->setFixedHeight(m_details->fontMetrics().lineSpacing() * 4);

    QAction* add = m_tree->addAction(icon(u"add"_s), tr("Add"), this, &CataloguePanel::addCurrent);
    add->setToolTip(tr("Add to the plan (Enter)"));
    QAction* edit = m_tree->addAction(icon(u"edit"_s), tr("Edit…"), Qt::Key_F2, this, [this] {
        if (const Entry* entry = currentEntry())
            EntryDialog::edit(m_document, entry->name, this);
    });
    edit->setToolTip(tr("Edit its figures (F2)"));
    edit->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(edit);
    m_tree->addAction(icon(u"copy"_s), tr("New from This…"), this, [this] {
        if (const Entry* entry = currentEntry())
            create(*entry);
    });
    auto* kinds = new QMenu(this);
    for (const KindSpec& kind : document.schema().kinds)
        kinds->addAction(
            icon(toQt(kind.icon)), say(kind.label) + u'…', this, [this, &kind] { create({.kind = kind.id}); });

    QBoxLayout* layout = column(this, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_details);
    layout->addWidget(m_preview);
    layout->addLayout(row({toolButton(add, Qt::ToolButtonTextBesideIcon),
        toolButton(edit, Qt::ToolButtonTextBesideIcon), nullptr, menuButton(tr("New"), kinds)}));

    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_model.setSearch(text);
        foldClasses();
        m_tree->setCurrentIndex(text.isEmpty() ? QModelIndex() : m_model.bestMatch());
        showCurrent();
    });
    connect(&m_model, &CatalogueModel::modelReset, this, &CataloguePanel::foldClasses);
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& section) { noteFolding(section, true); });
    connect(m_tree, &QTreeView::collapsed, this, [this](const QModelIndex& section) { noteFolding(section, false); });
    connect(m_tree, &QTreeView::doubleClicked, this, &CataloguePanel::addCurrent);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, &CataloguePanel::showCurrent);
    connect(m_tree, &QTreeView::entered, this, &CataloguePanel::showEntry);
    connect(&document, &Document::planChanged, this, &CataloguePanel::showCurrent);
    connect(&document, &Document::selectionChanged, this, &CataloguePanel::showCurrent);
    foldClasses();
    showCurrent();
}

void CataloguePanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

bool CataloguePanel::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_tree && event->type() == QEvent::Leave)
        showCurrent();
    if (event->type() == QEvent::FocusOut && !m_tree->underMouse())
        emit pointedAt({});
    const int key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (const QModelIndex current = m_tree->currentIndex(); current.isValid() && !current.parent().isValid())
            m_tree->setExpanded(current, !m_tree->isExpanded(current));
        addCurrent();
        m_search->selectAll();
        return true;
    }
    // The arrows move through the list while typing goes on in the search box.
    if (watched == m_search && (key == Qt::Key_Up || key == Qt::Key_Down))
        return QApplication::sendEvent(m_tree, event);
    return QWidget::eventFilter(watched, event);
}

const Entry* CataloguePanel::currentEntry() const
{
    const QString name = m_tree->currentIndex().data(NameRole).toString();
    return name.isEmpty() ? nullptr : m_document.findEntry(name.toStdString());
}

void CataloguePanel::addCurrent()
{
    if (const Entry* entry = currentEntry())
        emit remarked(say(addEntry(m_document, std::string(entry->name), m_document.selection())));
}

void CataloguePanel::create(const Entry& entry)
{
    auto* dialog = new EntryDialog(m_document, entry, {}, this);
    connect(dialog, &EntryDialog::stored, m_search, &QLineEdit::setText);
    dialog->open();
}

void CataloguePanel::foldClasses()
{
    const QSignalBlocker notThePlayer(m_tree);
    for (int row = 0; row < m_model.rowCount(); ++row) {
        const QModelIndex section = m_model.index(row, 0);
        const std::string key = m_model.classAt(section);
        m_tree->setExpanded(section, isSearching() || key.empty() || m_unfolded.contains(key));
    }
}

void CataloguePanel::noteFolding(const QModelIndex& section, bool isOpen)
{
    if (isSearching())
        return;
    if (isOpen)
        m_unfolded.insert(m_model.classAt(section));
    else
        m_unfolded.erase(m_model.classAt(section));
}

bool CataloguePanel::isSearching() const
{
    return !m_search->text().trimmed().isEmpty();
}

void CataloguePanel::showCurrent()
{
    showEntry(m_tree->currentIndex());
}

void CataloguePanel::showEntry(const QModelIndex& index)
{
    const std::string name = index.data(NameRole).toString().toStdString();
    // A preview takes processor time from the verdict, so it is only made for a player who is looking at the catalogue.
    const std::string inHand
        = m_tree->underMouse() || m_tree->hasFocus() || m_search->hasFocus() ? name : std::string();
    m_preview->preview(inHand);
    emit pointedAt(inHand);
    if (const Entry* entry = name.empty() ? nullptr : m_document.findEntry(name))
        m_details->setText(say(m_document.game().summaryOf(*entry)));
    else if (m_model.rowCount() == 0)
        m_details->setText(tr("Nothing matches. Try fewer letters, or make a new entry."));
    else
        m_details->setText(tr("Double-click or drag to add. ≈ marks an entry with estimated figures."));
}

} // namespace muster
