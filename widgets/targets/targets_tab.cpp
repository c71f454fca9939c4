// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/targets/targets_tab.h"

#include "models/analysis/targets/target_tables.h"
#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/document/forecast.h"
#include "models/document/kit_commands.h"
#include "models/document/opponent_commands.h"
#include "models/formats/wording.h"
#include "models/plan/opponents.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace muster {

/// The table for some filter. With a thousand lines it takes too long to make on the GUI thread.
struct TargetsTab::Listing
{
    QString filter;
    std::vector<std::size_t> lines;
    Table table;
    bool isPartial = false; ///< it has many lines rated, and more to come

    Listing(const TargetList& targets, const Game& game, QString wanted)
        : filter(std::move(wanted))
        , lines(targets.listed(game))
    {
        std::erase_if(lines, [&, words = filter.split(u' ', Qt::SkipEmptyParts)](std::size_t index) {
            const QString name = toQt(targets.opponents[index].name);
            return !std::ranges::all_of(
                words, [&](const QString& word) { return name.contains(word, Qt::CaseInsensitive); });
        });
        table = targetsTable(targets, game, lines, localTime());
        constexpr int enough = 60;
        const auto missing = std::ranges::count(targets.lines, nullptr);
        isPartial = missing > 0 && std::ssize(targets.lines) - missing > enough;
    }
};

TargetsTab::TargetsTab(Document& document, const Forecast& forecast, QWidget* parent)
    : LiveTab(document, parent)
    , m_forecast(forecast)
    , m_filter(searchBox(tr("Filter")))
    , m_base(narrowCombo(12))
    , m_picks(new QCheckBox(tr("Pick from the hangar")))
    , m_debris(new QCheckBox(say(TR("fleet", "Count the debris"))))
    , m_notes(noteLabel())
    , m_table(new TableView(say(document.schema().words.opponents)))
    , m_status(noteLabel())
    , m_stop(new QPushButton)
    , m_fill(new QPushButton(tr("Fill My Slots")))
    , m_missionsPane(new QWidget)
    , m_missionsTable(new TableView(say(TR("targets", "Missions"))))
    , m_missionsNote(noteLabel())
{
    const bool raids = document.game().raiding() != nullptr;
    m_table->setObjectName(u"targets"_s);
    m_table->allowSorting();
    m_table->setPlaceholder(raids && document.game().importer()
            ? tr("Copy any number of espionage reports in the game, and press Ctrl+V here.")
            : tr("Set your force against several enemies at once. Add takes this plan's enemy, and those that you have kept in the library."));
    m_notes->setObjectName(u"targetNotes"_s);
    m_notes->setFont(scaled(font(), 0.92));
    m_notes->hide();
    m_status->setObjectName(u"targetStatus"_s);
    m_stop->setObjectName(u"targetStop"_s);
    m_fill->setObjectName(u"fillSlots"_s);
    m_fill->setCheckable(true);
    m_fill->setToolTip(tr("Share the hangar over your fleet slots, for the most profit"));

    auto* tables = new QSplitter(Qt::Vertical);
    tables->addWidget(m_table);
    tables->addWidget(makeMissionsPane());
    tables->setChildrenCollapsible(false);
    QBoxLayout* foot = row({m_status, m_stop, m_fill});
    foot->setStretch(0, 1);
    if (const FieldSpec* spec = findField(document.schema().settings, fleetSlotsKey)) {
        m_slots = new ValueBox(*spec);
        foot->insertWidget(2, plainLabel(say(spec->label)));
        foot->insertWidget(3, m_slots);
        connect(m_slots, &ValueBox::edited, this,
            [&document](const Value& value) { setSetting(document, fleetSlotsKey, value); });
    }
    QBoxLayout* layout = column(this, 4);
    layout->addLayout(makeTools());
    layout->addWidget(m_notes);
    layout->addWidget(tables, 1);
    layout->addLayout(foot);
    m_fill->setVisible(raids);
    m_debris->setVisible(raids);
    m_stop->hide();
    showControls();

    connect(m_table, &TableView::cellChosen, this, [this](int row) {
        const std::shared_ptr<const TargetList> targets = m_targets;
        const std::size_t index = m_shown[row];
        choose(
            targets->opponents[index].name, targets->lines[index] ? targets->lines[index]->force : std::vector<Row>());
    });
    connect(m_fill, &QPushButton::toggled, this, &TargetsTab::invalidate);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        if (m_job.isRunning())
            m_job.cancel();
        else
            invalidate();
        showProgress();
    });
    connect(&forecast, &Forecast::reseeded, this, &TargetsTab::invalidate);
    connect(&document, &Document::planChanged, this,
        [this] { m_isSettled = m_isSettled && isVisible() && !m_job.isRunning(); });
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        showProgress();
        m_status->setText(message);
    });
}

QBoxLayout* TargetsTab::makeTools()
{
    m_filter->setObjectName(u"targetFilter"_s);
    m_base->setObjectName(u"targetBase"_s);
    m_base->setAccessibleName(tr("Set out from"));
    m_base->setToolTip(m_base->accessibleName());
    m_picks->setObjectName(u"pickForces"_s);
    m_picks->setToolTip(tr("Find the most profitable force for each target. Otherwise your fleet is sent as it is."));
    m_picks->setChecked(true);
    connect(m_filter, &QLineEdit::textChanged, this, &TargetsTab::invalidate);
    connect(m_picks, &QCheckBox::toggled, this, &TargetsTab::invalidate);
    connect(
        m_debris, &QCheckBox::clicked, this, [this](bool counts) { setSetting(document(), countsDebrisKey, counts); });
    connect(m_base, &QComboBox::activated, this, [this](int index) {
        document().edit(m_base->accessibleName(), [&](Plan& plan) {
            Group& own = *std::ranges::find(plan.groups, plan.viewpoint(), &Group::side);
            for (const std::vector<Base> bases = document().game().raiding()->basesOf(own);
                const Field& field : bases[index].fields)
                own.fields.set(field.key, field.value);
        });
    });

    const auto onSelected = [this](const QString& iconName, const QString& text, const QKeySequence& keys,
                                const std::function<void(const std::string&)>& run) {
        QAction* action = m_table->addAction(icon(iconName), text, keys, this, [this, run] {
            if (const std::string* name = selected())
                run(std::string(*name));
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        return action;
    };
    auto* adding = new QMenu(this);
    adding->setObjectName(u"addOpponents"_s);
    connect(adding, &QMenu::aboutToShow, this, [this, adding] { attempt(this, [&] { fillAddMenu(*adding); }); });
    QBoxLayout* tools = row({m_filter, m_base, m_picks, m_debris, nullptr, menuButton(tr("Add"), adding)});
    if (document().schema().hasPatrols) {
        tools->addWidget(toolButton(onSelected(u"up"_s, tr("Meet It Earlier"), Qt::CTRL | Qt::Key_Up,
            [this](const std::string& name) { shiftOpponent(document(), name, -1); })));
        tools->addWidget(toolButton(onSelected(u"down"_s, tr("Meet It Later"), Qt::CTRL | Qt::Key_Down,
            [this](const std::string& name) { shiftOpponent(document(), name, 1); })));
    }
    tools->addWidget(toolButton(onSelected(u"remove"_s, tr("Remove"), QKeySequence::Delete,
        [this](const std::string& name) { removeOpponents(document(), name); })));
    m_table->addAction(tr("Remove All"), this, [this] { removeOpponents(document(), {}); });
    return tools;
}

QWidget* TargetsTab::makeMissionsPane()
{
    m_missionsTable->setObjectName(u"missions"_s);
    m_missionsTable->setWordWrap(true);
    m_missionsNote->setObjectName(u"missionsNote"_s);
    m_missionsNote->setFont(scaled(font(), 0.92));
    QBoxLayout* layout = column(m_missionsPane);
    layout->addWidget(m_missionsTable, 1);
    layout->addWidget(m_missionsNote);
    m_missionsPane->hide();
    connect(m_missionsTable, &TableView::cellChosen, this, [this](int row) {
        // A later wave meets another enemy than the one that was scanned.
        if (const std::shared_ptr<const Missions> missions = m_missions;
            missions && row < std::ssize(missions->list) && missions->list[row].wave == 1)
            choose(missions->list[row].target, missions->list[row].line.force);
    });
    return m_missionsPane;
}

void TargetsTab::fillAddMenu(QMenu& menu)
{
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        return menu.addAction(text, this, [this, run] { attempt(this, run); });
    };
    const Plan& plan = document().plan();
    const QList<LibraryItem> saved = shelved(document(), Shelf::Groups);
    menu.clear();
    add(tr("This Plan's &Enemy"), [this] {
        addEnemyAsOpponent(document());
    })->setEnabled(opponentsWithEnemy(plan, document().schema()).size() > plan.opponents.all().size());
    if (!document().schema().preyKinds.empty())
        add(say(document().schema().words.prey), [this] { addPreyAsOpponents(document()); });
    add(tr("&All from the Library"), [this, saved] {
        addSavedOpponents(document(), saved);
    })->setEnabled(!saved.isEmpty());
    menu.addSeparator();
    for (const LibraryItem& item : saved)
        add(withoutMnemonics(item.name), [this, item] { addSavedOpponents(document(), {item}); });
}

void TargetsTab::showRead(const std::vector<Text>& notes, bool isOneScan)
{
    constexpr std::size_t mostShown = 4;
    m_notes->setText(say(Text::join(notes, "\n")));
    m_notes->setHidden(notes.empty() || notes.size() > mostShown);
    if (notes.size() > mostShown)
        tell(this, tr("The scans are in the table, but note:"), say(Text::join(notes, "\n")));
    m_table->setFocus();
    m_justRead = isOneScan ? nullptr : document().snapshot();
}

Workings TargetsTab::workings() const
{
    Workings done;
    if (m_isSettled)
        done["targets"] = std::make_shared<const Working>(*m_targets);
    if (m_isSettled && m_missions)
        done["missions"] = std::make_shared<const Working>(*m_missions);
    return done;
}

void TargetsTab::refresh()
{
    constexpr int updateMs = 200;
    showControls();
    const Advisor usual = document().advisor(m_forecast.seed());
    if (std::exchange(m_seed, usual.seed) != usual.seed)
        m_targets.reset();
    const int fleetSlots = m_fill->isChecked()
        ? FieldReader(document().schema().settings, document().plan().settings)[fleetSlotsKey]
        : 0;
    m_isSettled = false;
    m_job.start([this, usual, fleetSlots, plan = document().snapshot(), picks = m_picks->isChecked(),
                    earlier = m_targets, filled = m_missions, filter = m_filter->text(),
                    isFiltered = m_filter->text() == m_shownFilter](const Job::Context& context) {
        Advisor advisor = usual;
        advisor.stop = context.stop();
        TargetList targets = listTargets(advisor, *plan, picks, earlier.get());
        const bool stands = filled && filled->fleetSlots == fleetSlots && earlier && earlier->lines == targets.lines;
        std::shared_ptr<const TargetList> shown = isFiltered ? earlier : nullptr;
        const auto deliver = [&](const std::shared_ptr<const Missions>& missions, bool isLast) {
            const bool isShown = shown && shown->lines == targets.lines && shown->opponents == targets.opponents
                && shown->patrol.size() == targets.patrol.size();
            shown = std::make_shared<const TargetList>(targets);
            context.deliver(
                [this, missions, isLast, sofar = shown,
                    listing = isShown ? nullptr : std::make_shared<Listing>(targets, *advisor.game, filter)] {
                    if (isLast)
                        m_job.cancel();
                    m_isSettled = isLast;
                    m_targets = sofar;
                    if (listing)
                        showTargets(*listing);
                    showFaced();
                    if (std::exchange(m_missions, missions) != missions)
                        showMissions();
                    showProgress();
                    if (m_justRead == document().snapshot() && !m_shown.empty()
                        && std::ranges::count(sofar->lines, nullptr) == 0) {
                        m_justRead.reset();
                        choose(sofar->opponents[m_shown.front()].name, sofar->lines[m_shown.front()]->force);
                    }
                });
        };
        std::shared_ptr<const Missions> missions = stands ? filled : nullptr;
        deliver(missions, false);
        QElapsedTimer since;
        since.start();
        rateTargets(advisor, targets, [&] {
            if (since.hasExpired(updateMs + std::ssize(targets.lines) / 2)
                || std::ranges::count(targets.lines, nullptr) == 0) {
                deliver(missions, false);
                since.restart();
            }
        });
        if (fleetSlots > 0 && !stands && !targets.lines.empty())
            missions = std::make_shared<const Missions>(fillSlots(advisor, *plan, fleetSlots, &targets));
        deliver(missions, true);
    });
}

void TargetsTab::showControls()
{
    const Plan& plan = document().plan();
    const auto own = std::ranges::find(plan.groups, plan.viewpoint(), &Group::side);
    const Raiding* raiding = document().game().raiding();
    m_base->clear();
    for (const Base& base : raiding&& own != plan.groups.end() ? raiding->basesOf(*own) : std::vector<Base>()) {
        m_base->addItem(say(base.label));
        if (std::ranges::all_of(
                base.fields, [&](const Field& field) { return own->fields.at(field.key) == field.value; }))
            m_base->setCurrentIndex(m_base->count() - 1);
        else if (m_base->count() == 1)
            m_base->setCurrentIndex(-1);
    }
    m_base->setVisible(m_base->count() > 0);
    m_picks->setVisible(canPickForces(plan, document().game()));
    m_debris->setChecked(plan.settings.at(countsDebrisKey).flag());
    m_fill->setEnabled(!plan.opponents.all().empty());
    if (m_slots)
        m_slots->setValue(FieldReader(document().schema().settings, plan.settings).value(fleetSlotsKey));
}

void TargetsTab::showTargets(Listing& listing)
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_shown = listing.lines;
    m_shownFilter = listing.filter;
    // Measuring the columns costs as much as painting them, and a long list has long since shown what they need.
    if (listing.isPartial && m_table->table().table().columns.size() == listing.table.columns.size())
        m_table->table().setTable(std::move(listing.table));
    else
        m_table->setTable(std::move(listing.table));
}

void TargetsTab::showFaced()
{
    const QScopedValueRollback showing(m_isShowing, true);
    const Plan& plan = document().plan();
    const auto faced = std::ranges::find(m_shown, plan.faced,
        [this](std::size_t index) -> const std::string& { return m_targets->opponents[index].name; });
    const bool scrolls = m_table->hasAutoScroll();
    m_table->setAutoScroll(false);
    m_table->setCurrentIndex(faced == m_shown.end() || !isFacing(plan)
            ? QModelIndex()
            : m_table->table().indexOfSource(
                  static_cast<int>(faced - m_shown.begin()), std::max(0, m_table->currentIndex().column())));
    m_table->setAutoScroll(scrolls);
}

void TargetsTab::showMissions()
{
    const QScopedValueRollback showing(m_isShowing, true);
    m_missionsPane->setVisible(m_missions != nullptr);
    if (!m_missions)
        return;
    const Table table = missionsTable(*m_missions, document().plan());
    m_missionsNote->setText(say(table.note));
    m_missionsTable->setTable(table);
    qobject_cast<QSplitter*>(m_missionsPane->parentWidget())->setSizes({height() / 3, 2 * height() / 3});
}

void TargetsTab::showProgress()
{
    const auto all = m_targets ? std::ssize(m_targets->lines) : 0;
    const auto rated = m_targets ? all - std::ranges::count(m_targets->lines, nullptr) : 0;
    m_stop->setVisible(!m_isSettled && all > 0);
    m_stop->setText(m_job.isRunning() ? tr("Cancel") : tr("Go On"));
    if (rated < all)
        m_status->setText(tr("%L1 of %L2 are rated.").arg(rated).arg(all));
    else if (m_job.isRunning() && all > 0)
        m_status->setText(say(TR("report", "Working this out…")));
    else if (const Text& note = m_table->table().table().note; !note.empty())
        m_status->setText(say(note));
    else
        m_status->setText(all > 0 ? tr("Selecting a line makes it the enemy in every other tab.") : QString());
}

void TargetsTab::choose(const std::string& name, const std::vector<Row>& force)
{
    if (m_isShowing || std::ranges::count(document().plan().opponents.all(), name, &Opponent::name) == 0)
        return;
    // Without a hangar, the player's fleet is all that there is to pick from.
    attempt(this, [&] {
        faceOpponent(
            document(), name, canPickForces(document().plan(), document().game()) ? force : std::vector<Row>());
    });
}

const std::string* TargetsTab::selected() const
{
    const int row = m_table->table().sourceRow(m_table->currentIndex());
    return row < 0 ? nullptr : &m_targets->opponents[m_shown[row]].name;
}

} // namespace muster
