// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/document.h"
#include "models/document/forecast.h"
#include "widgets/result_tabs.h"

#include <QVariantMap>
#include <QWidget>

class QLabel;
class QSplitter;
class QStackedWidget;

namespace muster {

class AdviceTab;
class CataloguePanel;
class ExplorerTab;
class Inspector;
class LabTab;
class LibraryPanel;
class Notes;
class LuckTab;
class ReplayTab;
class RosterPanel;
class StockPanel;
class TargetsTab;
class VerdictBar;

/// One open plan: the verdict above catalogue, builder and results.
class PlanView : public QWidget
{
    Q_OBJECT

public:
    explicit PlanView(const std::shared_ptr<Document>& document, QWidget* parent = nullptr);
    ~PlanView() override;

    Document& document() { return m_document; }
    /// For another view to take over, with its undo steps.
    std::shared_ptr<Document> sharedDocument() const { return m_shared; }
    Forecast& forecast() { return m_forecast; }
    RosterPanel& roster() { return *m_roster; }
    QTabWidget& results() { return *m_results; }

    /// Where the dividers between the columns stand.
    QByteArray dividers() const;
    void restoreDividers(const QByteArray& dividers);

    void reveal(const Place& place);
    /// Moves the focus on by so many parts of the window: verdict, catalogue, forces, form, results, notes.
    void focusPane(int step);
    void focusCatalogue();
    void focusForces();
    /// By its place among the results, if it has anything to show.
    void showResult(int tab);
    /// Only in a game that has one.
    void showLab();
    void showLibrary();
    void showStock(const std::string& name = {});
    /// Only in a game with a loadout.
    void equip();
    /// Gives the results the whole width, or the builder its place again.
    void toggleWideResults();
    void showAssumptions();
    void showDiscrepancies();
    void editProfile();
    /// Keeps the plan as it is now, to compare later changes with.
    void pin();
    void openReport();
    void setReportChoices(const QVariantMap& choices) { m_reportChoices = choices; }
    /// Shows the forces that were just read, and what is worth knowing about them.
    void showImported(const QString& summary, const std::vector<Text>& notes);
    /// The same for scans that have become opponents.
    void showTargets(std::size_t scans, const std::vector<Text>& notes);
    void showLuck();
    /// Works out what is left by the round in the replay, or else by the real result or a typical battle.
    void planSequel();

signals:
    void remarked(const QString& text);
    void dividersMoved();
    /// Another plan of this game may have changed the choices since they were last set.
    void reportOpening();
    void reportChoicesChanged(const QVariantMap& choices);
    void openRequested(const QByteArray& plan, const QString& name);
    void sequelReady(const muster::Plan& plan);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeBuilder();
    QWidget* makeResults();
    QList<QAction*> makeCornerActions();
    QWidget* makeHint();
    /// Widens a count list as it gets more columns.
    void makeRoomForGroups();
    void showResultsOrHint();
    void setWideResults(bool wide);
    void showComparison();
    void setGrid(bool isGrid);

    std::shared_ptr<Document> m_shared;
    Document& m_document;
    Forecast m_forecast;
    Job m_sequelJob;
    QWidget* m_content;
    VerdictBar* m_verdict;
    QSplitter* m_columns;
    QVariantMap m_reportChoices;
    QByteArray m_dividers; ///< while the grid is shown
    QAction* m_wide = nullptr;
    QTabWidget* m_sources;
    CataloguePanel* m_catalogue;
    StockPanel* m_stock;
    LibraryPanel* m_library;
    RosterPanel* m_roster;
    Inspector* m_inspector;
    QStackedWidget* m_resultsOrHint;
    ResultTabs* m_results;
    QLabel* m_hint;
    QWidget* m_hintPage = nullptr;
    ExplorerTab* m_explorer = nullptr;
    LabTab* m_lab = nullptr;
    bool m_isWideForTargets = false;
    std::size_t m_groupsAbreast = 0;
    int m_wantedTab = -1; ///< to go back to, while only the explorer has anything to show
    QWidget* m_solveForMe = nullptr;
    ReplayTab* m_replay;
    LuckTab* m_luck = nullptr;
    AdviceTab* m_advice;
    TargetsTab* m_targets;
    Notes* m_notes;
};

} // namespace muster
