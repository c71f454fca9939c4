// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/explorer/exploration.h"
#include "models/document/job.h"
#include "widgets/common/live_tab.h"

class QLabel;
class QLineEdit;
class QSplitter;

namespace muster {

class ChartView;
class InputsForm;
class WeaponsTable;

/// Every weapon of the catalogue, as a list and as curves. It needs no forces.
class ExplorerTab : public LiveTab
{
    Q_OBJECT

public:
    explicit ExplorerTab(Document& document, QWidget* parent = nullptr);

    /// What is on show is for the plan as it stands.
    bool isCurrent() const;
    void focusSearch();

protected:
    void refresh() override;
    bool canWork() const override { return true; }
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeChartPane();
    QWidget* makeListPane();
    QWidget* editor(const std::string& key);
    void take(std::shared_ptr<const Exploration> found, std::shared_ptr<const Plan> plan);
    void showChart(bool isChange);
    /// The weapon under the list's cursor if it is ticked, or else the last that is.
    std::string gripped() const;
    void tick(const std::string& name, bool isDrawn);
    void drawPair();

    FieldSpecs m_fields;
    Job m_job;
    std::shared_ptr<const Exploration> m_found;
    std::shared_ptr<const Plan> m_plan; ///< that it is for
    /// What its setup was made from.
    std::shared_ptr<const Plan> m_battle;
    std::shared_ptr<const Catalogue> m_known;
    std::string m_changing; ///< the input that the ghosts show the earlier value of
    std::vector<Series> m_ghosts;

    std::map<std::string, QWidget*> m_editors;
    QSplitter* m_panes;
    ChartView* m_chart;
    InputsForm* m_inputs;
    QLineEdit* m_search;
    WeaponsTable* m_table;
    QLabel* m_pair = nullptr;
};

} // namespace muster
