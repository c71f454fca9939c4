// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/document/job.h"
#include "models/presentation/chart.h"
#include "widgets/common/live_tab.h"

class QBoxLayout;
class QLabel;
class QMenu;
class QTabBar;
class QToolButton;

namespace muster {

class ChartView;
class ExplanationPane;
class Forecast;

/// The game's charts, one at a time, with a choice of what to draw and what they say.
class ChartTab : public LiveTab
{
    Q_OBJECT

public:
    ChartTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// Gives charts the player's choice of lines, and has the one in front printed. Any thread may call it.
    std::function<void(std::vector<Chart>&)> chooser() const;
    /// Null unless they are for the plan as it stands.
    const std::vector<Chart>* charts() const;

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCharts(std::shared_ptr<const Plan> plan, std::vector<Chart> charts);
    void showCurrent();
    void followCursor(double x);
    /// The controls go under the charts' tabs where there is no room beside them.
    void arrangeTop();
    void explainPicked();
    void showFindings(const Chart& chart);
    void fillFacetMenu(QMenu& menu, std::size_t facet);

    const Forecast& m_forecast;
    Job m_job;
    Job m_explanationJob;
    std::shared_ptr<const Plan> m_plan; ///< the one that the charts are of
    std::vector<Chart> m_charts;
    std::optional<std::pair<QString, double>> m_picked; ///< the label of a series, and an x

    QHash<QString, bool> m_choices; ///< the player's own, by facet and option
    QTabBar* m_switch;
    QBoxLayout* m_top;
    QBoxLayout* m_facetRow;
    QList<QToolButton*> m_facetButtons;

    ChartView* m_view;
    QLabel* m_findings;
    ExplanationPane* m_explanation;
};

} // namespace muster
