// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/verdict/pin_button.h"

#include "models/analysis/advice/phrases.h"
#include "models/analysis/summary.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace muster {

PinButton::PinButton(Document& document, const Forecast& forecast)
    : m_document(document)
    , m_forecast(forecast)
{
    setObjectName(u"pinned"_s);
    setIcon(muster::icon(u"pin"_s));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setPopupMode(InstantPopup);
    setAutoRaise(true);
    setMaximumHeight(fontMetrics().height() + 4);
    setMenu(new QMenu(this));
    menu()->addAction(tr("&Compare Side by Side"), this, &PinButton::comparisonRequested);
    menu()->addAction(tr("Go &Back to the Pinned Plan"), this, [&document] {
        document.edit(tr("Go Back to the Pinned Plan"), [&](Plan& plan) { plan = *document.pinned(); });
    });
    menu()->addAction(tr("&Unpin"), this, [&document] { document.pin(nullptr); });

    connect(&document, &Document::pinnedChanged, this, &PinButton::weighPinned);
    connect(&forecast, &Forecast::reseeded, this, &PinButton::weighPinned);
    connect(&forecast, &Forecast::changed, this, &PinButton::showChances);
    hide();
    if (document.pinned())
        QMetaObject::invokeMethod(this, &PinButton::weighPinned, Qt::QueuedConnection);
}

void PinButton::weighPinned()
{
    const std::shared_ptr<const Plan> pinned = m_document.pinned();
    m_job.cancel();
    m_odds.reset();
    setVisible(pinned != nullptr);
    if (pinned && m_forecast.isSettled() && m_forecast.answer()->plan == pinned) {
        m_odds = std::make_shared<const Odds>(m_forecast.answer()->odds);
    } else if (pinned) {
        m_job.start([this, pinned, &game = m_document.game(), seed = m_forecast.seed()](const Job::Context& context) {
            const auto tell = [&](const Odds& odds) {
                context.deliver([this, found = std::make_shared<const Odds>(odds)] {
                    m_odds = found;
                    showChances();
                });
            };
            tell(computeOdds(*pinned, *game.prepare(*pinned), {.seed = seed}, context.stop(), tell));
        });
    }
    showChances();
}

void PinButton::showChances()
{
    if (!m_odds) {
        setText(tr("Pinned"));
        return;
    }
    const Plan& pinned = *m_document.pinned();
    const Side own = m_document.plan().viewpoint();
    const QString chance = say(chanceText(*m_odds, m_odds->tally.successes(own)));
    // Chances of two different objectives cannot be set against each other.
    const bool isComparable = m_forecast.isCurrent() && pinned != m_document.plan()
        && FieldReader(m_document.schema().settings, pinned.settings).value(objectiveKey)
            == FieldReader(m_document.schema().settings, m_document.plan().settings).value(objectiveKey);
    setText(isComparable
            ? tr("Pinned: %1, now %2")
                  .arg(chance, say(pointsText(m_forecast.answer()->odds.success(own).p - m_odds->success(own).p)))
            : tr("Pinned: %1").arg(chance));
}

} // namespace muster
