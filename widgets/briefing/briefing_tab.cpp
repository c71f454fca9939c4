// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/briefing/briefing_tab.h"

#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "models/game/views.h"
#include "models/plan/group_links.h"
#include "widgets/briefing/matrix_view.h"
#include "widgets/briefing/tiles_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

void showIfAny(QLabel& label, const Text& text)
{
    label.setText(say(text));
    label.setVisible(!text.empty());
}

} // namespace

BriefingTab::BriefingTab(Document& document, const Forecast& forecast, int page, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_page(page)
    , m_tiles(new TilesView)
    , m_findings(headingLabel({}))
    , m_matrixColumn(column(nullptr))
    , m_tableColumn(column(nullptr))
{
    m_findings->setObjectName(u"briefingFindings"_s);
    m_findings->setWordWrap(true);
    auto* content = new QWidget;
    QBoxLayout* layout = column(content, 6);
    layout->addWidget(m_tiles);
    layout->addWidget(m_findings);
    layout->addLayout(m_matrixColumn);
    layout->addLayout(m_tableColumn);
    layout->addStretch();
    for (QBoxLayout* each : {layout, m_matrixColumn, m_tableColumn})
        each->setSpacing(8);
    QScrollArea* scroller = scrolling(content);
    scroller->setAccessibleName(say(document.schema().words.briefings[page]));
    content->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    column(this)->addWidget(scroller);

    connect(&forecast, &Forecast::reseeded, this, &BriefingTab::invalidate);
    if (document.schema().briefingsNeedOdds)
        connect(&forecast, &Forecast::changed, this, &BriefingTab::invalidate);
    connect(&m_job, &Job::failed, this, &LiveTab::remarked);
}

void BriefingTab::refresh()
{
    const bool needsOdds = document().schema().briefingsNeedOdds;
    if (needsOdds && !m_forecast.isCurrent())
        return;
    m_job.start(
        [this, averages = needsOdds ? m_forecast.answer()->odds.averages() : Averages(), plan = document().snapshot(),
            &game = document().game(), page = m_page, seed = m_forecast.seed()](const Job::Context& context) {
            context.deliver([this, briefing = game.views(*plan)->briefing(page, {seed, context.stop(), averages})] {
                showBriefing(briefing);
            });
        });
}

template<typename View>
BriefingTab::Section<View> BriefingTab::addSection(QBoxLayout& layout, View* view)
{
    const Section<View> section{new QWidget, headingLabel({}), view, noteLabel()};
    QBoxLayout* lines = column(section.frame);
    lines->setSpacing(2);
    lines->addWidget(section.title);
    lines->addWidget(view);
    lines->addWidget(section.note);
    layout.addWidget(section.frame);
    return section;
}

void BriefingTab::showBriefing(const Briefing& briefing)
{
    m_tiles->setTiles(briefing.tiles);
    showIfAny(*m_findings, Text::join(briefing.findings, "\n"));
    while (m_matrices.size() < briefing.matrices.size()) {
        auto* view = new MatrixView;
        connect(view, &MatrixView::picked, this,
            [this, view](const Matrix::Cell& cell) { apply(cell, view->matrix().editLabel); });
        m_matrices.push_back(addSection(*m_matrixColumn, view));
    }
    while (m_tables.size() < briefing.tables.size()) {
        auto* view = new TableView({});
        const auto fit = [view] { view->setFixedHeight(view->fullHeight()); };
        connect(view->horizontalScrollBar(), &QScrollBar::rangeChanged, view, fit);
        connect(view->verticalHeader(), &QHeaderView::sectionResized, view, fit);
        view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_tables.push_back(addSection(*m_tableColumn, view));
    }

    for (std::size_t index = 0; index < m_matrices.size(); ++index) {
        m_matrices[index].frame->setVisible(index < briefing.matrices.size());
        if (index >= briefing.matrices.size())
            continue;
        const Matrix& matrix = briefing.matrices[index];
        showIfAny(*m_matrices[index].title, Text::join({matrix.title, matrix.corner}, " · "));
        showIfAny(*m_matrices[index].note, Text::join({matrix.note, TR("matrix", "Click a cell to apply it.")}, " "));
        m_matrices[index].view->setMatrix(matrix);
    }
    for (std::size_t index = 0; index < m_tables.size(); ++index) {
        m_tables[index].frame->setVisible(index < briefing.tables.size());
        if (index >= briefing.tables.size())
            continue;
        const Table& table = briefing.tables[index];
        showIfAny(*m_tables[index].title, table.title);
        showIfAny(*m_tables[index].note, table.note);
        TableView& view = *m_tables[index].view;
        view.setAccessibleName(say(table.title));
        view.setTableWrapped(table);
        view.setFixedHeight(view.fullHeight());
    }
}

void BriefingTab::apply(const Matrix::Cell& cell, const Text& label)
{
    document().edit(say(label), [&](Plan& plan) {
        for (const GroupEdit& edit : cell.edits) {
            if (const RowRef ref = plan.locate(edit.group); ref.isGroup())
                setGroupField(plan, document().schema(), ref.group, edit.key, edit.value);
        }
    });
}

} // namespace muster
