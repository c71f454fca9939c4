// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/builder/roster_panel.h"

#include "models/document/collection.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/formats/wording.h"
#include "models/plan/edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace muster {

RosterPanel::RosterPanel(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
{
    const bool counts = document.schema().builder == Builder::CountList;
    m_list = (counts ? countSheet : rosterTree)(document, [this](const QString& text) { emit remarked(text); });
    QBoxLayout* layout = column(this);
    layout->setSpacing(2);
    layout->addLayout(makeToolbar());
    layout->addWidget(m_list.view, 1);

    if (!counts)
        connect(m_list.view, &QAbstractItemView::activated, this, &RosterPanel::formRequested);
    connect(m_list.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
        [this] { m_document.selectSeveral(selectedIds()); });
    connect(m_list.view->model(), &QAbstractItemModel::modelReset, this,
        [this] { m_document.selectSeveral(selectedIds()); });
    connect(&document, &Document::selectionChanged, this, &RosterPanel::enableActions);
    connect(&document, &Document::planChanged, this, &RosterPanel::enableActions);
    enableActions();
}

void RosterPanel::focusList() const
{
    m_list.view->setFocus();
}

QAction* RosterPanel::addListAction(
    const QString& iconName, const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    QAction* action = m_list.view->addAction(icon(iconName), text, this, [this, run] { attempt(this, run); });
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
    return row({menuButton(sides->title(), sides), nullptr, toolButton(more), toolButton(fewer), toolButton(twin),
        toolButton(bench), toolButton(remove), toolButton(keep), toolButton(swap)});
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
