// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/luck/result_sheet.h"
#include "models/document/job.h"
#include "models/items/log_model.h"
#include "widgets/common/live_tab.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;
class QTreeView;

namespace muster {

class Forecast;
class Stage;
class TableView;
class Transport;
struct Story;
class TurningPage;
class ValueBox;

/// One trial as a log beside a picture. Each follows the other.
class ReplayTab : public LiveTab
{
    Q_OBJECT

public:
    ReplayTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// Until one is chosen, the tab shows a typical trial.
    void showTrial(std::int64_t trial);
    /// Goes to the end of a round of the trial that is shown; 0 is the start.
    void showRound(int round);
    /// Goes there in any trial, with the win chance under the replay.
    void showTurningPoint(std::int64_t trial, int round);
    const Replay* replay() const { return m_replay.get(); }
    /// That of the event in sight; 0 at the start and at the end.
    int roundInSight() const;

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeLogPane();
    QWidget* makeSummaryPane();
    void showStory(const Story& story);
    void showReplay(const std::shared_ptr<const Replay>& replay, const std::shared_ptr<const Outline>& outline);
    /// Marks the real result on the bars.
    void showReal();
    void enterReal(int piece, double share);
    void fillFilters();
    void applyFilter();
    /// `whole` takes in all that belongs to the event, as when a round is clicked.
    void goTo(int event, bool whole, std::optional<int> frame = {});
    /// On a map the transport's positions are frames, and otherwise events.
    bool runsOnFrames() const { return m_replay && !m_replay->frames().empty(); }
    void scrub(int position);
    void advance(int positions);
    void step(int events);
    void skip(int rounds);

    const Forecast& m_forecast;
    Job m_replayJob;
    Job m_filterJob;
    std::optional<std::int64_t> m_chosenTrial;
    std::shared_ptr<const Plan> m_plan; ///< the one last fought
    std::shared_ptr<const Replay> m_replay;
    std::vector<std::optional<SheetLine>> m_sheetLines; ///< by piece
    std::shared_ptr<const Plan> m_linesFor;
    int m_position = -1;
    int m_frame = 0;
    bool m_following = false;
    bool m_hasMap;
    LogModel m_model;
    ValueBox* m_trial;
    QLabel* m_ending;
    Transport* m_transport;
    QSplitter* m_halves;
    Stage* m_stage;
    QLineEdit* m_search;
    QComboBox* m_who;
    QComboBox* m_what;
    QTreeView* m_log;
    TableView* m_steps;
    TableView* m_rounds;
    TableView* m_units;
    std::vector<int> m_lastRounds; ///< of each row of the rounds
    TurningPage* m_turns;
    QAction* m_showTurns;
    int m_firstRound = 0; ///< where the next replay opens
};

} // namespace muster
