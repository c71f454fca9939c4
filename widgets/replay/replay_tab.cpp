// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/replay/replay_tab.h"

#include "models/analysis/story.h"
#include "models/analysis/tables.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/formats/wording.h"
#include "models/items/result_model.h"
#include "widgets/advice/turning_page.h"
#include "widgets/common/controls.h"
#include "widgets/common/delegates.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"
#include "widgets/replay/ranks_view.h"
#include "widgets/replay/stage.h"
#include "widgets/replay/transport.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTreeView>

using namespace Qt::StringLiterals;

namespace muster {

ReplayTab::ReplayTab(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_hasMap(document.schema().formation.has_value())
    , m_trial(new ValueBox(FieldSpec::integer("trial", TR("replay", "Battle"), 0, 1e15)))
    , m_ending(headingLabel({}))
    , m_transport(new Transport)
    , m_halves(new QSplitter(m_hasMap ? Qt::Vertical : Qt::Horizontal))
    , m_stage(new Stage(m_hasMap))
    , m_search(searchBox(tr("Search the log")))
    , m_who(narrowCombo(10))
    , m_what(narrowCombo(10))
    , m_log(new QTreeView)
    , m_steps(new TableView(tr("Steps of this event")))
    , m_rounds(new TableView(say(TR("story", "Round by round"))))
    , m_units(new TableView(say(TR("story", "Unit by unit"))))
    , m_turns(new TurningPage(document, forecast, TurningPage::Form::Strip))
    , m_showTurns(new QAction(tr("Win chance"), this))
{
    m_trial->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
    m_trial->setFixedWidth(fontMetrics().averageCharWidth() * 14);
    m_trial->setToolTip(tr("Any of the battles that the odds counted, by its number"));
    m_ending->setObjectName(u"ending"_s);
    m_ending->setWordWrap(true);
    m_halves->addWidget(m_stage);
    m_halves->addWidget(makeLogPane());

    QBoxLayout* top = row({plainLabel(tr("Battle")), m_trial, m_ending});
    top->setSpacing(8);
    top->setStretch(2, 1);
    if (m_hasMap)
        top->addLayout(m_stage->makeMapControls());
    auto* pages = new QStackedWidget;
    pages->addWidget(m_halves);
    pages->addWidget(makeSummaryPane());
    auto* summary = new QAction(tr("Summary"), this);
    summary->setObjectName(u"replaySummary"_s);
    summary->setCheckable(true);
    summary->setToolTip(tr("The totals of each round, who fell to whom, and each unit's damage"));
    connect(summary, &QAction::toggled, pages, [pages](bool isShown) { pages->setCurrentIndex(isShown ? 1 : 0); });
    connect(m_rounds, &QTableView::activated, this, [this, summary](const QModelIndex& line) {
        summary->setChecked(false);
        showRound(m_lastRounds[line.row()]);
        m_log->setFocus();
    });
    m_showTurns->setCheckable(true);
    m_showTurns->setToolTip(tr("Chart the win chance from each round on"));
    QBoxLayout* bottom = row(
        {m_transport, toolButton(summary, Qt::ToolButtonTextOnly), toolButton(m_showTurns, Qt::ToolButtonTextOnly)});
    bottom->setStretch(0, 1);
    m_turns->setFixedHeight(fontMetrics().height() * 10);
    m_turns->hide();
    QBoxLayout* layout = column(this, 6);
    layout->addLayout(top);
    layout->addWidget(pages, 1);
    layout->addWidget(m_turns);
    layout->addLayout(bottom);

    connect(m_showTurns, &QAction::toggled, m_turns, &QWidget::setVisible);
    connect(m_turns, &TurningPage::roundChosen, this, &ReplayTab::showTurningPoint);
    connect(&forecast, &Forecast::changed, this, &ReplayTab::invalidate);
    connect(&m_replayJob, &Job::failed, this, &LiveTab::remarked);
    connect(m_trial, &ValueBox::edited, this,
        [this](const Value& value) { showTrial(static_cast<std::int64_t>(value.number())); });
    connect(m_transport, &Transport::stepped, this, &ReplayTab::step);
    connect(m_transport, &Transport::skipped, this, &ReplayTab::skip);
    connect(m_transport, &Transport::scrubbed, this, &ReplayTab::scrub);
    connect(m_transport, &Transport::advanced, this, &ReplayTab::advance);
    connect(&m_stage->ranks(), &RanksView::barDragged, this, &ReplayTab::enterReal);
    connect(&document, &Document::annotated, this, &ReplayTab::showReal);
    connect(m_stage, &Stage::viewerChanged, this, &ReplayTab::applyFilter);
    connect(m_stage, &Stage::pieceClicked, this,
        [this](int piece) { m_who->setCurrentIndex(m_who->currentIndex() == piece + 1 ? 0 : piece + 1); });
}

QWidget* ReplayTab::makeLogPane()
{
    m_log->setObjectName(u"log"_s);
    m_log->setAccessibleName(tr("Log"));
    m_log->setModel(&m_model);
    m_log->setItemDelegate(new CellDelegate(m_log));
    tintSelection(*m_log);
    m_log->setUniformRowHeights(true);
    m_log->setIndentation(12);
    m_log->header()->setStretchLastSection(false);
    m_search->setObjectName(u"logSearch"_s);
    m_who->setAccessibleName(tr("Whose events"));
    m_what->setAccessibleName(tr("Kind of event"));
    m_steps->setObjectName(u"eventSteps"_s);
    m_steps->horizontalHeader()->hide();
    m_steps->setWordWrap(true);
    m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);

    auto* halves = new QSplitter(m_hasMap ? Qt::Horizontal : Qt::Vertical);
    halves->addWidget(m_log);
    halves->addWidget(m_steps);
    halves->setSizes(m_hasMap ? QList{680, 320} : QList{620, 380});
    auto* pane = new QWidget;
    QBoxLayout* layout = column(pane);
    layout->addLayout(row({m_search, m_who, m_what}));
    layout->addWidget(halves, 1);

    connect(m_search, &QLineEdit::textChanged, this, &ReplayTab::applyFilter);
    connect(m_who, &QComboBox::currentIndexChanged, this, &ReplayTab::applyFilter);
    connect(m_what, &QComboBox::currentIndexChanged, this, &ReplayTab::applyFilter);
    // A round's line has no figures, and needs their room to name who fell.
    connect(&m_model, &QAbstractItemModel::modelReset, m_log, [this] {
        constexpr int mostSpanned = 300;
        for (int line = 0; line < std::min(mostSpanned, m_model.rowCount()); ++line)
            m_log->setFirstColumnSpanned(line, {},
                m_model.index(line, m_model.columnCount() - 1).data().toString().isEmpty()
                    && m_model.index(line, 1).data().toString().isEmpty());
    });
    connect(m_log->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!m_following && current.isValid()) {
            m_transport->setPlaying(false);
            goTo(m_model.eventAt(current), true);
        }
    });
    return pane;
}

QWidget* ReplayTab::makeSummaryPane()
{
    m_rounds->setObjectName(u"storyRounds"_s);
    m_rounds->setWordWrap(true);
    m_rounds->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_rounds->setPlaceholder(tr("Nobody was hurt in this battle."));
    m_units->setObjectName(u"storyUnits"_s);
    m_units->allowSorting();
    auto* pane = new QSplitter(Qt::Vertical);
    pane->addWidget(m_rounds);
    pane->addWidget(m_units);
    return pane;
}

void ReplayTab::showStory(const Story& story)
{
    m_model.setFallen(story.fallen);
    m_rounds->setTable(story.rounds);
    m_units->setTable(story.units);
    m_lastRounds = story.lastRounds;
}

void ReplayTab::showTrial(std::int64_t trial)
{
    m_chosenTrial = trial;
    m_plan.reset();
    invalidate();
}

void ReplayTab::showRound(int round)
{
    int last = -1;
    while (m_replay && last + 1 < m_replay->size() && m_replay->event(last + 1).round <= round && round > 0)
        ++last;
    m_transport->setPlaying(false);
    goTo(last, false);
}

void ReplayTab::showTurningPoint(std::int64_t trial, int round)
{
    m_showTurns->setChecked(true);
    if (m_replay && m_replay->trial() == trial && m_plan == document().snapshot() && !m_replayJob.isRunning()) {
        showRound(round);
    } else {
        m_firstRound = round;
        showTrial(trial);
    }
}

void ReplayTab::refresh()
{
    const bool upToDate = m_plan == document().snapshot()
        && (!m_replay || m_replay->seed() == m_forecast.seed() || m_replayJob.isRunning());
    if (upToDate || (!m_chosenTrial && !m_forecast.isCurrent()))
        return;
    m_plan = document().snapshot();
    const std::int64_t trial = m_chosenTrial ? *m_chosenTrial : m_forecast.answer()->odds.typicalTrial();
    m_trial->setValue(trial);
    m_turns->showTrial(trial);
    m_replayJob.start(
        [this, trial, plan = m_plan, seed = m_forecast.seed(), &game = document().game()](const Job::Context& context) {
            auto replay = std::make_shared<const Replay>(*plan, game.prepare(*plan), seed, trial, context.stop());
            auto outline = std::make_shared<const Outline>(*replay, nullptr, context.stop());
            context.deliver([this, replay, outline, story = storyOf(*plan, *replay, context.stop())] {
                showStory(story);
                showReplay(replay, outline);
            });
        });
}

void ReplayTab::hideEvent(QHideEvent* event)
{
    m_transport->setPlaying(false);
    LiveTab::hideEvent(event);
}

void ReplayTab::showReplay(const std::shared_ptr<const Replay>& replay, const std::shared_ptr<const Outline>& outline)
{
    m_filterJob.cancel();
    const bool isFirst = !std::exchange(m_replay, replay);
    m_model.show(replay, outline);
    m_log->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    // The first round has the largest figures, and its first lines stand for the rest.
    const QModelIndex firstRound = m_model.index(0, 0);
    const int sampled = std::min(64, m_model.rowCount(firstRound));
    for (int column = 1; column < m_model.columnCount(); ++column) {
        const auto widthOf = [&](const QVariant& text) { return fontMetrics().horizontalAdvance(text.toString()); };
        int width = widthOf(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole)) + (column == 1 ? 18 : 12);
        for (int line = 0; line < sampled; ++line)
            width = std::max(width, widthOf(m_model.index(line, column, firstRound).data()) + 12);
        m_log->setColumnWidth(column, width);
    }
    m_log->expand(firstRound);
    m_stage->setReplay(replay);
    m_sheetLines = m_plan == document().snapshot()
        ? linesOfPieces(replay->cast(), sheetLines(*m_plan, document().summaries()))
        : decltype(m_sheetLines)();
    m_linesFor = m_plan;
    showReal();
    if (isFirst && m_hasMap) {
        m_halves->setSizes({630, 370});
    } else if (isFirst) {
        const int picture
            = std::clamp(m_stage->idealWidth() + 4, m_halves->width() * 35 / 100, m_halves->width() * 44 / 100);
        m_halves->setSizes({picture, m_halves->width() - picture});
    }
    m_ending->setText(say(replay->describe(replay->size() - 1).sentence));
    m_transport->setPlaying(false);
    m_transport->setLength(runsOnFrames() ? static_cast<int>(replay->frames().size()) - 1 : replay->size());
    fillFilters();
    showRound(std::exchange(m_firstRound, 0));
    if (!m_search->text().isEmpty() || m_what->currentIndex() > 0 || m_who->currentIndex() > 0 || m_stage->viewer())
        applyFilter();
}

int ReplayTab::roundInSight() const
{
    if (!m_replay || m_position < 0 || m_position == m_replay->size() - 1)
        return 0;
    return runsOnFrames() && m_replay->secondsPerRound() > 0
        ? static_cast<int>(m_replay->frames()[m_frame].time / m_replay->secondsPerRound())
        : m_replay->event(m_position).round;
}

void ReplayTab::showReal()
{
    std::vector<std::optional<double>> shares;
    for (const std::optional<SheetLine>& line : m_sheetLines) {
        const std::optional<double> left
            = line && m_linesFor == document().snapshot() ? leftIn(document().plan(), *line) : std::nullopt;
        shares.push_back(left ? std::optional(*left / line->most) : std::nullopt);
    }
    m_stage->ranks().setReal(std::move(shares));
}

void ReplayTab::enterReal(int piece, double share)
{
    if (m_linesFor != document().snapshot() || piece >= std::ssize(m_sheetLines) || !m_sheetLines[piece])
        return;
    const SheetLine& line = *m_sheetLines[piece];
    const double left = std::round(share * line.most);
    enterLeft(document(), line, left, true);
    emit remarked(say(TR("luck", "%1 really has %2 of %3 left. The Luck tab has the whole result.")
            .with(line.name, plain(left), plain(line.most))));
}

void ReplayTab::fillFilters()
{
    const auto fill = [](QComboBox* combo, const QStringList& items) {
        const QSignalBlocker quiet(combo);
        const QString was = combo->currentText();
        combo->clear();
        combo->addItems(items);
        combo->setCurrentIndex(std::max(0, combo->findText(was)));
    };
    QStringList pieces{tr("Everyone")};
    for (const Piece& piece : m_replay->cast().pieces)
        pieces << say(piece.name);
    QStringList kinds{tr("All events")};
    for (const EventKind& kind : m_replay->cast().kinds)
        kinds << say(kind.label);
    fill(m_who, pieces);
    fill(m_what, kinds);
    m_stage->setMarked(m_who->currentIndex() - 1);
}

void ReplayTab::applyFilter()
{
    if (!m_replay)
        return;
    const LogFilter filter{
        m_who->currentIndex() - 1, m_what->currentIndex() - 1, m_search->text().trimmed(), m_stage->viewer()};
    m_stage->setMarked(filter.piece);
    m_filterJob.start([this, filter, replay = m_replay](const Job::Context& context) {
        auto outline = std::make_shared<const Outline>(filter.apply(*replay, context.stop()));
        context.deliver([this, filter, replay, outline] {
            m_model.show(replay, outline);
            constexpr int fewEnoughToOpen = 20'000;
            const bool isSearch = !LogFilter{filter.piece, filter.kind, filter.search}.isEmpty();
            if (isSearch && outline->size() < fewEnoughToOpen)
                m_log->expandAll();
            if (runsOnFrames())
                goTo(m_position, false, m_frame);
            else
                goTo(outline->event(outline->nodeAt(m_position)), false);
            emit remarked(isSearch ? tr("%Ln event(s) found.", nullptr, outline->matches()) : QString());
        });
    });
}

void ReplayTab::goTo(int event, bool whole, std::optional<int> frame)
{
    if (!m_replay)
        return;
    m_position = std::clamp(event, -1, m_replay->size() - 1);
    const int last = whole && m_position >= 0 ? m_replay->lastWithin(m_position) : m_position;
    m_frame = frame.value_or(m_replay->frameAfter(last));
    m_stage->showMoment(m_position, last, m_frame);
    m_turns->markRound(last < 0 ? 0 : m_replay->event(last).round);
    m_transport->setPosition(runsOnFrames() ? m_frame - 1 : last);
    // The log may have cut the sentence short, and an event without steps leaves room for all of it.
    const bool isRound = m_position < 0 || m_replay->event(m_position).depth == 0;
    m_steps->setPlaceholder(isRound ? tr("Choose a shot in the log to see its rolls and every step of its damage.")
                                    : say(m_replay->describe(m_position).sentence));
    m_steps->setTable(tabulate(m_position < 0 ? std::vector<Step>() : m_replay->explain(m_position)));
    m_steps->scrollToBottom();
    if (!whole) {
        const QScopedValueRollback following(m_following, true);
        const QModelIndex index = m_model.indexOfEvent(m_position);
        m_log->setCurrentIndex(index);
        m_log->scrollTo(index);
    }
}

void ReplayTab::scrub(int position)
{
    if (runsOnFrames())
        goTo(m_replay->eventBefore(position + 1), false, position + 1);
    else
        goTo(m_model.outline().event(m_model.outline().nodeAt(position)), false);
}

void ReplayTab::advance(int positions)
{
    if (!runsOnFrames()) {
        step(positions);
        return;
    }
    const int last = static_cast<int>(m_replay->frames().size()) - 1;
    if (m_frame + positions >= last)
        m_transport->setPlaying(false);
    scrub(std::min(m_frame + positions, last) - 1);
}

void ReplayTab::step(int events)
{
    const Outline& outline = m_model.outline();
    const int here = outline.nodeAt(m_position);
    const int node = here + events + (events < 0 && outline.event(here) < m_position ? 1 : 0);
    if (node >= outline.size() - 1)
        m_transport->setPlaying(false);
    goTo(outline.event(std::clamp(node, 0, outline.size() - 1)), false);
}

void ReplayTab::skip(int rounds)
{
    const Outline& outline = m_model.outline();
    int goal = rounds < 0 ? -1 : m_position;
    for (int round = 0; round < outline.childCount(0); ++round) {
        const int start = outline.event(outline.child(0, round));
        if (rounds < 0 ? start < m_position : start > m_position && goal == m_position)
            goal = start;
    }
    goTo(goal, false);
}

} // namespace muster
