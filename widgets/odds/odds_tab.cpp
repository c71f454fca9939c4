// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/odds/odds_tab.h"

#include "models/analysis/scouting.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/items/roles.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

OddsTab::OddsTab(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_endings(new TableView(tr("Outcomes")))
    , m_figures(new TableView(tr("Losses and figures")))
    , m_scouting(new TableView(say(TR("unknowns", "What to scout"))))
    , m_title(headingLabel({}))
    , m_atLeast(new QCheckBox(tr("At least")))
    , m_chart(new ChartView)
{
    m_endings->setObjectName(u"endings"_s);
    m_endings->viewport()->setCursor(Qt::PointingHandCursor);
    m_scouting->setObjectName(u"scouting"_s);
    m_scouting->setPlaceholder(tr("Working out what to scout…"));
    m_figures->setObjectName(u"figures"_s);
    constexpr int uncertaintyColumn = 2;
    m_figures->setDispensable(uncertaintyColumn);
    m_chart->setObjectName(u"histogram"_s);
    m_atLeast->setToolTip(tr("Show the chance of this many or more"));

    auto* picture = new QWidget;
    QBoxLayout* beside = column(picture);
    QBoxLayout* caption = row({m_title, m_atLeast});
    caption->setStretch(0, 1);
    beside->addLayout(caption);
    beside->addWidget(m_chart, 1);
    beside->addWidget(
        noteLabel(tr("Click an outcome or a bar, or double-click a least or most, to replay such a battle.")));
    auto* splitter = new QSplitter;
    splitter->addWidget(m_figures);
    splitter->addWidget(picture);
    splitter->setSizes({670, 330});

    QBoxLayout* top = row({m_endings});
    top->setStretch(0, 1);
    top->setSpacing(8);
    top->addLayout(makeCaseButtons());
    QBoxLayout* layout = column(this, 6);
    layout->setSpacing(8);
    layout->addLayout(top);
    layout->addWidget(m_scouting);
    layout->addWidget(splitter, 1);

    connect(&forecast, &Forecast::changed, this, &OddsTab::invalidate);
    connect(m_endings, &TableView::clicked, this, &OddsTab::openEnding);
    connect(m_endings, &TableView::activated, this, &OddsTab::openEnding);
    connect(m_figures, &TableView::cellChosen, this, &OddsTab::showHistogram);
    connect(m_figures, &TableView::activated, this, &OddsTab::openExtreme);
    connect(m_scouting, &TableView::activated, this,
        [this](const QModelIndex& line) { emit placeChosen(m_answer->odds.scouting.leads[line.row()].unknown.place); });
    connect(m_atLeast, &QCheckBox::toggled, this, &OddsTab::showHistogram);
    connect(m_chart, &ChartView::barClicked, this, [this](int bar) {
        if (const std::optional<std::int64_t> trial = m_histogram.trials[bar])
            emit trialChosen(*trial);
    });
}

QLayout* OddsTab::makeCaseButtons()
{
    QBoxLayout* buttons = column(nullptr);
    buttons->addWidget(noteLabel(tr("Replay a battle:")));
    const auto add = [&](const QString& text, const QString& name, std::int64_t (*trialOf)(const Odds&, Side)) {
        auto* button = new QPushButton(icon(u"play"_s), text);
        button->setObjectName(name);
        button->setIconSize({10, 10});
        connect(button, &QPushButton::clicked, this, [this, trialOf] {
            if (m_answer)
                emit trialChosen(trialOf(m_answer->odds, m_answer->plan->viewpoint()));
        });
        buttons->addWidget(button);
    };
    add(tr("Best case"), u"bestCase"_s, [](const Odds& odds, Side side) { return odds.bestTrial(side); });
    add(tr("Typical case"), u"typicalCase"_s, [](const Odds& odds, Side /*side*/) { return odds.typicalTrial(); });
    add(tr("Worst case"), u"worstCase"_s, [](const Odds& odds, Side side) { return odds.worstTrial(side); });
    buttons->addStretch();
    return buttons;
}

void OddsTab::refresh()
{
    if (!m_forecast.isCurrent())
        return;
    m_answer = m_forecast.answer();
    m_readings = readingsOf(*m_answer->plan, m_answer->odds);
    m_endings->setTable(endingsTable(m_answer->odds));
    m_endings->setFixedHeight(m_endings->fullHeight());
    constexpr int mostInSight = 5;
    const Table scouting = scoutingTable(m_answer->odds, m_answer->plan->viewpoint());
    const auto unknowns = static_cast<int>(unknownsOf(*m_answer->plan, document().schema()).size());
    m_scouting->setVisible(unknowns > 0);
    m_scouting->setTable(scouting);
    m_scouting->setToolTip(asTooltip(say(scouting.note)));
    m_scouting->setFixedHeight(m_scouting->horizontalHeader()->sizeHint().height() + 2 * m_scouting->frameWidth()
        + std::clamp(unknowns, 1, mostInSight) * m_scouting->verticalHeader()->defaultSectionSize());
    m_figures->setTable(readingsTable(m_answer->odds, m_readings));
    if (!m_figures->currentIndex().isValid())
        m_figures->selectRow(0);
    showHistogram();
}

void OddsTab::showHistogram()
{
    const int reading = m_figures->table().sourceRow(m_figures->currentIndex());
    if (reading < 0 || reading >= std::ssize(m_readings))
        return;
    m_histogram = histogramOf(m_readings[reading], m_answer->odds.exact, m_atLeast->isChecked());
    m_title->setText(say(m_histogram.chart.title));
    m_chart->setChart(m_histogram.chart);
}

void OddsTab::openEnding(const QModelIndex& index)
{
    if (const Sample& margins = m_answer->odds.tally.ending(index.row()); margins.count() > 0)
        emit trialChosen(margins.binAt(0.5).trial);
    else
        emit remarked(tr("No battle ended that way."));
}

void OddsTab::openExtreme(const QModelIndex& index)
{
    const Reading& reading = m_readings[index.row()];
    const std::string& key = m_figures->table().table().columns[index.column()].key;
    if (key != "least" && key != "most")
        emit trialChosen(reading.sample->binAt(0.5).trial);
    else
        emit trialChosen(
            ((key == "least") != reading.lossesOutOf.has_value() ? reading.sample->least() : reading.sample->most())
                .trial);
}

} // namespace muster
