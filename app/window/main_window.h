// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/formats/import/import.h"
#include "models/formats/plan_file.h"

#include <QMainWindow>
#include <QPointer>
#include <QTimer>
#include <QUndoGroup>

class QTabWidget;

namespace muster {

class Collection;
class Document;
class PlanView;
class Preferences;
class Recovery;

/// The open plans, a tab each, with the menus that act on the one in front.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow(Collection& collection, Preferences& preferences, QWidget* parent = nullptr);
    ~MainWindow() override;

    /// Opens the plans that a Muster which did not close properly left in this folder, and keeps its own there.
    void recoverFrom(const QString& folder);
    /// Files or "example:NAME". With none, the window shows the tabs that it last had, or else an example.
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
    /// What the window's parts take on when they are made.
    struct Looks
    {
        QString language;
        QList<QColor> colours;

        bool operator==(const Looks&) const = default;
    };

    Looks looks() const;
    /// Makes the menus and the plans' views again, if the language or the colours have changed.
    void renew();
    void restoreTabs();
    void remember();

    void makeMenus();
    QMenu* addMenu(const QString& title);
    void makeFileMenu();
    void makeEditMenu();
    void makeBattleMenu();
    void makeViewMenu();
    void makeLooksMenus(QMenu& view);
    void makeHelpMenu();
    void fillRecentMenu(QMenu& menu);
    void showTabMenu(QPoint position);
    void showManual(const QString& link);
    /// An action on the plan in front, with any failure shown.
    QAction* addPlanAction(
        QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void(PlanView&)>& run);

    void addPlan(const OpenedPlan& opened, const QString& path = {});
    void addView(const std::shared_ptr<Document>& document);
    void askForNewPlan();
    void newPlan(const Game& game);
    std::vector<PlanView*> views() const;
    PlanView* viewAt(int tab) const;
    bool save(PlanView& view, bool askForPath);
    bool mayClose(PlanView& view);
    /// False if the player keeps it open.
    bool closePlan(int tab);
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
    Preferences& m_preferences;
    Looks m_madeFor;
    QTimer m_renewal;
    QTabWidget* m_tabs;
    Recovery* m_recovery = nullptr;
    QUndoGroup m_undo;
    QList<QMenu*> m_menus;
    QList<QAction*> m_planActions;
    QMenu* m_editMenu = nullptr;
    QMenu* m_battleMenu = nullptr;
    QAction* m_sequelAction = nullptr;
    QList<QAction*> m_resultActions;
    QList<QPointer<QAction>> m_borrowedActions; ///< the menus' share of the plan in front
};

} // namespace muster
