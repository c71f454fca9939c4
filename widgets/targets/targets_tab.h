// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/sheets/sheets.h"
#include "models/document/job.h"
#include "widgets/common/live_tab.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;

namespace muster {

class Forecast;
class TableView;
class ValueBox;

/// The plan's opponents in a table that fills as answers come, and in a game with raids the missions to fly.
class TargetsTab : public LiveTab
{
    Q_OBJECT

public:
    TargetsTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// After scans were read. Of several, the best is chosen once they are rated.
    void showRead(const std::vector<Text>& notes, bool isOneScan);
    bool isSettled() const { return m_isSettled; }
    /// What a report need not work out again.
    Workings workings() const;

protected:
    void refresh() override;
    bool canWork() const override { return true; }

private:
    struct Listing;

    QBoxLayout* makeTools();
    QWidget* makeMissionsPane();
    void fillAddMenu(QMenu& menu);
    void showControls();
    void showTargets(Listing& listing);
    void showFaced();
    void showMissions();
    void showProgress();
    /// Makes it the plan's enemy, with this force if there is one.
    void choose(const std::string& name, const std::vector<Row>& force);
    /// Null if none is.
    const std::string* selected() const;

    const Forecast& m_forecast;
    Job m_job;
    std::shared_ptr<const TargetList> m_targets;
    std::shared_ptr<const Missions> m_missions;
    std::shared_ptr<const Plan> m_justRead; ///< as scans have left it; its best target is yet to be chosen
    std::uint64_t m_seed = 0; ///< of those two
    std::vector<std::size_t> m_shown; ///< the opponent of each row
    QString m_shownFilter;
    bool m_isSettled = false;
    bool m_isShowing = false; ///< the tables are being set, so a change of row is not the player's

    QLineEdit* m_filter;
    QComboBox* m_base;
    QCheckBox* m_picks;
    QCheckBox* m_debris;
    QLabel* m_notes;
    TableView* m_table;
    QLabel* m_status;
    QPushButton* m_stop;
    ValueBox* m_slots = nullptr;
    QPushButton* m_fill;
    QWidget* m_missionsPane;
    TableView* m_missionsTable;
    QLabel* m_missionsNote;
};

} // namespace muster
