// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/compare_page.h"

#include "models/document/document.h"
#include "models/formats/plan_file.h"
#include "models/game/views.h"
#include "models/text/failure.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QFileDialog>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

ComparePage::ComparePage(Document& document, const Forecast& forecast, QWidget* parent)
    : AdvicePage(document, forecast, parent)
    , m_back(new QPushButton(tr("Go Back to the Pinned Plan")))
{
    auto* pin = new QPushButton(icon(u"pin"_s), tr("Pin This Plan"));
    auto* file = new QPushButton(tr("Pin a File…"));
    pin->setObjectName(u"pin"_s);
    m_back->setObjectName(u"backToPinned"_s);
    QBoxLayout* line = row({pin, file, m_back, nullptr});
    line->setSpacing(6);
    controls().addLayout(line);

    connect(pin, &QPushButton::clicked, this, [&document] { document.pin(document.snapshot()); });
    connect(file, &QPushButton::clicked, this, &ComparePage::pinFile);
    connect(m_back, &QPushButton::clicked, this, [&document] {
        document.edit(tr("Go Back to the Pinned Plan"), [&](Plan& plan) { plan = *document.pinned(); });
    });
    connect(&document, &Document::pinnedChanged, this, &ComparePage::invalidate);
}

void ComparePage::pinFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Pin a File"), {}, tr("Muster plans (*.muster)"));
    if (path.isEmpty())
        return;
    attempt(this, [&] {
        const OpenedPlan opened = openPlan(path);
        if (opened.game != &document().game())
            throw BadInput(
                TR("advice", "That plan is for %1. Choose one for this game.").with(opened.game->schema().name));
        refuse(opened.game->review(opened.plan)->problems(), Severity::Obstacle, opened.plan, opened.source);
        document().pin(std::make_shared<const Plan>(opened.plan));
    });
}

void ComparePage::begin()
{
    const std::shared_ptr<const Plan> pinned = document().pinned();
    const bool differs = pinned && *pinned != document().plan();
    m_back->setEnabled(differs);
    if (!differs) {
        prompt(pinned ? tr("This plan is pinned. Change anything, and both appear here side by side.")
                      : tr("Pin this plan, then change it to see both side by side."));
        return;
    }
    const auto compute = [pinned](const Advisor& advisor, const Plan& plan, const Listener<Advice>& listener) {
        const Rival before{*pinned, TR("advice", "Pinned")};
        const Rival after{plan, TR("advice", "This plan")};
        std::vector<Chart> charts;
        const auto adviceOf = [&](const Comparison& comparison) {
            Advice advice = adviceFrom(comparison, before, after, advisor.side);
            advice.charts = charts;
            return advice;
        };
        const ChartRequest request{.seed = advisor.seed, .stop = advisor.stop};
        charts = overlaid(
            advisor.game->views(*pinned)->charts(request), advisor.game->views(plan)->charts(request), before.name);
        for (Chart& chart : charts)
            chart.title = chart.title.empty() ? advisor.game->schema().words.chartTab : chart.title;
        return adviceOf(compare(advisor, *pinned, plan, {},
            [&](const Comparison& rough, double progress) { listener(adviceOf(rough), progress); }));
    };
    work<Advice>(compute, [this](const Advice& advice) { showAdvice(advice); });
}

} // namespace muster
