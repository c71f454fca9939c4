// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plan_view.h"

#include "models/analysis/luck/luck_text.h"
#include "models/analysis/luck/real_result.h"
#include "models/analysis/sequel.h"
#include "models/formats/wording.h"
#include "widgets/advice/advice_tab.h"
#include "widgets/builder/catalogue_panel.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/builder/inspector.h"
#include "widgets/builder/roster_panel.h"
#include "widgets/charts/chart_tab.h"
#include "widgets/common/controls.h"
#include "widgets/explorer/explorer_tab.h"
#include "widgets/import/discrepancy_dialog.h"
#include "widgets/lab/lab_tab.h"
#include "widgets/library/library_panel.h"
#include "widgets/library/profile_dialog.h"
#include "widgets/luck/luck_tab.h"
#include "widgets/replay/replay_tab.h"
#include "widgets/report/report_dialog.h"
#include "widgets/stock/stock_panel.h"
#include "widgets/targets/targets_tab.h"
#include "widgets/verdict/notes.h"
#include "widgets/verdict/verdict_bar.h"

#include <QApplication>
#include <QStackedWidget>

// What the menus and keys ask of a plan's view.

namespace muster {
namespace {

/// The results and the forms are in tabs, and it is what the tab holds that the player is after.
QWidget* firstTabStop(QWidget* pane)
{
    if (auto* stack = qobject_cast<QStackedWidget*>(pane))
        pane = stack->currentWidget();
    const auto* tabs = qobject_cast<QTabWidget*>(pane);
    for (QWidget* holder : {tabs ? tabs->currentWidget() : pane, pane}) {
        for (QWidget* each : QList<QWidget*>{holder} + holder->findChildren<QWidget*>()) {
            if (each->isVisible() && each->isEnabled() && (each->focusPolicy() & Qt::TabFocus) != 0)
                return each;
        }
    }
    return nullptr;
}

} // namespace

void PlanView::focusPane(int step)
{
    QList<QWidget*> panes{m_verdict, m_sources, m_roster, m_inspector, m_resultsOrHint, m_notes};
    if (m_sources->isAncestorOf(m_roster))
        panes.removeOne(m_roster);
    const QWidget* focused = QApplication::focusWidget();
    qsizetype at
        = std::ranges::find_if(panes, [&](const QWidget* pane) { return pane->isAncestorOf(focused); }) - panes.begin();
    for (qsizetype tried = 0; tried < panes.size(); ++tried) {
        at = (at + step + panes.size()) % panes.size();
        if (panes[at] == m_roster && m_roster->isVisible()) {
            m_roster->focusList();
            return;
        }
        if (QWidget* stop = firstTabStop(panes[at])) {
            stop->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void PlanView::pin()
{
    if (!m_document.canBeFought()) {
        emit remarked(tr("There is nothing to pin until the battle can be fought."));
        return;
    }
    m_document.pin(m_document.snapshot());
    emit remarked(tr("Pinned. The verdict now shows what each change gains or costs against this plan."));
}

void PlanView::showComparison()
{
    m_advice->showPage(AdviceTab::Compare);
    showResult(m_results->indexOf(m_advice));
}

void PlanView::reveal(const Place& place)
{
    setWideResults(false);
    if (place.scope == Place::Scope::Entry) {
        EntryDialog::edit(m_document, place.entry, m_content, place.field);
    } else if (place.scope == Place::Scope::Stock) {
        showStock(place.entry);
    } else if (m_lab && m_lab->holds(place)) {
        showResult(m_results->indexOf(m_lab));
        m_lab->reveal(place);
    } else {
        if (m_roster->gridAction())
            m_roster->gridAction()->setChecked(false);
        m_inspector->reveal(place);
    }
}

void PlanView::focusCatalogue()
{
    setWideResults(false);
    m_sources->setCurrentWidget(m_catalogue);
    m_catalogue->focusSearch();
}

void PlanView::focusForces()
{
    setWideResults(false);
    if (m_sources->indexOf(m_roster) >= 0)
        m_sources->setCurrentWidget(m_roster);
    m_roster->focusList();
}

void PlanView::showResult(int tab)
{
    if (!m_results->isTabEnabled(tab))
        return;
    if (m_roster->gridAction())
        m_roster->gridAction()->setChecked(false);
    m_results->setCurrentIndex(tab);
    if (m_results->currentWidget() == m_explorer)
        m_explorer->focusSearch();
}

void PlanView::showLab()
{
    showResult(m_results->indexOf(m_lab));
    if (const RowRef ref = m_lab->subject(); ref.isRow())
        m_lab->reveal(Place::force(ref));
}

void PlanView::showLibrary()
{
    setWideResults(false);
    m_sources->setCurrentWidget(m_library);
}

void PlanView::showStock(const std::string& name)
{
    setWideResults(false);
    m_sources->setCurrentWidget(m_stock);
    m_stock->reveal(name);
}

void PlanView::equip()
{
    setWideResults(false);
    m_sources->setCurrentWidget(m_stock);
    m_stock->equip();
}

void PlanView::showImported(const QString& summary, const std::vector<Text>& notes)
{
    focusForces();
    // The status bar has room for one short note; anything more must not be missed.
    const QString details = say(Text::join(notes, "\n"));
    const bool fits = notes.size() <= 1 && fontMetrics().horizontalAdvance(summary + details) < width() - 40;
    emit remarked(fits ? summary + u' ' + details : summary);
    if (!fits)
        tell(this, summary, details);
}

void PlanView::showTargets(std::size_t scans, const std::vector<Text>& notes)
{
    m_results->setCurrentWidget(m_targets);
    m_targets->showRead(notes, scans == 1);
    emit remarked(tr("Read %Ln scan(s).", nullptr, static_cast<int>(scans)));
}

void PlanView::editProfile()
{
    auto* dialog = new ProfileDialog(m_document, m_content);
    connect(dialog, &ProfileDialog::remarked, this, &PlanView::remarked);
    dialog->open();
}

void PlanView::showLuck()
{
    m_results->setCurrentWidget(m_luck);
    m_luck->setFocus();
}

void PlanView::planSequel()
{
    const Replay* shown = m_results->currentWidget() == m_replay ? m_replay->replay() : nullptr;
    const bool isReal = !shown && m_document.plan().result;
    if (isReal ? !m_document.canBeFought() : !m_forecast.isCurrent()) {
        emit remarked(tr("There is no verdict to go on from yet."));
        return;
    }
    const int round = shown ? m_replay->roundInSight() : 0;
    std::int64_t trial = 0;
    if (!isReal)
        trial = shown ? shown->trial() : m_forecast.answer()->odds.typicalTrial();
    QString remark = tr("This plan starts from what battle %1 left.").arg(trial);
    if (isReal)
        remark = listsUnits(*m_document.plan().result) ? tr("This plan starts from the real result.")
                                                       : say(estimatedSurvivors());
    else if (round > 0)
        remark = tr("This plan starts from battle %1: %2.")
                     .arg(trial)
                     .arg(say(shown->timeText(round * std::max(1.0, shown->secondsPerRound()))));
    m_sequelJob.start([=, this, plan = m_document.whole(), advisor = m_document.advisor(m_forecast.seed())](
                          const Job::Context& context) mutable {
        advisor.stop = context.stop();
        const Game& game = *advisor.game;
        const Plan next = isReal
            ? planAfterReal(advisor, *plan, *plan->result)
            : planAfter(
                  *plan, game, aftermathOfTrial(*plan, *game.prepare(*plan), advisor.seed, trial, round, advisor.stop));
        context.deliver([this, next, remark] {
            emit sequelReady(next);
            emit remarked(remark);
        });
    });
}

void PlanView::showAssumptions()
{
    m_notes->showAll();
}

void PlanView::showDiscrepancies()
{
    (new DiscrepancyDialog(m_document, m_content))->open();
}

void PlanView::openReport()
{
    const auto* charts = findChild<ChartTab*>();
    const Replay* replay = m_replay->replay();
    OnScreen shown{
        replay ? std::optional(replay->trial()) : std::nullopt, charts->chooser(), m_advice->settledAdvice()};
    if (charts->charts())
        shown.workings["charts"] = std::make_shared<const Working>(*charts->charts());
    shown.workings.merge(m_targets->workings());
    if (m_results->currentWidget() == m_targets)
        shown.sheet = SheetKind::Targets;
    if (m_lab && m_results->currentWidget() == m_lab) {
        shown.sheet = SheetKind::Record;
        shown.row = m_document.plan().idOf(m_lab->subject());
    }
    emit reportOpening();
    auto* dialog = new ReportDialog(m_document, m_forecast, std::move(shown), m_reportChoices, m_content);
    connect(dialog, &ReportDialog::choicesChanged, this, &PlanView::reportChoicesChanged);
    dialog->open();
}

} // namespace muster
