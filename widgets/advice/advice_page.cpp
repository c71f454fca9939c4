// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/advice_page.h"

#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "widgets/briefing/matrix_view.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

AdvicePage::AdvicePage(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_controls(column(nullptr))
    , m_beside(row({}))
    , m_findings(headingLabel({}))
    , m_which(new QComboBox)
    , m_chart(new ChartView)
    , m_matrix(new MatrixView)
    , m_table(new TableView({}))
    , m_views(new QSplitter(Qt::Vertical))
    , m_foot(new QWidget)
    , m_notes(noteLabel())
    , m_progress(new QProgressBar)
    , m_stop(new QPushButton)
    , m_pick(new QPushButton)
{
    m_findings->setObjectName(u"adviceFindings"_s);
    m_findings->setWordWrap(true);
    m_findings->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_table->setObjectName(u"adviceTable"_s);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_stop->setObjectName(u"adviceStop"_s);
    m_pick->setObjectName(u"advicePick"_s);
    m_which->setAccessibleName(tr("Chart"));
    m_which->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_notes->setFont(scaled(font(), 0.92));
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(fontMetrics().averageCharWidth() * 14, 8);
    m_chart->setMinimumHeight(120);
    m_views->setChildrenCollapsible(false);
    m_views->addWidget(m_chart);
    QBoxLayout* matrixPane = column(new QWidget(m_views));
    matrixPane->addWidget(m_matrix);
    matrixPane->addStretch();
    m_views->addWidget(m_table);
    m_views->setSizes({620, 620, 380});

    QBoxLayout* head = row({m_findings, m_which});
    head->setStretch(0, 1);
    m_beside->addWidget(m_views, 1);
    m_beside->setSpacing(8);
    QBoxLayout* foot = row({m_notes, m_progress, m_stop, m_pick});
    foot->setStretch(0, 1);
    foot->setSpacing(6);
    m_foot->setLayout(foot);
    QBoxLayout* layout = column(this, 6);
    layout->setSpacing(6);
    layout->addLayout(m_controls);
    layout->addLayout(head);
    layout->addLayout(m_beside, 1);
    layout->addWidget(m_foot);
    m_pick->hide();
    prompt({});

    // The verdict gets a head start after an edit, and quick typing starts nothing.
    constexpr int pauseMs = 120;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (canWork())
            begin();
    });
    connect(&forecast, &Forecast::reseeded, this, &AdvicePage::invalidate);
    connect(&document, &Document::planChanged, this, [this] {
        if (!m_keepsAdvice)
            m_job.cancel();
    });
    connect(&m_job, &Job::failed, this, &AdvicePage::prompt);
    connect(m_which, &QComboBox::activated, this, &AdvicePage::showChart);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (!isWorking()) {
            begin();
            return;
        }
        m_pause.stop();
        m_job.cancel();
        showState(false);
    });
    connect(m_chart, &ChartView::pointPicked, this, [this](int /*series*/, double x) {
        if (isCurrent())
            pickPoint(x);
    });
}

bool AdvicePage::isCurrent() const
{
    return m_advised == document().snapshot();
}

bool AdvicePage::isSettled() const
{
    return m_isFinal && isCurrent();
}

Side AdvicePage::side() const
{
    return document().plan().viewpoint();
}

void AdvicePage::hideEvent(QHideEvent* /*event*/)
{
    // What is in sight gets the processor.
    if (isVisible() || !isWorking())
        return;
    m_pause.stop();
    m_job.cancel();
    invalidate();
}

void AdvicePage::refresh()
{
    if (m_keepsAdvice)
        return;
    m_job.cancel();
    m_advised.reset();
    m_isFinal = false;
    m_progress->setValue(0);
    m_pause.start();
    showState(true);
}

void AdvicePage::launch(std::function<void(const Advisor&, const Plan&, const Tell&)> compute)
{
    m_isFinal = false;
    m_progress->setValue(0);
    showState(true);
    m_job.start([this, compute = std::move(compute), plan = document().snapshot(),
                    advisor = document().advisor(m_forecast.seed())](const Job::Context& context) mutable {
        advisor.stop = context.stop();
        compute(advisor, *plan, [&](std::function<void()> show, std::optional<double> progress) {
            context.deliver([this, plan, progress, show = std::move(show)] {
                m_advised = plan;
                m_isFinal = !progress;
                m_progress->setValue(
                    std::max(m_progress->value(), qRound(progress.value_or(1) * m_progress->maximum())));
                show();
                showState(!m_isFinal);
            });
        });
    });
}

void AdvicePage::showAdvice(const Advice& advice)
{
    m_findings->setText(say(Text::join(advice.findings, "\n")));
    m_notes->setText(say(Text::join(advice.notes, " ")));
    m_shown = advice;
    const int chosen = m_which->currentIndex();
    m_which->clear();
    for (const Chart& chart : m_shown.charts)
        m_which->addItem(say(chart.title));
    m_which->setCurrentIndex(std::max(0, std::min(chosen, m_which->count() - 1)));
    m_which->setVisible(m_shown.charts.size() > 1);
    showChart();
    m_matrix->parentWidget()->setVisible(advice.matrix.has_value());
    if (advice.matrix) {
        m_matrix->setMatrix(*advice.matrix);
        m_notes->setText(say(Text::join({advice.matrix->corner, advice.matrix->note}, ". ")));
    }
    m_table->setPlaceholder({});
    m_table->setAccessibleName(advice.table.title.empty() ? tr("Advice") : say(advice.table.title));
    m_table->setTable(advice.table);
    m_table->setVisible(!m_isCompact && !advice.matrix && (!advice.table.rows.empty() || m_shown.charts.empty()));
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_table->model()->index(0, 0));
}

void AdvicePage::showChart()
{
    m_chart->setVisible(!m_shown.charts.empty());
    if (!m_shown.charts.empty())
        m_chart->setChart(m_shown.charts[m_which->currentIndex()]);
}

void AdvicePage::prompt(const QString& text)
{
    m_advised = document().snapshot();
    m_isFinal = true;
    showAdvice({});
    m_table->setPlaceholder(text);
    showState(false);
}

void AdvicePage::showState(bool running)
{
    m_progress->setVisible(running);
    m_stop->setVisible(running || !m_isFinal);
    m_stop->setText(running ? tr("Cancel") : tr("Start Again"));
    m_findings->setEnabled(isCurrent());
    m_pick->setEnabled(isCurrent() && m_table->isVisibleTo(this) && m_table->model()->rowCount() > 0);
    if (m_findings->text().isEmpty() && running)
        m_findings->setText(tr("Working…"));
    m_foot->setVisible(!m_isCompact || !m_isFinal);
}

void AdvicePage::editKeepingAdvice(const std::function<void()>& edit)
{
    const QScopedValueRollback keeping(m_keepsAdvice, m_isFinal);
    edit();
    if (m_keepsAdvice)
        m_advised = document().snapshot();
}

void AdvicePage::offerPicking(const QString& text)
{
    const auto pick = [this] {
        if (isCurrent() && m_table->currentIndex().isValid())
            pickRow(m_table->currentIndex().row());
    };
    m_pick->setText(text);
    m_pick->show();
    connect(m_pick, &QPushButton::clicked, this, pick);
    connect(m_table, &QTableView::activated, this, pick);
}

void AdvicePage::makeCompact()
{
    m_isCompact = true;
    m_notes->hide();
    m_findings->setFont(font());
    layout()->setContentsMargins({});
    layout()->setSpacing(0);
}

} // namespace muster
