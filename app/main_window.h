// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/importers.h"
#include "models/formats/plan_file.h"

#include <QMainWindow>
#include <QUndoGroup>

class QTabWidget;

namespace muster {

class Collection;
class PlanView;

/// The open plans, a tab each, with the menus that act on the one in front.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Collection& collection, QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Files or "example:NAME". With none, or none that opens, the window shows an example.
    void start(const QStringList& locations);
    /// Tells the player, and changes nothing, if it cannot be opened.
    void open(const QString& location);
    PlanView* current() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeFileMenu();
    void makeEditMenu();
    void makeBattleMenu();
    void makeViewMenu();
    /// An action on the plan in front, with any failure shown.
    QAction* addPlanAction(
        QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void(PlanView&)>& run);

    void addPlan(const OpenedPlan& opened, const QString& path = {});
    void newPlan(const Game& game);
    PlanView* viewAt(int tab) const;
    bool save(PlanView& view, bool askForPath);
    bool mayClose(PlanView& view);
    void closePlan(int tab);
    void keepInLibrary(PlanView& view);
    void pasteInto(PlanView& view);
    /// Into the plan in front if it is of the right game, else into a new one. False if no game knows the text.
    bool importForces(const QString& text, const std::string& source, Source kind = Source::Any);
    void followCurrent();
    void showTitles();
    void remark(const QString& text);

    Collection& m_collection;
    QTabWidget* m_tabs;
    QUndoGroup m_undo;
    QList<QAction*> m_planActions;
    QMenu* m_editMenu = nullptr;
    QMenu* m_battleMenu = nullptr;
    QAction* m_sequelAction = nullptr;
    QList<QAction*> m_resultActions;
    QList<QPointer<QAction>> m_borrowedActions; ///< the menus' share of the plan in front
};

} // namespace muster
