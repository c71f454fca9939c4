// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/items/job.h"
#include "models/items/log_model.h"
#include "widgets/common/live_tab.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QSplitter;
class QTreeView;

namespace muster {

class Forecast;
class RanksView;
class TableView;
class Transport;
class ValueBox;

/// One trial as a log beside a picture. Each follows the other.
class ReplayTab : public LiveTab
{
    Q_OBJECT

public:
    ReplayTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// Until one is chosen, the tab shows a typical trial.
    void showTrial(std::int64_t trial);
    const Replay* replay() const { return m_replay.get(); }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeLogPane();
    void showReplay(const std::shared_ptr<const Replay>& replay, const std::shared_ptr<const Outline>& outline);
    void fillFilters();
    void applyFilter();
    /// `whole` takes in all that belongs to the event, as when a round is clicked.
    void goTo(int event, bool whole);
    void step(int events);
    void skip(int rounds);

    const Forecast& m_forecast;
    Job m_replayJob;
    Job m_filterJob;
    std::optional<std::int64_t> m_chosenTrial;
    std::shared_ptr<const Plan> m_plan; ///< the one last fought
    std::shared_ptr<const Replay> m_replay;
    int m_position = -1;
    bool m_following = false;
    LogModel m_model;
    ValueBox* m_trial;
    QLabel* m_ending;
    Transport* m_transport;
    QSplitter* m_halves;
    RanksView* m_ranks;
    QLineEdit* m_search;
    QComboBox* m_who;
    QComboBox* m_what;
    QTreeView* m_log;
    TableView* m_steps;
};

} // namespace muster
