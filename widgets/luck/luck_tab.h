// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/luck/luck.h"
#include "models/document/job.h"
#include "models/items/result_model.h"
#include "widgets/common/live_tab.h"

class QLabel;
class QPushButton;

namespace muster {

class ChartView;
class Forecast;
class TableView;
class ValueBox;

/// What really happened: the sheet that takes it, how lucky it was, and what it teaches.
class LuckTab : public LiveTab
{
    Q_OBJECT

public:
    LuckTab(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

signals:
    void sequelRequested();

protected:
    void refresh() override;

private:
    QWidget* makeSheetPane();
    QWidget* makeLuckPane();
    void showLuck(std::shared_ptr<const Luck> luck);
    void showHistogram();
    void apply();

    const Forecast& m_forecast;
    Job m_job;
    ResultModel m_model;
    std::tuple<std::shared_ptr<const Plan>, std::optional<Aftermath>, std::uint64_t> m_asked;
    std::shared_ptr<const Luck> m_luck;
    ValueBox* m_rounds;
    QLabel* m_sentence;
    QLabel* m_lesson;
    QLabel* m_basis;
    QPushButton* m_apply;
    QPushButton* m_continue;
    QPushButton* m_clear;
    TableView* m_figures;
    ChartView* m_chart;
};

} // namespace muster
