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
class Recovery;

/// The open plans, a tab each, with the menus that act on the one in front.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Collection& collection, QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens the plans that a Muster which did not close properly left in this folder, and keeps its own there.
    void recoverFrom(const QString& folder);
    /// Files or "example:NAME". With none, or none that opens, the window shows an example.
    void start(const QStringList& locations);
    /// Opens the plans, and imports all other files and folders together. Tells the player of any that cannot be
    /// opened.
    void open(const QStringList& locations);
    PlanView* current() const;

protected:
    void changeEvent(QEvent* event) override;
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
    /// False if it is a folder, or a file that is no plan.
    bool openIfPlan(const QString& location);

    using Finder = std::function<Findings(const ImportRequest&)>;
    void pasteInto(PlanView& view);
    void exportCsv(PlanView& view, bool catalogue);
    /// The one in front first.
    std::vector<const Game*> gamesToTry() const;
    /// False if no game knows the text.
    bool importForces(const QString& text, const std::string& source, Source kind = Source::Any);
    void chooseImport(bool folder);
    void importFrom(const QStringList& paths);
    /// In the background, for the first of the games for which `find` finds anything.
    void startImport(const std::vector<const Game*>& games, const std::string& source, const Finder& find);
    /// Into the plan in front if it is of the right game, else into a new one.
    void applyFindings(const Game& game, const Findings& findings, const std::string& source);

    void followCurrent();
    void showTitles();
    void remark(const QString& text);

    Collection& m_collection;
    QTabWidget* m_tabs;
    Recovery* m_recovery = nullptr;
    QUndoGroup m_undo;
    QList<QAction*> m_planActions;
    QMenu* m_editMenu = nullptr;
    QMenu* m_battleMenu = nullptr;
    QAction* m_sequelAction = nullptr;
    QList<QAction*> m_resultActions;
    QList<QPointer<QAction>> m_borrowedActions; ///< the menus' share of the plan in front
};

} // namespace muster
