// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/explorer/explorer_tab.h"

#include "models/analysis/explorer/weapon_chart.h"
#include "models/document/collection.h"
#include "models/document/document.h"
#include "models/items/roles.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/explorer/inputs_form.h"
#include "widgets/explorer/weapons_table.h"

#include <QLineEdit>
#include <QMenu>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

ExplorerTab::ExplorerTab(Document& document, QWidget* parent)
    : LiveTab(document, parent)
    , m_fields(document.schema().explorer->allFields())
    , m_panes(new QSplitter(Qt::Vertical))
    , m_chart(new ChartView)
    , m_inputs(new InputsForm(document))
    , m_search(searchBox(tr("Search, and Enter to draw")))
    , m_table(new WeaponsTable(*m_search))
{
    m_search->setObjectName(u"weaponSearch"_s);
    m_table->setAccessibleName(say(document.schema().explorer->title));
    m_panes->setChildrenCollapsible(false);
    m_panes->addWidget(makeChartPane());
    m_panes->addWidget(makeListPane());
    m_panes->setSizes({640, 360});
    column(this, 6)->addWidget(m_panes);

    connect(&document, &Document::annotated, this, &ExplorerTab::invalidate);
    connect(&document.collection(), &Collection::changed, this, &ExplorerTab::invalidate);
    connect(&m_job, &Job::failed, this, &LiveTab::remarked);
    connect(&m_table->weapons(), &WeaponsModel::tickRequested, this, &ExplorerTab::tick);
    connect(m_table, &WeaponsTable::weaponChanged, this, [this] {
        if (isCurrent())
            showChart(true);
    });
    connect(m_chart, &ChartView::cursorMoved, this, [this](double x) {
        const FieldSpec& along = *findField(m_fields, m_chart->chart().cursorSetting);
        setInput(this->document(), along.key, valueAlong(along, x));
    });
    connect(m_chart, &ChartView::pointPicked, this, [this](int series) {
        m_table->setCurrentWeapon(m_found->setup->arsenal().items()[m_found->drawn[series]].name);
    });
    connect(m_chart, &ChartView::handleMoved, this, [this](const std::string& key, double x) {
        const std::string weapon = gripped();
        if (!weapon.empty())
            this->document().annotate(
                say(TR("explorer", "What If")),
                [&](Plan& plan) { dragHandle(plan, this->document().schema(), weapon, key, x); },
                toQt("whatIf/" + weapon + "/" + key));
    });
}

QWidget* ExplorerTab::editor(const std::string& key)
{
    return m_editors[key] = inputEditor(document(), *findField(m_fields, key));
}

QWidget* ExplorerTab::makeChartPane()
{
    m_chart->menu()->addSeparator();
    m_chart->menu()->addAction(tr("&Untick All"), this, [this] {
        document().annotate(tr("Untick All"), [](Plan& plan) {
            plan.explorer.drawn.clear();
            plan.explorer.whatIfs.clear();
        });
    });
    QBoxLayout* choices = row({editor(shown::measure), plainLabel(tr("against")), editor(shown::along),
        editor(shown::across), menuButton(tr("Export"), m_chart->menu())});
    for (const auto& [place, share] : {std::pair(0, 5), {2, 4}, {3, 4}})
        choices->setStretch(place, share);
    QBoxLayout* chart = column(nullptr);
    chart->addLayout(choices);
    chart->addWidget(m_chart, 1);

    m_inputs->setFixedWidth(std::max(m_inputs->minimumSizeHint().width(), fontMetrics().averageCharWidth() * 34));
    auto* pane = new QWidget;
    QBoxLayout* layout = row({m_inputs});
    layout->insertLayout(0, chart, 1);
    layout->setSpacing(8);
    pane->setLayout(layout);
    return pane;
}

QWidget* ExplorerTab::makeListPane()
{
    const ExplorerSpec& spec = *document().schema().explorer;
    QBoxLayout* filters = row({});
    filters->addWidget(m_search, 3);
    filters->addWidget(editor(shown::listed), 2);
    for (const FieldSpec& filter : spec.filters)
        filters->addWidget(editor(filter.key), 2);

    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    layout->addLayout(filters);
    layout->addWidget(m_table, 1);
    if (spec.hasPairs) {
        m_pair = plainLabel();
        m_pair->setObjectName(u"bestPair"_s);
        m_pair->setWordWrap(true);
        auto* draw = new QAction(tr("Draw"), this);
        draw->setToolTip(tr("Tick the weapons of the best pair"));
        connect(draw, &QAction::triggered, this, &ExplorerTab::drawPair);
        QBoxLayout* pair = row({plainLabel(tr("Best pair from")), editor(shown::pairFrom), plainLabel(tr("to")),
            editor(shown::pairTo), m_pair, toolButton(draw, Qt::ToolButtonTextOnly)});
        for (const std::string& key : {shown::pairFrom.name(), shown::pairTo.name()})
            m_editors[key]->setFixedWidth(fontMetrics().averageCharWidth() * 8);
        pair->setStretchFactor(m_pair, 1);
        layout->addLayout(pair);
    }
    return pane;
}

bool ExplorerTab::isCurrent() const
{
    return m_plan == document().whole();
}

void ExplorerTab::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void ExplorerTab::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isWide = width() > fontMetrics().averageCharWidth() * 190;
    m_panes->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
}

void ExplorerTab::refresh()
{
    const std::shared_ptr<const Plan> plan = document().whole();
    const std::shared_ptr<const Catalogue> known = document().collection().snapshot(document().game());
    const bool isSameSetup = m_found && m_battle == document().snapshot() && m_known == known
        && m_plan->explorer.shooter == plan->explorer.shooter && m_plan->explorer.target == plan->explorer.target;
    m_table->weapons().setTicked(plan->explorer.drawn);
    m_job.start([this, plan, known, battle = document().snapshot(), setup = isSameSetup ? m_found->setup : nullptr,
                    &game = document().game()](const Job::Context& context) {
        const auto found = std::make_shared<const Exploration>(
            explore(setup ? setup : std::make_shared<const ExplorerSetup>(*plan, game, *known), *plan));
        context.deliver([=, this] {
            m_battle = battle;
            m_known = known;
            take(found, plan);
        });
    });
}

void ExplorerTab::take(std::shared_ptr<const Exploration> found, std::shared_ptr<const Plan> plan)
{
    const bool isSameChart
        = m_found && m_found->chart.id == found->chart.id && m_plan->explorer.drawn == plan->explorer.drawn;
    std::string changed;
    for (const FieldSpec& input : document().schema().explorer->inputs) {
        if (isSameChart && input.key != found->chart.cursorSetting
            && m_found->inputs.at(input.key) != found->inputs.at(input.key))
            changed += input.key + " ";
    }
    // The ghosts stay as the curves were before this input was first touched.
    if (!isSameChart || m_found->drawn != found->drawn) {
        m_ghosts.clear();
        m_changing.clear();
    } else if (!changed.empty() && std::exchange(m_changing, changed) != changed) {
        m_ghosts = m_found->chart.series;
        std::erase_if(m_ghosts, [](Series& series) { return std::exchange(series.isGhost, true); });
    }
    const bool isChange = isSameChart && m_found->drawn == found->drawn;
    m_found = std::move(found);
    m_plan = std::move(plan);

    const FieldReader applied = m_found->reader();
    for (const auto& [key, box] : m_editors) {
        const bool isEnd = key == shown::pairFrom.name() || key == shown::pairTo.name();
        showInput(*box, m_plan->explorer.inputs.at(key),
            isEnd ? m_found->pairSpan[key == shown::pairTo.name() ? 1 : 0] : applied.value(key));
    }
    if (m_pair) {
        m_pair->setText(say(m_found->pairText));
        m_pair->setToolTip(asTooltip(say(pairSentence(*m_found))));
    }
    m_table->setExploration(m_found);
    showChart(isChange);
}

void ExplorerTab::showChart(bool isChange)
{
    const std::string weapon = gripped();
    Chart chart = m_found->chart;
    std::erase_if(chart.handles, [&](const Handle& handle) {
        return m_found->setup->arsenal().items()[m_found->drawn[handle.series]].name != weapon;
    });
    if (!chart.heat)
        chart.series.insert(chart.series.end(), m_ghosts.begin(), m_ghosts.end());
    m_inputs->follow(*m_found, weapon);
    if (isChange)
        m_chart->changeChart(std::move(chart));
    else
        m_chart->setChart(std::move(chart));
}

std::string ExplorerTab::gripped() const
{
    const std::vector<std::string>& drawn = document().plan().explorer.drawn;
    const std::string& current = m_table->currentWeapon();
    const std::string weapon = !current.empty() && std::ranges::count(drawn, current) > 0 ? current
        : drawn.empty()                                                                   ? std::string()
                                                                                          : drawn.back();
    return document().plan().findEntry(weapon) ? weapon : std::string();
}

void ExplorerTab::tick(const std::string& name, bool isDrawn)
{
    bool fits = true;
    document().annotate((isDrawn ? tr("Draw %1") : tr("Stop Drawing %1")).arg(toQt(name)),
        [&](Plan& plan) { fits = setDrawn(plan.explorer, name, isDrawn); });
    emit remarked(fits ? QString() : tr("No more than %1 curves can be told apart. Untick one first.").arg(mostTicked));
}

void ExplorerTab::drawPair()
{
    document().annotate(tr("Draw the Best Pair"), [this](Plan& plan) {
        for (const BestPair::Slot slot : m_found ? m_found->pair.filled : std::vector<BestPair::Slot>())
            setDrawn(plan.explorer, m_found->setup->arsenal().items()[slot.weapon].name, true);
    });
}

} // namespace muster
