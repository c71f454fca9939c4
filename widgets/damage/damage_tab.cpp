// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/damage/damage_tab.h"

#include "models/analysis/tables.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

DamageTab::DamageTab(Document& document, QWidget* parent)
    : LiveTab(document, parent)
    , m_table(new TableView(tr("Damage")))
    , m_note(noteLabel())
    , m_title(headingLabel({}))
    , m_steps(new TableView(tr("Working")))
    , m_distribution(new ChartView)
{
    m_table->setObjectName(u"damageTable"_s);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setPlaceholder(tr("Nobody has a weapon yet."));
    m_table->allowSorting();

    auto* direction = new QComboBox;
    direction->setAccessibleName(tr("Direction"));
    direction->addItems({tr("Both directions"), tr("Attackers' fire"), tr("Defenders' fire")});
    auto* references = new QMenu(this);
    connect(references, &QMenu::aboutToShow, this, [this, references] {
        references->clear();
        for (const Table& table : this->document().game().views(this->document().plan())->referenceTables())
            references->addAction(say(table.title), this, [this, table] { showTable(this, table); });
    });

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_table);
    splitter->addWidget(makeExplanationPane());
    splitter->setSizes({1000, 1050});
    QBoxLayout* top = row({direction, m_note, menuButton(tr("Game tables"), references)});
    top->setSpacing(8);
    top->setStretch(1, 1);
    QBoxLayout* layout = column(this, 6);
    layout->addLayout(top);
    layout->addWidget(splitter, 1);

    connect(direction, &QComboBox::activated, this, [this](int index) {
        m_table->table().setSide(index > 0 ? std::optional(static_cast<Side>(index - 1)) : std::nullopt);
    });
    connect(m_table, &TableView::cellChosen, this, &DamageTab::explainCurrent);
    connect(&m_tableJob, &Job::failed, this, &LiveTab::remarked);
    connect(&m_explanationJob, &Job::failed, this, &LiveTab::remarked);
}

QWidget* DamageTab::makeExplanationPane()
{
    m_steps->setObjectName(u"damageSteps"_s);
    m_steps->horizontalHeader()->hide();
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    m_steps->setPlaceholder(tr("Choose a cell to see how it is worked out."));
    auto* halves = new QSplitter;
    halves->addWidget(m_steps);
    halves->addWidget(m_distribution);
    halves->setSizes({600, 400});
    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    layout->addWidget(m_title);
    layout->addWidget(halves, 1);
    return pane;
}

void DamageTab::refresh()
{
    m_tableJob.start([this, plan = document().snapshot(), &game = document().game()](const Job::Context& context) {
        auto table = std::make_shared<Table>(
            tabulate(*plan, game.views(*plan)->damageTable({.stop = context.stop(), .mayCloseIn = true})));
        context.deliver([this, plan, table] { showDamage(plan, std::move(*table)); });
    });
}

void DamageTab::showDamage(const std::shared_ptr<const Plan>& plan, Table table)
{
    m_plan = plan;
    m_note->setText(say(table.note));
    const auto firstFiring
        = static_cast<int>(std::ranges::find(table.rows, false, &TableRow::muted) - table.rows.begin());
    const int opening = firstFiring < std::ssize(table.rows) ? firstFiring : 0;
    m_table->setTableWrapped(std::move(table));
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_table->table().indexOfSource(
            opening, std::min(firstMeasureColumn + 2, m_table->table().columnCount() - 1)));
    explainCurrent();
}

void DamageTab::explainCurrent()
{
    const auto present = [this](const Explanation& explanation) {
        m_title->setText(say(explanation.title));
        m_steps->setTable(tabulate(explanation.steps));
        m_steps->scrollToBottom();
        m_distribution->setChart(explanation.distribution.value_or(Chart()));
        m_distribution->setVisible(explanation.distribution.has_value());
    };
    const int line = m_table->table().sourceRow(m_table->currentIndex());
    if (line < 0) {
        m_explanationJob.cancel();
        present({});
        return;
    }
    const int measure = std::max(0, m_table->currentIndex().column() - firstMeasureColumn);
    m_explanationJob.start([=, plan = m_plan, &game = document().game()](const Job::Context& context) {
        context.deliver(
            [present, explanation = game.views(*plan)->explainCell(line, measure)] { present(explanation); });
    });
}

} // namespace muster
