// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/advice.h"
#include "models/document/job.h"
#include "widgets/common/live_tab.h"

#include <QTimer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSplitter;

namespace muster {

class ChartView;
class Forecast;
class MatrixView;
class TableView;

/// One kind of advice: its choices above findings, a chart and a table, worked out in the background after each edit.
class AdvicePage : public LiveTab
{
    Q_OBJECT

public:
    AdvicePage(Document& document, const Forecast& forecast, QWidget* parent = nullptr);

    /// What is on show is for the plan as it stands.
    bool isCurrent() const;
    /// Current, and final.
    bool isSettled() const;
    /// What is on show, if that is settled and is any advice at all.
    const Advice* settledAdvice() const { return isSettled() && !m_shown.findings.empty() ? &m_shown : nullptr; }
    bool isWorking() const { return m_job.isRunning() || m_pause.isActive(); }

protected:
    /// Calls work(), or prompt().
    virtual void begin() = 0;
    /// The player picked a row of the table, or a place along the chart. The advice is for the plan as it stands.
    virtual void pickRow(int /*row*/) {}
    virtual void pickPoint(double /*x*/) {}

    /// `compute` runs on another thread, and must own copies of all that it reads. `show` gets each of its answers.
    template<typename Answer>
    void work(const std::function<Answer(const Advisor&, const Plan&, const Listener<Answer>&)>& compute,
        const std::function<void(const Answer&)>& show)
    {
        launch([=](const Advisor& advisor, const Plan& plan, const Tell& tell) {
            const Listener<Answer> listener
                = [&](const Answer& answer, double progress) { tell([show, answer] { show(answer); }, progress); };
            tell([show, answer = compute(advisor, plan, listener)] { show(answer); }, std::nullopt);
        });
    }
    void showAdvice(const Advice& advice);
    /// Shows only these words.
    void prompt(const QString& text);
    /// Makes an edit that leaves the advice as true as it was.
    void editKeepingAdvice(const std::function<void()>& edit);
    /// Gives the table a button that picks its current row.
    void offerPicking(const QString& text);
    /// Leaves only the chart and one line.
    void makeCompact();

    const Forecast& forecast() const { return m_forecast; }
    Side side() const;
    QBoxLayout& controls() const { return *m_controls; }
    /// To the left of the chart.
    QBoxLayout& beside() const { return *m_beside; }
    MatrixView& matrixView() const { return *m_matrix; }

    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// With the progress, or with none for the last answer.
    using Tell = std::function<void(std::function<void()>, std::optional<double>)>;

    void launch(std::function<void(const Advisor&, const Plan&, const Tell&)> compute);
    void showChart();
    void showState(bool running);

    const Forecast& m_forecast;
    Job m_job;
    QTimer m_pause;
    std::shared_ptr<const Plan> m_advised; ///< the plan that the views are for
    Advice m_shown;
    bool m_isFinal = false;
    bool m_keepsAdvice = false;
    bool m_isCompact = false;
    QBoxLayout* m_controls;
    QBoxLayout* m_beside;
    QLabel* m_findings;
    QComboBox* m_which;
    ChartView* m_chart;
    MatrixView* m_matrix;
    TableView* m_table;
    QSplitter* m_views;
    QWidget* m_foot;
    QLabel* m_notes;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_pick;
};

} // namespace muster
