// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/advice_tab.h"

#include "widgets/advice/changes_page.h"
#include "widgets/advice/compare_page.h"
#include "widgets/advice/solver_page.h"
#include "widgets/advice/sweep_page.h"
#include "widgets/advice/turning_page.h"
#include "widgets/common/controls.h"

#include <QButtonGroup>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace muster {

AdviceTab::AdviceTab(Document& document, const Forecast& forecast, QWidget* parent)
    : QWidget(parent)
    , m_buttons(new QButtonGroup(this))
{
    auto* pages = new QStackedWidget;
    QBoxLayout* choices = row({});
    choices->setContentsMargins(6, 6, 6, 0);
    const auto add = [&](AdvicePage* page, const QString& title, const QString& help) {
        auto* button = new QToolButton;
        button->setObjectName(u"advicePage%1"_s.arg(pages->count()));
        button->setText(title);
        button->setToolTip(help);
        button->setCheckable(true);
        button->setAutoRaise(true);
        m_buttons->addButton(button, pages->addWidget(page));
        choices->addWidget(button);
        connect(page, &LiveTab::remarked, this, &AdviceTab::remarked);
    };
    auto* turns = new TurningPage(document, forecast, TurningPage::Form::Page);
    add(new ChangesPage(document, forecast), tr("Best change"), tr("The single changes that help most"));
    add(new SolverPage(document, forecast), tr("Cheapest force"), tr("The cheapest force that wins often enough"));
    add(new ComparePage(document, forecast), tr("Compare"), tr("This plan beside an earlier one"));
    add(new SweepPage(document, forecast), tr("Sweep"), tr("The odds against any number in the plan"));
    add(turns, tr("Turning points"), tr("The win chance in the course of one battle"));
    choices->addStretch();
    QBoxLayout* layout = column(this);
    layout->setSpacing(0);
    layout->addLayout(choices);
    layout->addWidget(pages, 1);

    connect(m_buttons, &QButtonGroup::idToggled, pages, [pages](int page, bool checked) {
        if (checked)
            pages->setCurrentIndex(page);
    });
    connect(turns, &TurningPage::roundChosen, this, &AdviceTab::roundChosen);
    showPage(Changes);
}

Workings AdviceTab::settledAdvice() const
{
    Workings settled;
    for (const auto& [id, page] : std::map<std::string, const AdvicePage*>{{"changes", findChild<ChangesPage*>()},
             {"cheapest", findChild<SolverPage*>()}, {"comparison", findChild<ComparePage*>()},
             {"sweep", findChild<SweepPage*>()}}) {
        if (const Advice* advice = page ? page->settledAdvice() : nullptr)
            settled[id] = std::make_shared<const Working>(*advice);
    }
    return settled;
}

void AdviceTab::showPage(Page page)
{
    m_buttons->button(page)->setChecked(true);
}

} // namespace muster
