// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/plan_view.h"

#include "models/formats/wording.h"
#include "widgets/advice/advice_tab.h"
#include "widgets/advice/solver_page.h"
#include "widgets/briefing/briefing_tab.h"
#include "widgets/builder/catalogue_panel.h"
#include "widgets/builder/inspector.h"
#include "widgets/builder/roster_panel.h"
#include "widgets/charts/chart_tab.h"
#include "widgets/common/controls.h"
#include "widgets/common/steady.h"
#include "widgets/common/theme.h"
#include "widgets/damage/damage_tab.h"
#include "widgets/explorer/explorer_tab.h"
#include "widgets/import/discrepancy_dialog.h"
#include "widgets/lab/lab_tab.h"
#include "widgets/library/library_panel.h"
#include "widgets/luck/luck_tab.h"
#include "widgets/map/deployment_tab.h"
#include "widgets/odds/odds_tab.h"
#include "widgets/replay/replay_tab.h"
#include "widgets/stock/stock_panel.h"
#include "widgets/targets/targets_tab.h"
#include "widgets/verdict/notes.h"
#include "widgets/verdict/verdict_bar.h"

#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int resultsPane = 0;
constexpr int hintPane = 1;
constexpr int solverPane = 2;

} // namespace

PlanView::PlanView(const std::shared_ptr<Document>& document, QWidget* parent)
    : QWidget(parent)
    , m_shared(document)
    , m_document(*document)
    , m_forecast(m_document)
    , m_content(new QWidget)
    , m_verdict(new VerdictBar(m_document, m_forecast))
    , m_columns(new QSplitter)
    , m_sources(new QTabWidget)
    , m_catalogue(new CataloguePanel(m_document))
    , m_stock(new StockPanel(m_document, m_forecast))
    , m_library(new LibraryPanel(m_document))
    , m_roster(new RosterPanel(m_document))
    , m_inspector(new Inspector(m_document))
    , m_resultsOrHint(new QStackedWidget)
    , m_results(new ResultTabs)
    , m_hint(noteLabel())
    , m_replay(new ReplayTab(m_document, m_forecast))
    , m_advice(new AdviceTab(m_document, m_forecast))
    , m_targets(new TargetsTab(m_document, m_forecast))
    , m_notes(new Notes(m_document))
{
    m_columns->setObjectName(u"columns"_s);
    m_columns->setChildrenCollapsible(false);
    m_columns->setContentsMargins(6, 2, 6, 0);
    m_columns->addWidget(m_sources);
    m_columns->addWidget(makeBuilder());
    m_columns->addWidget(makeResults());
    m_columns->setStretchFactor(2, 1);
    const int letter = fontMetrics().averageCharWidth();
    const bool counts = m_document.schema().builder == Builder::CountList;
    m_columns->setSizes({letter * (counts ? 57 : 38), letter * (counts ? 49 : 62), letter * 110});
    if (counts)
        connect(&m_document, &Document::planChanged, this, &PlanView::makeRoomForGroups);

    QBoxLayout* layout = column(m_content);
    layout->addWidget(m_verdict);
    layout->addWidget(new DiscrepancyBar(m_document));
    layout->addWidget(m_columns, 1);
    column(this)->addWidget(new Steady(m_content));

    connect(m_columns, &QSplitter::splitterMoved, this, &PlanView::dividersMoved);
    connect(m_catalogue, &CataloguePanel::remarked, this, &PlanView::remarked);
    connect(m_stock, &StockPanel::remarked, this, &PlanView::remarked);
    if (m_roster->gridAction())
        connect(m_roster->gridAction(), &QAction::toggled, this, &PlanView::setGrid);
    connect(&m_sequelJob, &Job::failed, this, &PlanView::remarked);
    connect(m_library, &LibraryPanel::remarked, this, &PlanView::remarked);
    connect(m_library, &LibraryPanel::openRequested, this, &PlanView::openRequested);
    connect(m_roster, &RosterPanel::remarked, this, &PlanView::remarked);
    connect(m_roster, &RosterPanel::formRequested, this, [this] { reveal(Place::force(m_document.selection())); });
    connect(m_verdict, &VerdictBar::comparisonRequested, this, &PlanView::showComparison);
    connect(m_notes, &Notes::placeChosen, this, &PlanView::reveal);
    connect(&m_document, &Document::planChanged, this, &PlanView::showResultsOrHint);
    showResultsOrHint();
}

PlanView::~PlanView()
{
    // The panels refer to the document, so they must go first.
    delete m_content->parentWidget();
}

void PlanView::showEvent(QShowEvent* /*event*/)
{
    m_forecast.setWanted(true);
    if (m_document.schema().builder == Builder::CountList)
        makeRoomForGroups();
}

void PlanView::hideEvent(QHideEvent* /*event*/)
{
    // A minimised window still counts as visible, and finishes the plan in front.
    m_forecast.setWanted(isVisible());
}

void PlanView::makeRoomForGroups()
{
    constexpr std::size_t mostAbreast = 6;
    const std::size_t groups = std::min(mostAbreast, m_document.plan().groups.size());
    QList<int> sizes = m_columns->sizes();
    if (!isVisible() || sizes[0] == 0 || std::exchange(m_groupsAbreast, groups) >= groups)
        return;
    const int lacking
        = fontMetrics().averageCharWidth() * ((groups > 3 ? 23 : 30) + 10 * static_cast<int>(groups)) - sizes[0];
    if (lacking > 0 && groups > 2)
        m_columns->setSizes({sizes[0] + lacking, sizes[1], sizes[2] - lacking});
}

QWidget* PlanView::makeBuilder()
{
    // A count list is long and has every type already, so it takes the catalogue's place, and the forms get a column.
    const bool counts = m_document.schema().builder == Builder::CountList;
    if (counts)
        m_sources->addTab(m_roster, tr("Forces"));
    m_sources->tabBar()->setAccessibleName(tr("Sources"));
    m_sources->setUsesScrollButtons(false);
    m_sources->addTab(m_catalogue, tr("Catalogue"));
    m_sources->addTab(m_stock, withoutMnemonics(say(m_document.schema().words.stock)));
    m_sources->addTab(m_library, tr("Library"));
    if (counts)
        return m_inspector;
    auto* builder = new QSplitter(Qt::Vertical);
    builder->addWidget(m_roster);
    builder->addWidget(m_inspector);
    builder->setSizes({460, 540});
    connect(builder, &QSplitter::splitterMoved, this, &PlanView::dividersMoved);
    return builder;
}

QWidget* PlanView::makeResults()
{
    auto* odds = new OddsTab(m_document, m_forecast);
    using Need = ResultTabs::Need;
    const Schema& schema = m_document.schema();
    std::vector<ResultTabs::Page> pages;
    const auto addTab = [&](LiveTab* tab, const QString& title, Need need = Need::Always) {
        pages.push_back({tab, title, need});
        connect(tab, &LiveTab::remarked, this, &PlanView::remarked);
    };
    if (m_document.game().map())
        addTab(new DeploymentTab(m_document), tr("Map"));
    for (int page = 0; page < std::ssize(schema.words.briefings); ++page)
        addTab(new BriefingTab(m_document, m_forecast, page), say(schema.words.briefings[page]));
    if (m_document.game().lab()) {
        m_lab = new LabTab(m_document);
        addTab(m_lab, say(schema.words.lab));
        connect(m_catalogue, &CataloguePanel::pointedAt, m_lab, &LabTab::lightFor);
        connect(m_inspector, &Inspector::labRequested, this, &PlanView::showLab);
        connect(m_lab, &LabTab::printRequested, this, &PlanView::openReport);
    }
    addTab(new ChartTab(m_document, m_forecast), say(schema.words.chartTab));
    addTab(new DamageTab(m_document), tr("Damage"), Need::IfRoom);
    addTab(odds, tr("Odds"));
    addTab(m_replay, tr("Replay"));
    pages.push_back({m_advice, tr("Advice")});
    addTab(m_targets, say(schema.words.opponents), m_document.game().raiding() ? Need::Always : Need::Seldom);
    if (schema.explorer) {
        m_explorer = new ExplorerTab(m_document);
        addTab(m_explorer, say(schema.explorer->title), Need::IfRoom);
    }
    m_luck = new LuckTab(m_document, m_forecast);
    addTab(m_luck, tr("Luck"), Need::Seldom);
    m_results->fill(std::move(pages), makeCornerActions());
    if (m_document.plan().result)
        m_results->bringOut(m_luck);
    else if (!m_document.plan().opponents.all().empty())
        m_results->bringOut(m_targets);
    connect(m_luck, &LuckTab::sequelRequested, this, &PlanView::planSequel);
    connect(odds, &OddsTab::placeChosen, this, &PlanView::reveal);
    // A table of raids needs the whole width, and has it for as long as it is in sight.
    m_targets->setSizePolicy(
        m_document.game().raiding() ? QSizePolicy::Ignored : QSizePolicy::Preferred, QSizePolicy::Preferred);
    connect(m_results, &QTabWidget::currentChanged, this, [this] {
        const bool showsRaids = m_results->currentWidget() == m_targets && m_document.game().raiding();
        if (showsRaids ? !m_wide->isChecked() : m_isWideForTargets) {
            setWideResults(showsRaids);
            m_isWideForTargets = showsRaids;
        }
    });
    connect(m_advice, &AdviceTab::remarked, this, &PlanView::remarked);
    connect(m_advice, &AdviceTab::roundChosen, this, [this](std::int64_t trial, int round) {
        m_results->setCurrentWidget(m_replay);
        m_replay->showTurningPoint(trial, round);
    });
    connect(odds, &OddsTab::trialChosen, this, [this](std::int64_t trial) {
        m_replay->showTrial(trial);
        m_results->setCurrentWidget(m_replay);
    });

    // Less than its widest tab would like, so that the window fits a laptop at 150 %.
    m_resultsOrHint->setMinimumWidth(fontMetrics().averageCharWidth() * 92);
    m_resultsOrHint->addWidget(m_results);
    m_hintPage = makeHint();
    m_resultsOrHint->addWidget(m_explorer ? new QWidget : m_hintPage);
    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    if (m_explorer)
        layout->addWidget(m_hintPage);
    layout->addWidget(m_resultsOrHint, 1);
    layout->addWidget(m_notes);
    return pane;
}

QList<QAction*> PlanView::makeCornerActions()
{
    auto* report = new QAction(icon(u"print"_s), tr("Report…"), this);
    connect(report, &QAction::triggered, this, &PlanView::openReport);
    auto* next = new QAction(icon(u"next-round"_s), say(m_document.schema().words.nextFight), this);
    next->setToolTip(
        tr("%1: start a plan from the round in the replay, or else from the real result or a typical battle")
            .arg(next->text()));
    connect(next, &QAction::triggered, this, &PlanView::planSequel);
    m_wide = new QAction(icon(u"widen"_s), tr("Give the results the whole width (F9)"), this);
    m_wide->setCheckable(true);
    connect(m_wide, &QAction::triggered, this, &PlanView::setWideResults);
    return {next, report, m_wide};
}

QWidget* PlanView::makeHint()
{
    auto* solve = new QPushButton(tr("Find the Cheapest Force That Wins"));
    solve->setObjectName(u"solveForMe"_s);
    m_solveForMe = solve;
    connect(solve, &QPushButton::clicked, this, [this] {
        if (m_resultsOrHint->count() == solverPane) {
            auto* solver = new SolverPage(m_document, m_forecast);
            connect(solver, &LiveTab::remarked, this, &PlanView::remarked);
            m_resultsOrHint->addWidget(solver);
        }
        m_resultsOrHint->setCurrentIndex(solverPane);
        showResultsOrHint();
    });
    auto* page = new QWidget;
    // Above an explorer it is a line or two.
    if (m_explorer) {
        QBoxLayout* line = row({m_hint, solve});
        line->setStretch(0, 1);
        line->setContentsMargins(4, 2, 4, 2);
        page->setLayout(line);
        return page;
    }
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setFont(scaled(font(), 1.15));
    QBoxLayout* layout = column(page, 60);
    layout->setSpacing(24);
    layout->addStretch();
    layout->addWidget(m_hint);
    layout->addWidget(solve, 0, Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

QByteArray PlanView::dividers() const
{
    const auto* builder = qobject_cast<QSplitter*>(m_columns->widget(1));
    // While the grid is shown they are not where the player put them.
    if (m_inspector->isHidden())
        return m_dividers;
    return m_columns->saveState().toHex() + ' ' + (builder ? builder->saveState().toHex() : QByteArray());
}

void PlanView::restoreDividers(const QByteArray& dividers)
{
    const QByteArrayList states = dividers.split(' ');
    m_columns->restoreState(QByteArray::fromHex(states.value(0)));
    if (auto* builder = qobject_cast<QSplitter*>(m_columns->widget(1)))
        builder->restoreState(QByteArray::fromHex(states.value(1)));
}

void PlanView::setGrid(bool isGrid)
{
    // The grid takes the place of the form and of the results. The warnings stay in sight.
    QWidget* results = m_columns->widget(2);
    if (isGrid) {
        setWideResults(false);
        m_dividers = dividers();
    }
    (isGrid ? m_roster : results)->layout()->addWidget(m_notes);
    m_inspector->setHidden(isGrid);
    results->setHidden(isGrid);
    m_columns->setStretchFactor(1, isGrid ? 1 : 0);
    if (!isGrid)
        restoreDividers(m_dividers);
}

void PlanView::toggleWideResults()
{
    setWideResults(!m_wide->isChecked() && (m_explorer || m_document.canBeFought()));
}

void PlanView::setWideResults(bool wide)
{
    if (wide && m_roster->gridAction())
        m_roster->gridAction()->setChecked(false);
    m_isWideForTargets = false;
    m_wide->setChecked(wide);
    m_columns->widget(0)->setVisible(!wide);
    m_columns->widget(1)->setVisible(!wide);
}

void PlanView::showResultsOrHint()
{
    const bool lacksForces
        = m_document.plan().fielded(Side::Attacker) == 0 || m_document.plan().fielded(Side::Defender) == 0;
    const QString hint = lacksForces
        ? say(m_document.schema().words.gettingStarted)
        : tr("The results come back once the warning below is dealt with. Click it to go to its cause.");
    m_hint->setText(m_explorer ? hint.simplified() : hint);
    const bool canBeFought = m_document.canBeFought();
    if (!canBeFought && !m_explorer)
        setWideResults(false);

    const Side own = m_document.plan().viewpoint();
    const bool lacksOnlyOwn = m_document.plan().fielded(own) == 0 && m_document.plan().fielded(opposite(own)) > 0;
    m_solveForMe->setVisible(lacksOnlyOwn);
    const bool isSolving = lacksOnlyOwn && m_resultsOrHint->currentIndex() == solverPane;
    if (!isSolving)
        m_resultsOrHint->setCurrentIndex(canBeFought || m_explorer ? resultsPane : hintPane);
    if (!m_explorer)
        return;

    // These have something to show without an enemy.
    const auto staysOpen = [this](const QWidget* tab) { return tab == m_targets || tab == m_lab; };
    m_hintPage->setHidden(canBeFought || isSolving || (m_lab && !m_document.plan().rows().empty() && lacksForces)
        || !m_document.plan().opponents.all().empty());
    // With nobody in the plan they say no more than the hint does, and the chart needs the room.
    m_notes->setHidden(m_document.plan().rows().empty());
    if (!canBeFought && m_wantedTab < 0) {
        m_wantedTab = m_results->currentIndex();
        if (!staysOpen(m_results->currentWidget()))
            m_results->setCurrentWidget(m_explorer);
    }
    for (int tab = 0; tab < m_results->count(); ++tab)
        m_results->setTabEnabled(
            tab, canBeFought || m_results->widget(tab) == m_explorer || staysOpen(m_results->widget(tab)));
    if (canBeFought && m_wantedTab >= 0 && !staysOpen(m_results->currentWidget()))
        m_results->setCurrentIndex(m_wantedTab);
    m_wantedTab = canBeFought ? -1 : m_wantedTab;
}

} // namespace muster
