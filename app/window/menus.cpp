// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/menus.h"

#include "app/window/opener.h"
#include "app/window/plan_tabs.h"
#include "app/window/preferences.h"
#include "models/analysis/report.h"
#include "models/formats/share_code.h"
#include "models/formats/wording.h"
#include "widgets/builder/roster_panel.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/help/about_dialog.h"
#include "widgets/help/manual_window.h"
#include "widgets/plan_view.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

using namespace Qt::StringLiterals;

namespace muster {

Menus::Menus(PlanTabs& tabs, Opener& opener, Preferences& preferences)
    : m_tabs(tabs)
    , m_opener(opener)
    , m_preferences(preferences)
{
    remake();
    connect(&tabs, &QTabWidget::currentChanged, this, &Menus::followCurrent);
}

void Menus::remake()
{
    for (const QAction* title : actions())
        delete title->menu();
    m_planActions.clear();
    m_resultActions.clear();
    makeFileMenu();
    makeEditMenu();
    makeBattleMenu();
    makeViewMenu();
    makeHelpMenu();
    followCurrent();
}

QAction* Menus::addPlanAction(
    QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void(PlanView&)>& run)
{
    QAction* action
        = menu->addAction(text, key, this, [this, run] { attempt(window(), [&] { run(*m_tabs.current()); }); });
    m_planActions << action;
    return action;
}

void Menus::makeFileMenu()
{
    QMenu* menu = addMenu(tr("&File"));
    menu->addAction(tr("&New…"), QKeySequence::New, this, [this] { m_opener.askForNewPlan(); });
    menu->addAction(tr("&Open…"), QKeySequence::Open, this, [this] {
        m_opener.open(QFileDialog::getOpenFileNames(
            window(), tr("Open"), {}, tr("Muster plans (*.muster);;Reports and all other files (*)")));
    });
    QMenu* recent = menu->addMenu(tr("Open R&ecent"));
    recent->setObjectName(u"recent"_s);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu->addSeparator();
    menu->addAction(tr("&Import Files…"), this, [this] { m_opener.chooseImport(false); });
    menu->addAction(tr("Import a Fol&der…"), this, [this] { m_opener.chooseImport(true); });
    QMenu* exports = menu->addMenu(tr("E&xport as CSV"));
    addPlanAction(exports, tr("The &Roster…"), {}, [this](PlanView& view) { m_tabs.exportCsv(view, false); });
    addPlanAction(exports, tr("The &Catalogue…"), {}, [this](PlanView& view) { m_tabs.exportCsv(view, true); });
    menu->addSeparator();
    addPlanAction(menu, tr("&Save"), QKeySequence::Save, [this](PlanView& view) { m_tabs.save(view, false); });
    addPlanAction(
        menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this](PlanView& view) { m_tabs.save(view, true); });
    addPlanAction(
        menu, tr("Keep in the &Library"), Qt::CTRL | Qt::Key_L, [this](PlanView& view) { m_tabs.keepInLibrary(view); });
    addPlanAction(menu, tr("My &Profile…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, &PlanView::editProfile);
    menu->addSeparator();
    addPlanAction(menu, tr("&Report…"), QKeySequence::Print, &PlanView::openReport)->setIcon(icon(u"print"_s));
    addPlanAction(menu, tr("Copy for C&hat"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this](PlanView& view) {
        const bool ready = view.forecast().isCurrent();
        if (ready)
            QApplication::clipboard()->setText(
                say(chatSummary(view.document().plan(), view.document().game(), view.forecast().answer()->odds)));
        emit remarked(ready ? tr("A short summary is on the clipboard.") : tr("There is no verdict to copy yet."));
    });
    addPlanAction(menu, tr("Cop&y Share Code"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, [this](PlanView& view) {
        QApplication::clipboard()->setText(shareCodeOf(view.document().plan(), view.document().game()));
        emit remarked(tr("The plan is on the clipboard as a code. Ctrl+V in any Muster opens it."));
    });
    menu->addSeparator();
    addPlanAction(menu, tr("&Close"), Qt::CTRL | Qt::Key_W, [this](PlanView& view) { m_tabs.closePlans({&view}); });
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, [this] { window()->close(); });
}

void Menus::fillRecentMenu(QMenu& menu)
{
    menu.clear();
    const int room = fontMetrics().averageCharWidth() * 70;
    for (const QString& path : m_preferences.recentFiles()) {
        const QString shown = fontMetrics().elidedText(QDir::toNativeSeparators(path), Qt::ElideMiddle, room);
        menu.addAction(u"&%1  %2"_s.arg(QString::number(menu.actions().size() + 1), withoutMnemonics(shown)), this,
            [this, path] { m_opener.open({path}); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Plans that you open or save are listed here"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(tr("&Clear the List"), this, [this] { m_preferences.clearRecentFiles(); });
}

void Menus::makeEditMenu()
{
    m_editMenu = addMenu(tr("&Edit"));
    QAction* undo = m_tabs.undo().createUndoAction(m_editMenu, tr("&Undo"));
    QAction* redo = m_tabs.undo().createRedoAction(m_editMenu, tr("&Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_editMenu->addActions({undo, redo});
    m_editMenu->addSeparator();
    addPlanAction(m_editMenu, tr("P&aste"), QKeySequence::Paste, [this](PlanView& view) { m_opener.pasteInto(view); });
}

void Menus::makeBattleMenu()
{
    m_battleMenu = addMenu(tr("&Battle"));
    addPlanAction(m_battleMenu, tr("Battle and &Rules"), Qt::CTRL | Qt::Key_Comma,
        [](PlanView& view) { view.reveal(Place::setting({})); });
    addPlanAction(m_battleMenu, tr("Warnings and A&ssumptions…"), Qt::CTRL | Qt::Key_I, &PlanView::showAssumptions);
    addPlanAction(m_battleMenu, tr("Differences from My &Catalogue…"), {}, &PlanView::showDiscrepancies);
    m_battleMenu->addSeparator();
    addPlanAction(m_battleMenu, tr("Enter What Happened"), Qt::CTRL | Qt::SHIFT | Qt::Key_H, &PlanView::showLuck);
    m_sequelAction = addPlanAction(m_battleMenu, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_N, &PlanView::planSequel);
    m_equipAction = addPlanAction(m_battleMenu, {}, Qt::CTRL | Qt::SHIFT | Qt::Key_E, &PlanView::equip);
    addPlanAction(m_battleMenu, tr("&Pin to Compare"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, &PlanView::pin)
        ->setIcon(icon(u"pin"_s));
    addPlanAction(m_battleMenu, tr("&Next Seed"), {},
        [](PlanView& view) { view.forecast().setSeed(view.forecast().seed() + 1); });
    addPlanAction(m_battleMenu, tr("S&top Refining"), Qt::Key_Escape, [](PlanView& view) { view.forecast().stop(); });
    m_battleMenu->addSeparator();
}

void Menus::makeViewMenu()
{
    QMenu* menu = addMenu(tr("&View"));
    addPlanAction(menu, tr("Search the &Catalogue"), QKeySequence::Find, &PlanView::focusCatalogue);
    addPlanAction(menu, tr("&Forces"), Qt::CTRL | Qt::Key_G, [](PlanView& view) { view.focusForces(); });
    m_labAction = addPlanAction(menu, {}, Qt::CTRL | Qt::Key_K, &PlanView::showLab);
    m_stockAction = addPlanAction(menu, {}, Qt::CTRL | Qt::Key_M, [](PlanView& view) { view.showStock(); });
    addPlanAction(menu, tr("&Library"), {}, &PlanView::showLibrary);
    addPlanAction(menu, tr("&Next Part of the Window"), Qt::Key_F6, [](PlanView& view) { view.focusPane(1); });
    addPlanAction(
        menu, tr("&Previous Part of the Window"), Qt::SHIFT | Qt::Key_F6, [](PlanView& view) { view.focusPane(-1); });
    const auto turn = [this](int tabs) {
        m_tabs.setCurrentIndex((m_tabs.currentIndex() + tabs + m_tabs.count()) % m_tabs.count());
    };
    addPlanAction(menu, tr("Ne&xt Plan"), Qt::CTRL | Qt::Key_PageDown, [turn](PlanView& /*view*/) { turn(1); });
    addPlanAction(menu, tr("Pre&vious Plan"), Qt::CTRL | Qt::Key_PageUp, [turn](PlanView& /*view*/) { turn(-1); });
    menu->addSeparator();
    constexpr int mostTabs = 12;
    constexpr int digits = 9;
    for (int tab = 0; tab < mostTabs; ++tab)
        m_resultActions << addPlanAction(menu, {},
            tab < digits ? Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab) : QKeySequence(),
            [tab](PlanView& view) { view.showResult(tab); });

    menu->addSeparator();
    addPlanAction(menu, tr("&Wide Results"), Qt::Key_F9, &PlanView::toggleWideResults);
    menu->addAction(tr("Full &Screen"), Qt::Key_F11, this,
        [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    makeLooksMenus(*menu);
}

void Menus::makeLooksMenus(QMenu& view)
{
    const auto offer = [this](QMenu* menu, const QString& text, bool isChosen, const std::function<void()>& choose) {
        auto* group = menu->findChild<QActionGroup*>();
        QAction* action = (group ? group : new QActionGroup(menu))->addAction(menu->addAction(text, this, choose));
        action->setCheckable(true);
        action->setChecked(isChosen);
    };

    QMenu* themes = view.addMenu(tr("&Theme"));
    for (const auto& [each, text] :
        {std::pair(Theme::System, tr("As the &System")), {Theme::Light, tr("&Light")}, {Theme::Dark, tr("&Dark")}}) {
        offer(themes, text, each == m_preferences.theme(), [this, theme = each] {
            m_preferences.setTheme(theme);
            useTheme(theme);
        });
    }

    QMenu* languages = view.addMenu(tr("L&anguage"));
    for (const QString& language : QStringList(QString()) + spokenLanguages()) {
        offer(languages, language.isEmpty() ? tr("As the &System") : u'&' + nameOfLanguage(language),
            language == m_preferences.language(), [this, language] {
                m_preferences.setLanguage(language);
                emit languageChosen();
            });
    }
}

void Menus::makeHelpMenu()
{
    QMenu* menu = addMenu(tr("&Help"));
    addPlanAction(menu, tr("This &Game in the Manual"), Qt::Key_F1,
        [this](PlanView& view) { showManual(u"docs/games/%1.md"_s.arg(toQt(view.document().schema().id))); });
    menu->addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, this, [this] { showManual(u"docs/manual.md"_s); });
    menu->addAction(tr("&Keys"), this, [this] { showManual(u"docs/manual.md#keys"_s); });
    menu->addSeparator();
    menu->addAction(tr("&About Muster"), this, [this] { (new AboutDialog(window()))->open(); });
}

void Menus::showManual(const QString& link)
{
    auto* manual = window()->findChild<ManualWindow*>();
    (manual ? manual : new ManualWindow(window()))->showPage(link);
}

void Menus::followCurrent()
{
    for (QAction* action : std::exchange(m_borrowedActions, {})) {
        m_editMenu->removeAction(action);
        m_battleMenu->removeAction(action);
    }
    PlanView* view = m_tabs.current();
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
    m_stockAction->setText(say(view->document().schema().words.stock));
    m_labAction->setText(say(view->document().schema().words.lab));
    m_labAction->setVisible(view->document().game().lab() != nullptr);
    m_equipAction->setText(say(view->document().schema().words.equip));
    m_equipAction->setVisible(view->document().game().loadout() != nullptr);
    m_sequelAction->setText(say(view->document().schema().words.nextFight));
}

} // namespace muster
