// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/summary.h"
#include "models/document/forecast.h"
#include "widgets/common/live_tab.h"

class QCheckBox;
class QLabel;

namespace muster {

class ChartView;
class TableView;

/// The outcomes and every counted figure, with a histogram. Whatever is clicked leads to a battle that shows it.
class OddsTab : public LiveTab
{
    Q_OBJECT

public:
    OddsTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

signals:
    void trialChosen(std::int64_t trial);
    void placeChosen(const muster::Place& place);

protected:
    void refresh() override;

private:
    QLayout* makeCaseButtons();
    void showHistogram();
    void openEnding(const QModelIndex& index);
    void openExtreme(const QModelIndex& index);

    const Forecast& m_forecast;
    std::shared_ptr<const Forecast::Answer> m_answer;
    std::vector<Reading> m_readings;
    Histogram m_histogram;
    TableView* m_endings;
    TableView* m_figures;
    TableView* m_scouting;
    QLabel* m_title;
    QCheckBox* m_atLeast;
    ChartView* m_chart;
};

} // namespace muster
