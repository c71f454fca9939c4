// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/main_window.h"
#include "models/analysis/report.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "models/games/games.h"
#include "widgets/builder/roster_panel.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/plan_view.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace muster {

QAction* MainWindow::addPlanAction(
    QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void(PlanView&)>& run)
{
    QAction* action = menu->addAction(text, key, this, [this, run] { attempt(this, [&] { run(*current()); }); });
    m_planActions << action;
    return action;
}

void MainWindow::makeFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addPlanAction(
        menu, tr("&New Plan"), QKeySequence::New, [this](PlanView& view) { newPlan(view.document().game()); });
    QMenu* games = menu->addMenu(tr("New Plan &for"));
    QMenu* examples = menu->addMenu(tr("Open an &Example"));
    for (const Game* game : allGames()) {
        games->addAction(say(game->schema().name), this, [this, game] { newPlan(*game); });
        examples->addSection(say(game->schema().name));
        for (const Example& example : examplesOf(*game))
            examples->addAction(withoutMnemonics(toQt(example.title)), this,
                [this, example] { open({toQt("example:" + example.name)}); });
    }
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        open(QFileDialog::getOpenFileNames(
            this, tr("Open"), {}, tr("Muster plans (*.muster);;Reports and all other files (*)")));
    });
    menu->addAction(tr("&Import Files…"), this, [this] { chooseImport(false); });
    menu->addAction(tr("Import a Fol&der…"), this, [this] { chooseImport(true); });
    QMenu* exports = menu->addMenu(tr("E&xport as CSV"));
    addPlanAction(exports, tr("The &Roster…"), {}, [this](PlanView& view) { exportCsv(view, false); });
    addPlanAction(exports, tr("The &Catalogue…"), {}, [this](PlanView& view) { exportCsv(view, true); });
    menu->addSeparator();
    addPlanAction(menu, tr("&Save"), QKeySequence::Save, [this](PlanView& view) { save(view, false); });
    addPlanAction(
        menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this](PlanView& view) { save(view, true); });
    addPlanAction(
        menu, tr("Keep in the &Library"), Qt::CTRL | Qt::Key_L, [this](PlanView& view) { keepInLibrary(view); });
    menu->addSeparator();
    addPlanAction(menu, tr("&Report…"), QKeySequence::Print, &PlanView::openReport)->setIcon(icon(u"print"_s));
    addPlanAction(menu, tr("Copy for C&hat"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this](PlanView& view) {
        const bool ready = view.forecast().isCurrent();
        if (ready)
            QApplication::clipboard()->setText(
                say(chatSummary(view.document().plan(), view.document().game(), view.forecast().answer()->odds)));
        remark(ready ? tr("A short summary is on the clipboard.") : tr("There is no verdict to copy yet."));
    });
    addPlanAction(menu, tr("Cop&y Share Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this](PlanView& view) {
        QApplication::clipboard()->setText(shareCodeOf(view.document().plan(), view.document().game()));
        remark(tr("The plan is on the clipboard as a code. Ctrl+V in any Muster opens it."));
    });
    menu->addSeparator();
    addPlanAction(
        menu, tr("&Close"), Qt::CTRL | Qt::Key_W, [this](PlanView& view) { closePlan(m_tabs->indexOf(&view)); });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::makeEditMenu()
{
    m_editMenu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_undo.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undo.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();
    addPlanAction(m_editMenu, tr("P&aste"), QKeySequence::Paste, [this](PlanView& view) { pasteInto(view); });
}

void MainWindow::makeBattleMenu()
{
    m_battleMenu = menuBar()->addMenu(tr("&Battle"));
    addPlanAction(m_battleMenu, tr("Battle and &Rules"), Qt::CTRL | Qt::Key_Comma,
        [](PlanView& view) { view.reveal(Place::setting({})); });
    addPlanAction(m_battleMenu, tr("Warnings and A&ssumptions…"), Qt::CTRL | Qt::Key_I, &PlanView::showAssumptions);
    addPlanAction(m_battleMenu, tr("Differences from My &Catalogue…"), {}, &PlanView::showDiscrepancies);
    m_battleMenu->addSeparator();
    m_sequelAction = addPlanAction(m_battleMenu, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, &PlanView::planSequel);
    addPlanAction(m_battleMenu, tr("&Pin to Compare"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &PlanView::pin)
        ->setIcon(icon(u"pin"_s));
    addPlanAction(m_battleMenu, tr("&Next Seed"), {},
        [](PlanView& view) { view.forecast().setSeed(view.forecast().seed() + 1); });
    addPlanAction(m_battleMenu, tr("S&top Refining"), Qt::Key_Escape, [](PlanView& view) { view.forecast().stop(); });
    m_battleMenu->addSeparator();
}

void MainWindow::makeViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addPlanAction(menu, tr("Search the &Catalogue"), QKeySequence::Find, &PlanView::focusCatalogue);
    addPlanAction(menu, tr("&Forces"), Qt::CTRL | Qt::Key_G, [](PlanView& view) { view.focusForces(); });
    addPlanAction(menu, tr("&Library"), {}, &PlanView::showLibrary);
    addPlanAction(menu, tr("&Wide Results"), Qt::Key_F9, &PlanView::toggleWideResults);
    menu->addSeparator();
    constexpr int mostTabs = 8;
    for (int tab = 0; tab < mostTabs; ++tab)
        m_resultActions << addPlanAction(menu, {}, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab),
            [tab](PlanView& view) { view.results().setCurrentIndex(tab); });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Muster"), this, [this] {
        tell(this, tr("Muster %1, a battle planner").arg(QApplication::applicationVersion()),
            tr("Free software under the GNU General Public License, version 3 or later. The games belong to their makers, who have no part in Muster."));
    });
}

void MainWindow::followCurrent()
{
    for (QAction* action : std::exchange(m_borrowedActions, {})) {
        m_editMenu->removeAction(action);
        m_battleMenu->removeAction(action);
    }
    PlanView* view = current();
    for (QAction* action : std::as_const(m_planActions))
        action->setEnabled(view != nullptr);
    if (!view)
        return;
    m_editMenu->addActions(view->roster().editActions());
    m_battleMenu->addActions(view->roster().battleActions());
    for (QAction* action : view->roster().editActions() + view->roster().battleActions())
        m_borrowedActions << action;
    for (int tab = 0; tab < m_resultActions.size(); ++tab) {
        m_resultActions[tab]->setVisible(tab < view->results().count());
        m_resultActions[tab]->setText(view->results().tabText(tab));
    }
    m_sequelAction->setText(say(view->document().schema().words.sequel));
    m_sequelAction->setVisible(!m_sequelAction->text().isEmpty());
    m_undo.setActiveStack(&view->document().undoStack());
    showTitles();
}

} // namespace muster
