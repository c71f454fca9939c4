// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/luck/luck_tab.h"

#include "models/analysis/luck/luck_text.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"
#include "widgets/luck/result_view.h"

#include <QPushButton>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

LuckTab::LuckTab(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_model(document)
    , m_rounds(new ValueBox(FieldSpec::integer("roundsFought", document.schema().words.roundsFought, 1, 1e6, {})
              .whenAbsent(TR("luck", "to the end"))))
    , m_sentence(headingLabel({}))
    , m_lesson(plainLabel())
    , m_basis(noteLabel())
    , m_apply(new QPushButton(tr("Apply")))
    , m_continue(new QPushButton(icon(u"next-round"_s), tr("Continue from Here")))
    , m_clear(new QPushButton(tr("Clear")))
    , m_figures(new TableView(tr("The real figures among the simulated ones")))
    , m_chart(new ChartView)
{
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeSheetPane());
    halves->addWidget(makeLuckPane());
    halves->setSizes({440, 560});
    column(this, 6)->addWidget(halves);

    connect(&document, &Document::annotated, this, &LuckTab::invalidate);
    connect(&forecast, &Forecast::reseeded, this, &LuckTab::invalidate);
    connect(&m_job, &Job::failed, m_sentence, &QLabel::setText);
    connect(&m_model, &ResultModel::remarked, this, &LiveTab::remarked);
}

QWidget* LuckTab::makeSheetPane()
{
    auto* sheet = new ResultView(m_model);
    setFocusProxy(sheet);
    m_rounds->setToolTip(tr("How far the fight has gone. Leave it empty if it is over."));
    m_clear->setObjectName(u"clearResult"_s);
    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    layout->addWidget(sheet, 1);
    layout->addLayout(row({plainLabel(say(document().schema().words.roundsFought)), m_rounds, m_clear}));

    connect(m_rounds, &ValueBox::edited, this, [this](const Value& rounds) {
        const auto enter = [&](Plan& plan) {
            (plan.result ? *plan.result : plan.result.emplace()).rounds = static_cast<int>(rounds.number());
        };
        document().annotate(say(TR("commands", "Enter the Result")), enter, u"roundsFought"_s);
    });
    connect(m_clear, &QPushButton::clicked, this,
        [this] { document().annotate(tr("Clear the Result"), [](Plan& plan) { plan.result.reset(); }); });
    return pane;
}

QWidget* LuckTab::makeLuckPane()
{
    m_sentence->setObjectName(u"luck"_s);
    m_lesson->setObjectName(u"lesson"_s);
    m_apply->setObjectName(u"applyLesson"_s);
    m_apply->setToolTip(tr("Put these values into the plan"));
    m_continue->setObjectName(u"continueFromHere"_s);
    m_figures->setObjectName(u"luckFigures"_s);
    m_chart->setObjectName(u"luckHistogram"_s);
    m_sentence->setWordWrap(true);
    m_lesson->setWordWrap(true);
    auto* pane = new QWidget;
    QBoxLayout* lesson = row({m_lesson, m_apply});
    lesson->setStretch(0, 1);
    QBoxLayout* foot = row({m_basis, m_continue});
    foot->setStretch(0, 1);
    QBoxLayout* layout = column(pane);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->addWidget(m_sentence);
    layout->addLayout(lesson);
    layout->addWidget(m_figures, 4);
    layout->addWidget(m_chart, 5);
    layout->addStretch();
    layout->addLayout(foot);

    connect(m_figures, &TableView::cellChosen, this, &LuckTab::showHistogram);
    connect(m_apply, &QPushButton::clicked, this, &LuckTab::apply);
    connect(m_continue, &QPushButton::clicked, this, &LuckTab::sequelRequested);
    return pane;
}

void LuckTab::refresh()
{
    m_model.refresh();
    const std::optional<Aftermath>& real = document().plan().result;
    m_rounds->setValue(real && !real->isOver() ? Value(real->rounds) : Value());
    m_clear->setEnabled(real.has_value());
    m_continue->setEnabled(real.has_value());
    if (const std::tuple asked(document().snapshot(), real, m_forecast.seed()); std::exchange(m_asked, asked) == asked)
        return;
    m_apply->setEnabled(false);
    if (!real) {
        m_job.cancel();
        showLuck(nullptr);
        return;
    }
    m_job.start([this, plan = document().whole(), advisor = document().advisor(m_forecast.seed())](
                    const Job::Context& context) mutable {
        const auto tell = [&](const Luck& luck) {
            context.deliver([this, shared = std::make_shared<const Luck>(luck)] { showLuck(shared); });
        };
        advisor.stop = context.stop();
        tell(luckOf(advisor, *plan, *plan->result, tell));
    });
}

void LuckTab::showLuck(std::shared_ptr<const Luck> luck)
{
    m_luck = std::move(luck);
    m_sentence->setText(m_luck ? say(luckSentence(*m_luck)) : tr("What really happened?"));
    m_lesson->setText(m_luck
            ? say(lessonOf(*m_luck))
            : tr("Type what each unit has left, or drag its bar, here or in the replay. A line that stays empty is as it was. Where the game has combat reports, paste one."));
    m_apply->setVisible(m_luck && (m_luck->suspect || m_luck->teaches()));
    m_apply->setEnabled(true);
    m_figures->setVisible(m_luck != nullptr);
    m_chart->setVisible(m_luck != nullptr);
    Table table = m_luck ? luckTable(*m_luck) : Table();
    m_basis->setText(say(table.note));
    m_figures->setTable(std::move(table));
    if (m_luck && !m_luck->figures.empty() && !m_figures->currentIndex().isValid())
        m_figures->selectRow(
            static_cast<int>(std::ranges::max_element(m_luck->figures, {}, [](const Luck::Figure& figure) {
                return std::tuple(figure.isFarOut, !figure.measure.isDetail && !figure.measure.rows.empty(),
                    figure.sample.deviation());
            }) - m_luck->figures.begin()));
    showHistogram();
}

void LuckTab::showHistogram()
{
    const int figure = m_figures->table().sourceRow(m_figures->currentIndex());
    if (m_luck && figure >= 0 && figure < std::ssize(m_luck->figures))
        m_chart->setChart(luckChart(m_luck->figures[figure]));
}

void LuckTab::apply()
{
    document().edit(tr("Learn from the Result"), [luck = m_luck, this](Plan& plan) {
        if (luck->suspect)
            luck->suspect->variable.set(plan, document().game(), luck->suspect->value);
        else
            setUnknowns(plan, document().schema(), luck->narrowed);
    });
}

} // namespace muster
