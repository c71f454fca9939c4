// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/roster_panel.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/plan/edits.h"
#include "widgets/builder/kit_menu.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace muster {

RosterPanel::RosterPanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_pages(new QStackedWidget)
{
    const Remark remark = [this](const QString& text) { emit remarked(text); };
    if (document.schema().builder == Builder::CountList) {
        addView(countSheet(document, remark));
    } else {
        addView(rosterTree(document, remark));
        addView(rosterGrid(document));
        connect(m_views.front().view, &QAbstractItemView::activated, this, &RosterPanel::formRequested);
        m_asGrid = new QAction(icon(u"grid"_s), tr("Forces as a &Grid"), this);
        m_asGrid->setCheckable(true);
        m_asGrid->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_G);
        m_asGrid->setToolTip(
            tr("%1 (%2)").arg(m_asGrid->toolTip(), m_asGrid->shortcut().toString(QKeySequence::NativeText)));
        connect(m_asGrid, &QAction::toggled, this, [this](bool isGrid) {
            m_pages->setCurrentIndex(isGrid ? 1 : 0);
            m_document.selectSeveral(selectedIds());
            focusList();
        });
    }

    QBoxLayout* layout = column(this);
    layout->setSpacing(2);
    layout->addLayout(makeToolbar());
    layout->addWidget(m_pages, 1);

    connect(&document, &Document::selectionChanged, this, &RosterPanel::enableActions);
    connect(&document, &Document::planChanged, this, &RosterPanel::enableActions);
    enableActions();
}

void RosterPanel::addView(const ForcesView& forces)
{
    auto* page = new QWidget;
    QBoxLayout* layout = column(page);
    layout->addWidget(forces.view, 1);
    if (forces.note)
        layout->addWidget(forces.note);
    m_pages->addWidget(page);
    m_views.push_back(forces);

    const auto report = [this, view = forces.view] {
        if (shown().view == view)
            m_document.selectSeveral(selectedIds());
    };
    connect(forces.view->selectionModel(), &QItemSelectionModel::selectionChanged, this, report);
    connect(forces.view->model(), &QAbstractItemModel::modelReset, this, report);
}

const ForcesView& RosterPanel::shown() const
{
    return m_views[m_pages->currentIndex()];
}

void RosterPanel::focusList() const
{
    shown().view->setFocus();
}

QAction* RosterPanel::addListAction(
    const QString& iconName, const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    auto* action = new QAction(icon(iconName), text, this);
    connect(action, &QAction::triggered, this, [this, run] { attempt(this, run); });
    for (const ForcesView& forces : m_views)
        forces.view->addAction(action);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    m_editActions << action;
    return action;
}

QBoxLayout* RosterPanel::makeToolbar()
{
    addListAction({}, tr("Cu&t"), {QKeySequence::Cut}, [this] {
        copy();
        removeSelected(m_document, selectedIds());
    });
    addListAction({}, tr("&Copy"), {QKeySequence::Copy}, [this] { copy(); });
    QAction* twin = addListAction(u"copy"_s, tr("&Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); });
    QAction* remove = addListAction(
        u"remove"_s, tr("Re&move"), {QKeySequence::Delete}, [this] { removeSelected(m_document, selectedIds()); });
    QAction* more = addListAction(u"add"_s, tr("&One More"), {Qt::Key_Plus, Qt::Key_Equal}, [this] { changeCount(1); });
    QAction* fewer = addListAction(u"less"_s, tr("One Fe&wer"), {Qt::Key_Minus}, [this] { changeCount(-1); });
    QAction* bench = addListAction(u"bench"_s, tr("&Bench or Bring Back"), {Qt::CTRL | Qt::Key_B},
        [this] { toggleBench(m_document, selectedIds()); });
    addListAction(
        {}, tr("Move U&p"), {Qt::CTRL | Qt::Key_Up}, [this] { shift(m_document, m_document.selection(), -1); });
    addListAction(
        {}, tr("Move Dow&n"), {Qt::CTRL | Qt::Key_Down}, [this] { shift(m_document, m_document.selection(), 1); });
    QAction* keep = addListAction(u"library"_s, tr("Keep the &Group in the Library"), {}, [this] { saveGroup(); });

    auto* sides = new QMenu(say(m_document.schema().words.addGroup), this);
    for (const Side side : bothSides)
        sides->addAction(icon(toQt(keyOf(side)), sideColour(side, palette())), say(sideName(side)), this,
            [this, side] { addEmptyGroup(m_document, side); });
    auto* swap = new QAction(icon(u"swap"_s), tr("S&wap Sides"), this);
    swap->setShortcut(Qt::CTRL | Qt::Key_R);
    connect(swap, &QAction::triggered, this, [this] { m_document.edit(tr("Swap Sides"), swapSides); });
    m_battleActions = {sides->menuAction(), swap};
    if (m_document.schema().builder == Builder::CountList)
        return row({menuButton(sides->title(), sides), nullptr, toolButton(twin), toolButton(bench), toolButton(remove),
            toolButton(keep), toolButton(swap)});
    QAction* split = addListAction(u"split"_s, tr("&Split into Single Units"), {Qt::CTRL | Qt::Key_T},
        [this] { splitRows(m_document, selectedIds()); });
    m_battleActions << m_asGrid;
    QBoxLayout* bar = row({toolButton(m_asGrid), menuButton(sides->title(), sides), nullptr, toolButton(more),
        toolButton(fewer), toolButton(twin), toolButton(split), toolButton(bench), toolButton(remove), toolButton(keep),
        toolButton(swap)});
    bar->setSpacing(0);
    if (std::ranges::any_of(
            m_document.schema().kinds, [](const KindSpec& kind) { return !kind.equipmentSlots.empty(); })) {
        auto* kits = new QMenu(tr("&Kit"), this);
        kits->setObjectName(u"kits"_s);
        connect(kits, &QMenu::aboutToShow, this,
            [this, kits] { fillKitMenu(*kits, m_document, [this](const QString& text) { emit remarked(text); }); });
        m_editActions << kits->menuAction();
        for (const ForcesView& forces : m_views)
            forces.view->addAction(kits->menuAction());
        bar->insertWidget(2, menuButton(tr("Kit"), kits));
    }
    return bar;
}

void RosterPanel::enableActions()
{
    for (QAction* action : std::as_const(m_editActions))
        action->setEnabled(m_document.selection().group >= 0);
}

void RosterPanel::changeCount(int step)
{
    if (const RowRef ref = m_document.selection(); ref.isRow())
        changeCounts(m_document, ref, [step](std::int64_t count) { return count + step; });
}

void RosterPanel::copy()
{
    QApplication::clipboard()->setText(QString::fromUtf8(copyOf(m_document, selectedIds())));
}

void RosterPanel::duplicate()
{
    paste(m_document, readPlan(copyOf(m_document, selectedIds()), {}).plan, m_document.selection());
}

void RosterPanel::saveGroup()
{
    const Group& group = m_document.plan().groups[m_document.selection().group];
    QString earlier;
    m_document.collection().change([&](Library& library) {
        earlier
            = library.add(Shelf::Groups, toQt(group.name), excerpt(m_document.plan(), m_document.game(), {group.id}));
    });
    emit remarked(say(keptRemark(group.name, earlier.toStdString())));
}

} // namespace muster
