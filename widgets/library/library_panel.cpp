// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/library/library_panel.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/kit_commands.h"
#include "models/document/profiles.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/text/failure.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QInputDialog>
#include <QMessageBox>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {

LibraryPanel::LibraryPanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_model(document.collection(), document.game())
    , m_search(searchBox(tr("Search names, tags and units")))
    , m_tree(listTree(&m_model, tr("Library")))
    , m_hint(noteLabel())
{
    m_tree->setObjectName(u"library"_s);
    m_tree->setUniformRowHeights(false);
    m_hint->setFont(scaled(font(), 0.92));
    QAction* open = addItemAction(u"add"_s, tr("Use"), &LibraryPanel::use);
    QAction* asEnemy = addItemAction({}, tr("As Enemy"), &LibraryPanel::useAsEnemy);
    asEnemy->setShortcut(Qt::SHIFT | Qt::Key_Return);
    asEnemy->setShortcutContext(Qt::WidgetShortcut);
    asEnemy->setToolTip(
        tr("Add these forces to the other side (%1)").arg(asEnemy->shortcut().toString(QKeySequence::NativeText)));
    QAction* tags = addItemAction({}, tr("Tags…"), &LibraryPanel::editTags);
    addItemAction(u"edit"_s, tr("Rename…"), &LibraryPanel::rename);
    QAction* erase = addItemAction(u"remove"_s, tr("Delete…"), &LibraryPanel::remove);

    QBoxLayout* layout = column(this, 4);
    layout->addWidget(m_search);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_hint);
    layout->addLayout(
        row({toolButton(open, Qt::ToolButtonTextBesideIcon), toolButton(asEnemy, Qt::ToolButtonTextOnly), nullptr}));
    layout->addLayout(row({toolButton(tags, Qt::ToolButtonTextOnly), nullptr, toolButton(erase)}));

    connect(m_search, &QLineEdit::textChanged, &m_model, &LibraryModel::setSearch);
    connect(m_search, &QLineEdit::textChanged, this, &LibraryPanel::showHint);
    connect(m_tree, &QTreeView::activated, open, &QAction::trigger);
    connect(&m_model, &QAbstractItemModel::modelReset, this, &LibraryPanel::showHint);
    const auto followCurrent = [this, asEnemy] {
        const LibraryItem* item = m_model.itemAt(m_tree->currentIndex());
        asEnemy->setEnabled(item && item->shelf == Shelf::Groups);
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentChanged, this, followCurrent);
    connect(&m_model, &QAbstractItemModel::modelReset, this, followCurrent);
    followCurrent();
    showHint();
}

QAction* LibraryPanel::addItemAction(
    const QString& iconName, const QString& text, void (LibraryPanel::*run)(const LibraryItem&))
{
    return m_tree->addAction(icon(iconName), text, this, [this, run] {
        if (const LibraryItem* item = m_model.itemAt(m_tree->currentIndex()))
            attempt(this, [&] { (this->*run)(LibraryItem(*item)); });
    });
}

void LibraryPanel::use(const LibraryItem& item)
{
    if (item.shelf == Shelf::Plans)
        emit openRequested(m_document.collection().library().content(item.id), item.name);
    else if (item.shelf == Shelf::Groups)
        addGroupTo(m_document.plan().viewpoint(), item);
    else if (item.shelf == Shelf::Kits)
        emit remarked(say(giveKit(m_document, item)));
    else if (item.shelf == Shelf::Profiles)
        emit remarked(say(useProfile(m_document, item)));
    else if (item.shelf == Shelf::Stocks)
        emit remarked(say(useStock(m_document, item)));
    else
        EntryDialog::edit(m_document, item.name.toStdString(), this);
}

void LibraryPanel::useAsEnemy(const LibraryItem& item)
{
    addGroupTo(opposite(m_document.plan().viewpoint()), item);
}

void LibraryPanel::addGroupTo(Side side, const LibraryItem& item)
{
    const Plan saved = readPlanJson(m_document.collection().library().content(item.id), item.name.toStdString()).plan;
    emit remarked(say(addSavedGroup(m_document, saved, side)));
}

void LibraryPanel::editTags(const LibraryItem& item)
{
    bool accepted = false;
    const QString tags = QInputDialog::getText(
        this, tr("Tags"), tr("Tags, with commas between them:"), QLineEdit::Normal, item.tags.join(u", "_s), &accepted);
    if (accepted)
        m_document.collection().change([&](Library& library) { library.setTags(item.id, tags.split(u',')); });
}

void LibraryPanel::rename(const LibraryItem& item)
{
    if (item.shelf == Shelf::Entries) {
        use(item);
        return;
    }
    const QString name
        = QInputDialog::getText(this, tr("Rename"), tr("Name in the library:"), QLineEdit::Normal, item.name)
              .simplified();
    if (name.isEmpty())
        return;
    m_document.collection().change([&](Library& library) {
        if (const std::optional<LibraryItem> twin = library.find(item.shelf, name); twin && twin->id != item.id)
            throw BadInput(
                TR("library", "The library already has “%1”. Choose another name.").with(name.toStdString()));
        library.rename(item.id, name);
    });
}

void LibraryPanel::remove(const LibraryItem& item)
{
    QMessageBox question(QMessageBox::Question, tr("Delete"),
        tr("Delete “%1” from the library? This cannot be undone.").arg(item.name), QMessageBox::Yes | QMessageBox::No,
        this);
    question.setTextFormat(Qt::PlainText);
    if (question.exec() == QMessageBox::Yes)
        m_document.collection().change([&](Library& library) { library.remove(item.id); });
}

void LibraryPanel::showHint()
{
    if (!m_model.fault().isEmpty())
        m_hint->setText(m_model.fault());
    else if (m_model.rowCount() > 0)
        m_hint->setText(tr("Double-click to open a plan, or to add saved forces to your side."));
    else if (m_search->text().isEmpty())
        m_hint->setText(tr("The library is empty. File ▸ Keep in the Library puts this plan here."));
    else
        m_hint->setText(tr("Nothing matches."));
}

} // namespace muster
