// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/turning_page.h"

#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "widgets/common/controls.h"
#include "widgets/forms/value_box.h"

#include <cmath>

namespace muster {

TurningPage::TurningPage(Document& document, const Forecast& forecast, Form form, QWidget* parent)
    : AdvicePage(document, forecast, parent)
{
    if (form == Form::Strip) {
        makeCompact();
        return;
    }
    const FieldSpec spec = FieldSpec::integer("turningTrial", TR("replay", "Battle"), 0, 1e15);
    m_trial = new ValueBox(spec);
    m_trial->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
    m_trial->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    QBoxLayout* line = row(
        {plainLabel(say(spec.label)), m_trial, noteLabel(tr("Click the chart to see that moment in the replay."))});
    line->setSpacing(8);
    line->setStretch(2, 1);
    controls().addLayout(line);
    offerPicking(tr("Show in Replay"));
    connect(m_trial, &ValueBox::edited, this,
        [this](const Value& value) { showTrial(static_cast<std::int64_t>(value.number())); });
    connect(&forecast, &Forecast::changed, this, [this] {
        if (m_awaitsOdds && this->forecast().isSettled())
            invalidate();
    });
}

void TurningPage::showTrial(std::int64_t trial)
{
    if (std::exchange(m_chosenTrial, trial) != trial)
        invalidate();
}

void TurningPage::markRound(int round)
{
    if (std::exchange(m_marked, round) != round && isCurrent() && isVisible() && !m_history.moments.empty())
        showHistory();
}

void TurningPage::begin()
{
    // Which trial is typical changes until the odds have settled.
    m_awaitsOdds = !m_chosenTrial && !forecast().isSettled();
    if (m_awaitsOdds)
        return;
    const std::int64_t trial = m_chosenTrial ? *m_chosenTrial : forecast().answer()->odds.typicalTrial();
    if (m_trial)
        m_trial->setValue(trial);
    work<ChanceHistory>(
        [trial](const Advisor& advisor, const Plan& plan, const Listener<ChanceHistory>& listener) {
            return traceChance(advisor, plan, trial, listener);
        },
        [this](const ChanceHistory& history) {
            m_history = history;
            showHistory();
        });
}

void TurningPage::showHistory()
{
    Advice advice = adviceFrom(m_history, side());
    Chart& chart = advice.charts.front();
    if (m_marked)
        chart.cursor = m_history.placeOf(*m_marked);
    // A strip has no room for captions, and the line above it names the turning point.
    if (!m_trial) {
        chart.x.label = chart.series.front().label = {};
        for (Marker& marker : chart.markers)
            marker.label = {};
    }
    showAdvice(advice);
}

void TurningPage::pickRow(int row)
{
    emit roundChosen(m_history.trial, m_history.moments[row].round);
}

void TurningPage::pickPoint(double x)
{
    emit roundChosen(m_history.trial, static_cast<int>(std::lround(x / m_history.placeOf(1))));
}

} // namespace muster
