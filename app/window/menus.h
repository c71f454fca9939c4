// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenuBar>
#include <QPointer>

namespace muster {

class Opener;
class PlanTabs;
class PlanView;
class Preferences;

/// The window's menus, which act on the plan in front.
class Menus : public QMenuBar
{
    Q_OBJECT

public:
    Menus(PlanTabs& tabs, Opener& opener, Preferences& preferences);

    /// Makes the menus anew, in the language and colours of the moment.
    void remake();

signals:
    void remarked(const QString& text);
    void languageChosen();

private:
    void makeFileMenu();
    void makeEditMenu();
    void makeBattleMenu();
    void makeViewMenu();
    void makeLooksMenus(QMenu& view);
    void makeHelpMenu();
    void fillRecentMenu(QMenu& menu);
    /// An action on the plan in front, with any failure shown.
    QAction* addPlanAction(
        QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void(PlanView&)>& run);
    void showManual(const QString& link);
    void followCurrent();

    PlanTabs& m_tabs;
    Opener& m_opener;
    Preferences& m_preferences;
    QList<QAction*> m_planActions;
    QMenu* m_editMenu = nullptr;
    QMenu* m_battleMenu = nullptr;
    QAction* m_sequelAction = nullptr;
    QAction* m_labAction = nullptr;
    QAction* m_stockAction = nullptr;
    QAction* m_equipAction = nullptr;
    QList<QAction*> m_resultActions;
    QList<QPointer<QAction>> m_borrowedActions; ///< the menus' share of the plan in front
};

} // namespace muster
