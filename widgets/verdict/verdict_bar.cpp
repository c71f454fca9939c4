// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/verdict/verdict_bar.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"
#include "widgets/verdict/pin_button.h"

#include <QComboBox>
#include <QPainter>
#include <QPainterPath>

using namespace Qt::StringLiterals;

namespace muster {

constexpr double headlineScale = 1.55;

void paintShares(QPainter& painter, const QRectF& area, const Verdict& verdict, const QPalette& palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(area, 4, 4);
    double left = area.left();
    for (const Verdict::Part& part : verdict.parts) {
        const QRectF stretch(left, area.top(), area.width() * part.share, area.height());
        painter.save();
        painter.setClipPath(outline, Qt::IntersectClip);
        painter.setClipRect(stretch, Qt::IntersectClip);
        painter.fillRect(stretch,
            part.side ? sideColour(part.side, palette)
                      : blend(sideColour({}, palette), palette.color(QPalette::Base), 0.4));
        painter.setPen(QPen(QColor(255, 255, 255, 90), 2));
        for (int offset = 0; &part == &verdict.parts.back() && offset < stretch.width() + area.height(); offset += 8)
            painter.drawLine(QPointF(left + offset, area.top()), QPointF(left + offset - area.height(), area.bottom()));
        painter.restore();
        left = stretch.right();
    }
    painter.restore();
}

VerdictBar::VerdictBar(Document& document, const Forecast& forecast, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_forecast(forecast)
    , m_barPlace(new QWidget)
    , m_headline(new QLabel)
    , m_costs(plainLabel())
    , m_basis(noteLabel())
    , m_caveat(warningLabel())
    , m_side(new QComboBox)
{
    m_headline->setObjectName(u"verdict"_s);
    m_headline->setTextFormat(Qt::RichText);
    m_headline->setFont(scaled(font(), headlineScale));
    m_headline->setMinimumHeight(m_headline->fontMetrics().height() + 2);
    m_caveat->setObjectName(u"caveat"_s);
    m_caveat->setFont(scaled(font(), 1, true));
    m_costs->setObjectName(u"verdictCosts"_s);
    m_basis->setWordWrap(false);
    for (QLabel* label : {m_headline, m_costs, m_basis})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_barPlace->setFixedWidth(fontMetrics().averageCharWidth() * 40);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 7, 10, 7);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(2);
    grid->addWidget(m_barPlace, 0, 0);
    grid->addWidget(m_basis, 1, 0);
    grid->addWidget(m_headline, 0, 1);
    auto* pin = new PinButton(document, forecast);
    connect(pin, &PinButton::comparisonRequested, this, &VerdictBar::comparisonRequested);
    QBoxLayout* costs = row({m_costs, pin});
    costs->setStretch(0, 1);
    grid->addLayout(costs, 1, 1, 1, 2);
    grid->addWidget(m_caveat, 2, 1, 1, 2);
    grid->addLayout(makeControls(), 0, 2);
    grid->setColumnStretch(1, 1);

    // An answer that comes at once replaces the last without a flicker; only a slow one greys it.
    m_staleTimer.setSingleShot(true);
    m_staleTimer.setInterval(150);
    connect(&m_staleTimer, &QTimer::timeout, this, [this] { setStale(true); });
    connect(&forecast, &Forecast::changed, this, &VerdictBar::showAnswer);
    connect(&document, &Document::planChanged, this, &VerdictBar::showSettings);
    showSettings();
    showAnswer();
}

QLayout* VerdictBar::makeControls()
{
    m_side->setObjectName(u"viewpoint"_s);
    m_side->setAccessibleName(tr("Your side"));
    for (const Side side : bothSides)
        m_side->addItem(icon(toQt(keyOf(side)), sideColour(side, palette())), say(sideName(side)));
    connect(m_side, &QComboBox::activated, this,
        [this](int index) { setSetting(m_document, "viewpoint", keyOf(static_cast<Side>(index))); });

    QBoxLayout* controls = row({});
    for (const FieldSpec& spec : m_document.schema().settings) {
        if (!spec.isHeadline)
            continue;
        QWidget* box = makeEditor(spec);
        box->setToolTip(asTooltip(say(spec.help)));
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        m_settings[spec.key] = box;
        controls->addLayout(row({plainLabel(say(spec.label)), box}));
        controls->addSpacing(10);
    }
    const FieldSpec& objective = *findField(m_document.schema().settings, objectiveKey);
    QWidget* aim = m_settings[objective.key] = makeEditor(objective);
    aim->setToolTip(asTooltip(say(objective.help)));
    controls->addLayout(row({plainLabel(tr("Your side")), m_side, aim}));
    return controls;
}

QWidget* VerdictBar::makeEditor(const FieldSpec& spec)
{
    const auto report = [this, key = spec.key](const Value& value) { setSetting(m_document, key, value); };
    if (spec.type != FieldType::Choice) {
        auto* box = new ValueBox(spec);
        connect(box, &ValueBox::edited, this, report);
        return box;
    }
    auto* combo = new QComboBox;
    combo->setObjectName(toQt(spec.key));
    combo->setAccessibleName(say(spec.label));
    for (const Choice& choice : spec.choices)
        combo->addItem(say(choice.label), toQt(choice.id));
    connect(
        combo, &QComboBox::activated, this, [combo, report] { report(combo->currentData().toString().toStdString()); });
    return combo;
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // In a dark theme the editors' outlines are too faint to part them from their own colour.
    const QColor base = palette().color(QPalette::Base);
    painter.fillRect(rect(), isDark(palette()) ? blend(base, palette().color(QPalette::Window), 0.7) : base);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    const QRectF bar = QRectF(m_barPlace->geometry()).adjusted(0, 3, 0, -3);
    painter.setOpacity(m_costs->isEnabled() ? 1 : 0.35);
    if (m_verdict)
        paintShares(painter, bar, *m_verdict, palette());
    else
        painter.fillRect(bar, blend(base, palette().color(QPalette::Text), 0.1));
}

void VerdictBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitHeadline();
}

void VerdictBar::fitHeadline()
{
    for (int step = 0; step <= 6; ++step) {
        m_headline->setFont(scaled(font(), headlineScale - 0.1 * step));
        if (m_headline->sizeHint().width() <= m_headline->width())
            return;
    }
}

void VerdictBar::showAnswer()
{
    const std::shared_ptr<const Forecast::Answer> answer = m_forecast.answer();
    if (answer && !m_forecast.isCurrent()) {
        m_staleTimer.start();
        return;
    }
    m_staleTimer.stop();
    m_verdict = answer ? std::optional(verdictOf(*answer->plan, answer->odds)) : std::nullopt;
    setStale(false);
    m_caveat->setText(m_verdict ? say(m_verdict->caveat) : QString());
    m_caveat->setVisible(!m_caveat->text().isEmpty());
    if (!m_verdict) {
        const auto obstacle = std::ranges::find(m_document.problems(), Severity::Obstacle, &Problem::severity);
        const bool blocked = obstacle != m_document.problems().end();
        m_headline->setText(blocked || !m_forecast.fault().isEmpty() ? tr("No verdict yet") : tr("Working it out…"));
        m_costs->setText(blocked ? say(describe(*obstacle, m_document.plan())) : m_forecast.fault());
        m_basis->clear();
        return;
    }

    QStringList parts;
    for (const Verdict::Part& part : m_verdict->stated) {
        const QColor colour = part.side ? sideColour(part.side, palette()) : mutedColour(palette());
        parts << u"<span style='color: %1'>%2 <b>%3</b></span>"_s.arg(
            colour.name(), say(part.label).toHtmlEscaped(), say(part.chance).toHtmlEscaped());
    }
    parts.front() += u" <small style='color: %1'>%2</small>"_s.arg(
        mutedColour(palette()).name(), say(m_verdict->margin).toHtmlEscaped());
    m_headline->setText(parts.join(u"&nbsp;&nbsp;&nbsp;&nbsp;"_s));
    fitHeadline();
    m_costs->setText(say(Text::join(m_verdict->costs, "   ·   ")));
    m_costs->setToolTip(asTooltip(say(Text::join(m_verdict->costs, "\n"))));
    m_basis->setText(say(m_verdict->basis));
    m_basis->setToolTip(asTooltip(m_basis->text()));
}

void VerdictBar::showSettings()
{
    m_side->setCurrentIndex(indexOf(m_document.plan().viewpoint()));
    const FieldReader settings(m_document.schema().settings, m_document.plan().settings);
    for (const auto& [key, editor] : m_settings) {
        if (auto* combo = qobject_cast<QComboBox*>(editor))
            combo->setCurrentIndex(combo->findData(toQt(settings.value(key).word())));
        else
            qobject_cast<ValueBox*>(editor)->setValue(settings.value(key));
    }
}

void VerdictBar::setStale(bool stale)
{
    m_costs->setEnabled(!stale);
    if (stale) {
        m_headline->setText(tr("Working it out…"));
        m_basis->clear();
    }
    update();
}

} // namespace muster
