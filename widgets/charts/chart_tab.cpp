// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/chart_tab.h"

#include "models/analysis/report.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/game/views.h"
#include "models/items/roles.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/explanation_pane.h"
#include "widgets/charts/plotting.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QMenu>
#include <QTabBar>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// Options may share a label, so each is also told by how many came before it.
QString choiceKey(const Facet& facet, std::size_t option)
{
    const QString label = say(facet.options[option].label);
    const auto earlier
        = std::count_if(facet.options.begin(), facet.options.begin() + static_cast<std::ptrdiff_t>(option),
            [&](const FacetOption& other) { return say(other.label) == label; });
    return say(facet.label) + u'/' + label + u'/' + QString::number(earlier);
}

void applyChoices(Chart& chart, const QHash<QString, bool>& choices)
{
    for (Facet& facet : chart.facets) {
        for (std::size_t option = 0; option < facet.options.size() && !choices.isEmpty(); ++option)
            facet.options[option].chosen = choices.value(choiceKey(facet, option), facet.options[option].chosen);
    }
}

} // namespace

ChartTab::ChartTab(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_switch(new QTabBar)
    , m_top(row({}))
    , m_facetRow(row({}))
    , m_view(new ChartView)
    , m_findings(new QLabel)
    , m_explanation(new ExplanationPane)
{
    m_switch->setObjectName(u"chartSwitch"_s);
    m_switch->setDrawBase(false);
    m_switch->setExpanding(false);
    m_switch->setElideMode(Qt::ElideNone);
    m_findings->setObjectName(u"findings"_s);
    m_findings->setTextFormat(Qt::RichText);
    m_findings->setWordWrap(true);
    m_findings->setAlignment(Qt::AlignTop);
    m_findings->setMinimumHeight(fontMetrics().lineSpacing() * 2 + 4);

    QBoxLayout* controls = row({nullptr});
    controls->addLayout(m_facetRow);

    controls->addWidget(menuButton(tr("Export"), m_view->menu()));
    m_top->setSpacing(0);
    m_top->addWidget(m_switch);
    m_top->addLayout(controls);
    QBoxLayout* layout = column(this, 6);
    layout->setSpacing(0);
    layout->addLayout(m_top);
    layout->addWidget(m_view, 1);
    layout->addSpacing(6);
    layout->addWidget(m_findings);
    layout->addWidget(m_explanation);
    m_explanation->hide();

    connect(&forecast, &Forecast::reseeded, this, &ChartTab::invalidate);
    connect(&m_job, &Job::failed, this, &LiveTab::remarked);
    connect(m_switch, &QTabBar::currentChanged, this, &ChartTab::showCurrent);

    connect(m_view, &ChartView::cursorMoved, this, &ChartTab::followCursor);
    connect(&m_explanationJob, &Job::failed, this, &LiveTab::remarked);
    connect(m_view, &ChartView::pointPicked, this, [this](int series, double x) {
        m_picked.emplace(say(m_view->chart().series[series].label), x);
        explainPicked();
    });
    connect(m_explanation, &ExplanationPane::closed, this, [this] {
        m_picked.reset();
        explainPicked();
    });
}

std::function<void(std::vector<Chart>&)> ChartTab::chooser() const
{
    return
        [choices = m_choices, front = m_view->chart().id, hidden = m_view->hiddenLines()](std::vector<Chart>& charts) {
            for (Chart& chart : charts) {
                applyChoices(chart, choices);
                if (chart.id == front) {
                    chart = withoutLines(chart, hidden);
                    chart.isAside = false;
                }
            }
        };
}

const std::vector<Chart>* ChartTab::charts() const
{
    return m_plan == document().snapshot() && !m_job.isRunning() ? &m_charts : nullptr;
}

void ChartTab::refresh()
{
    m_job.start([this, plan = document().snapshot(), seed = m_forecast.seed(), &game = document().game()](
                    const Job::Context& context) {
        context.deliver(
            [this, plan, charts = game.views(*plan)->charts({seed, context.stop()})] { showCharts(plan, charts); });
    });
}

void ChartTab::showCharts(std::shared_ptr<const Plan> plan, std::vector<Chart> charts)
{
    m_plan = std::move(plan);
    m_charts = std::move(charts);
    const QSignalBlocker quiet(m_switch);
    while (m_switch->count() > std::ssize(m_charts))
        m_switch->removeTab(m_switch->count() - 1);
    for (int index = 0; index < std::ssize(m_charts); ++index) {
        if (index == m_switch->count())
            m_switch->addTab({});
        m_switch->setTabText(index, withoutMnemonics(say(m_charts[index].title)));
    }
    showCurrent();
}

void ChartTab::showCurrent()
{
    Chart chart = m_charts.empty() ? Chart() : m_charts[m_switch->currentIndex()];
    while (m_facetButtons.size() < std::ssize(chart.facets)) {
        auto* menu = new QMenu(this);
        connect(menu, &QMenu::aboutToShow, this,
            [this, menu, facet = m_facetButtons.size()] { fillFacetMenu(*menu, facet); });
        m_facetButtons << menuButton({}, menu);
        m_facetRow->addWidget(m_facetButtons.back());
    }
    for (qsizetype index = 0; index < m_facetButtons.size(); ++index)
        m_facetButtons[index]->setVisible(index < std::ssize(chart.facets));
    applyChoices(chart, m_choices);
    for (qsizetype index = 0; index < std::ssize(chart.facets); ++index) {
        const Facet& facet = chart.facets[index];
        m_facetButtons[index]->setText(say(facet.label) + u" ▾"_s);
        m_facetButtons[index]->setAccessibleName(say(facet.label));
    }
    if (m_plan)
        chart.subtitle = Text::join({m_plan->name, subtitleOf(*m_plan, document().schema())}, " · ");
    arrangeTop();
    showFindings(chart);
    m_view->setChart(std::move(chart));
    explainPicked();
}

void ChartTab::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeTop();
}

void ChartTab::arrangeTop()
{
    m_facetRow->invalidate();
    m_top->itemAt(1)->invalidate();
    const int wanted = m_switch->sizeHint().width() + m_top->itemAt(1)->sizeHint().width();
    m_top->setDirection(wanted > layout()->contentsRect().width() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void ChartTab::explainPicked()
{
    const Chart& chart = m_view->chart();
    const auto series = std::ranges::find_if(
        chart.series, [this](const Series& each) { return m_picked && say(each.label) == m_picked->first; });
    if (!chart.explainsPoints || series == chart.series.end()) {
        m_picked.reset();
        m_explanationJob.cancel();
        m_explanation->hide();
        m_findings->show();
        return;
    }
    m_explanationJob.start([this, chart, index = static_cast<int>(series - chart.series.begin()), x = m_picked->second,
                               plan = m_plan, &game = document().game()](const Job::Context& context) {
        context.deliver([this, explanation = game.views(*plan)->explainPoint(chart, index, x)] {
            m_findings->hide();
            m_explanation->showExplanation(explanation);
        });
    });
}

void ChartTab::followCursor(double x)
{
    const Chart& chart = m_view->chart();
    // A hair less, so that an x which is a whole number of units is not rounded up past it.
    const auto count = static_cast<std::int64_t>(std::ceil(x / chart.cursorScale - 1e-6));
    if (!chart.cursorSetting.empty())
        setSetting(document(), std::string(chart.cursorSetting), x);
    else if (const RowRef row = document().plan().locate(chart.cursorRow); row.isRow())
        setCount(document(), row, count);
}

void ChartTab::showFindings(const Chart& chart)
{
    QStringList sentences;
    for (const Text& finding : chart.findings)
        sentences << (sentences.isEmpty() ? u"<b>%1</b>"_s : u"%1"_s).arg(say(finding).toHtmlEscaped());
    if (chart.chosenSeries().size() > mostSeriesDrawn)
        sentences << tr("Only the first %1 lines are drawn.").arg(mostSeriesDrawn);
    const QStringList hints{say(chart.note), chart.explainsPoints ? tr("Click a point for its working.") : QString(),
        chart.marksCrossovers ? tr("Rings mark where the lead changes.") : QString(),
        chart.cursorSetting.empty() ? QString() : tr("Drag the black line to move the fight."),
        chart.cursorRow.empty() ? QString() : tr("Drag the black line to change the count.")};
    sentences << u"<span style='color: %1'>%2</span>"_s.arg(
        mutedColour(palette()).name(), hints.join(u' ').toHtmlEscaped());
    QStringList stretches;
    for (const Stretch& stretch : chart.stretches)
        stretches << say(stretch.label);
    QString html = sentences.join(u' ');
    if (!stretches.isEmpty())
        html += u"<br>"_s
            + tr("Shaded: %1").arg(stretches.first(std::min<qsizetype>(2, stretches.size())).join(u' ').toHtmlEscaped())
            + (stretches.size() > 2 ? u" …"_s : QString());
    m_findings->setText(html);
    m_findings->setToolTip(asTooltip(stretches.join(u'\n')));
}

void ChartTab::fillFacetMenu(QMenu& menu, std::size_t facet)
{
    menu.clear();
    const Facet offered = m_view->chart().facets[facet];
    const auto choose = [this, offered](std::size_t from, std::size_t to, bool chosen) {
        for (std::size_t option = from; option < to; ++option)
            m_choices[choiceKey(offered, option)] = chosen;
        showCurrent();
    };
    const std::size_t count = offered.options.size();
    menu.addAction(tr("All"), this, [=] { choose(0, count, true); });
    menu.addAction(tr("None"), this, [=] { choose(0, count, false); });
    for (std::size_t index = 0; index < count; ++index) {
        const FacetOption& option = offered.options[index];
        if (option.side && (index == 0 || option.side != offered.options[index - 1].side))
            menu.addSection(say(sideName(*option.side)));
        QAction* action = menu.addAction(
            withoutMnemonics(say(option.label)), this, [=](bool checked) { choose(index, index + 1, checked); });
        action->setCheckable(true);
        action->setChecked(option.chosen);
    }
}

} // namespace muster
