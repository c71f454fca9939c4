// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/lab/lab_tab.h"

#include "models/document/commands.h"
#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/game/lab.h"
#include "models/plan/edits.h"
#include "widgets/builder/entry_dialog.h"
#include "widgets/builder/kit_menu.h"
#include "widgets/charts/chart_view.h"
#include "widgets/common/controls.h"
#include "widgets/common/table_view.h"
#include "widgets/common/theme.h"
#include "widgets/forms/item_picker.h"
#include "widgets/lab/bay_box.h"

#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace muster {

/// The unit's name, and a bar for each capacity of the whole.
class LabTab::Gauges final : public QWidget
{
public:
    Gauges()
    {
        setObjectName(u"capacities"_s);
        setFixedHeight(fontMetrics().height() + 8);
    }

    void show(const Fit& fit)
    {
        m_title = say(fit.title);
        m_capacities = fit.capacities;
        QStringList texts{m_title};
        for (const Capacity& capacity : m_capacities)
            texts << say(capacity.text());
        setAccessibleName(texts.join(u", "));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setFont(scaled(font(), 1, true));
        const int titleWidth = std::min(painter.fontMetrics().horizontalAdvance(m_title) + 12, width() * 2 / 5);
        painter.drawText(QRect(2, 0, titleWidth, height()), Qt::AlignVCenter,
            painter.fontMetrics().elidedText(m_title, Qt::ElideRight, titleWidth - 8));
        const QColor paper = palette().color(QPalette::Base);
        // The first has twice the room of the others.
        const double share = (width() - titleWidth) / (static_cast<double>(m_capacities.size()) + 1);
        QRectF bar(titleWidth, 1, 2 * share, height() - 2);
        for (const Capacity& capacity : m_capacities) {
            const QRectF box = bar.adjusted(2, 0, -2, 0);
            const QColor ink = capacity.isOver() ? warningColour(palette()) : palette().color(QPalette::Highlight);
            const double filled
                = capacity.most && *capacity.most > 0 ? std::min(1.0, capacity.used / *capacity.most) : 0;
            painter.fillRect(box, paper);
            painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width() * filled, box.height())), blend(paper, ink, 0.3));
            painter.setPen(palette().color(QPalette::Mid));
            painter.drawRect(box);
            painter.setPen(palette().color(QPalette::Text));
            const bool isFirst = &capacity == m_capacities.data();
            painter.setFont(scaled(font(), isFirst ? 1 : 0.9, isFirst));
            const double spare = capacity.most.value_or(0) - capacity.used;
            const Text rest = capacity.isOver()
                ? TR("lab", "%1 too many").with(plain(-spare))
                : (spare > 0.004 ? TR("lab", "%1 to spare").with(plain(spare)) : Text());
            const QString text = say(Text::join({capacity.text(), isFirst ? rest : Text()}, " · "));
            painter.drawText(
                box, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideLeft, qRound(box.width()) - 4));
            bar = QRectF(bar.right(), 1, share, bar.height());
        }
    }

private:
    QString m_title;
    std::vector<Capacity> m_capacities;
};

LabTab::LabTab(Document& document, QWidget* parent)
    : LiveTab(document, parent)
    , m_lab(*document.game().lab())
    , m_empty(noteLabel(tr("Add a unit from the catalogue, and fit it out here. It needs no enemy.")))
    , m_content(new QWidget)
    , m_gauges(new Gauges)
    , m_faults(warningLabel())
    , m_doll(row({}))
    , m_figures(new TableView(tr("Figures of this fit")))
    , m_working(noteLabel())
    , m_chart(new ChartView)
{
    m_empty->setAlignment(Qt::AlignCenter);
    m_faults->setObjectName(u"fitFaults"_s);
    m_doll->setSpacing(2);
    auto* doll = new QWidget;
    doll->setLayout(m_doll);
    m_doll->setContentsMargins({});
    QScrollArea* scroller = scrolling(doll);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* halves = new QSplitter(Qt::Vertical);
    halves->addWidget(scroller);
    halves->addWidget(makeFigures());
    halves->setSizes({600, 400});

    QBoxLayout* layout = column(m_content);
    layout->setSpacing(3);
    layout->addWidget(m_gauges);
    layout->addLayout(makeButtons());
    layout->addWidget(halves, 1);
    layout->addWidget(m_faults);
    QBoxLayout* whole = column(this, 4);
    whole->addWidget(m_empty);
    whole->addWidget(m_content);
    connect(&document, &Document::selectionChanged, this, &LabTab::invalidate);
}

QLayout* LabTab::makeButtons()
{
    QBoxLayout* buttons = row({});
    buttons->setSpacing(2);
    for (const Lab::Shortcut& shortcut : m_lab.shortcuts()) {
        auto* action = new QAction(say(shortcut.label), this);
        action->setObjectName(toQt("shortcut." + shortcut.id));
        action->setToolTip(say(shortcut.help));
        connect(action, &QAction::triggered, this, [this, action, id = shortcut.id] {
            edit(action->text(), [&](Plan& plan, RowRef ref) { m_lab.useShortcut(plan, plan.row(ref), id); });
        });
        QToolButton* button = toolButton(action, Qt::ToolButtonTextOnly);
        button->setAutoRaise(false);
        buttons->addWidget(button);
    }
    auto* pin = new QAction(icon(u"pin"_s), tr("Pin"), this);
    pin->setObjectName(u"pinFit"_s);
    pin->setCheckable(true);
    pin->setToolTip(tr("Keep this fit's figures and curve in sight while you change it, or choose another unit"));
    connect(pin, &QAction::toggled, this, [this](bool isPinned) {
        m_pinned = isPinned ? std::optional(m_fit) : std::nullopt;
        showFigures();
    });
    auto* saved = new QMenu(this);
    connect(saved, &QMenu::aboutToShow, this, [this, saved] {
        document().select(subject());
        fillKitMenu(*saved, document(), [this](const QString& text) { emit remarked(text); });
    });
    auto* print = new QAction(icon(u"print"_s), tr("Record Sheet…"), this);
    print->setObjectName(u"recordSheet"_s);
    connect(print, &QAction::triggered, this, &LabTab::printRequested);
    buttons->addStretch();
    buttons->addWidget(toolButton(pin, Qt::ToolButtonTextBesideIcon));
    buttons->addWidget(menuButton(tr("Saved Fits"), saved));
    buttons->addWidget(toolButton(print));
    return buttons;
}

QWidget* LabTab::makeFigures()
{
    m_figures->setObjectName(u"fitFigures"_s);
    m_figures->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_figures->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_working->setFont(scaled(font(), 0.9));
    m_working->hide();
    connect(
        m_figures->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
            m_working->setText(current.isValid() ? say(m_fit.figures[current.row()].working) : QString());
            m_working->setHidden(m_working->text().isEmpty());
        });
    auto* figures = new QWidget;
    QBoxLayout* layout = column(figures);
    layout->addWidget(m_figures, 1);
    layout->addWidget(m_working);
    auto* halves = new QSplitter;
    halves->addWidget(figures);
    halves->addWidget(m_chart);
    halves->setSizes({440, 560});
    return halves;
}

RowRef LabTab::subject() const
{
    const Plan& plan = document().plan();
    const auto isServed = [&](RowRef ref) {
        return ref.isRow() && m_lab.serves(document().schema().kindOf(plan.entry(plan.row(ref).type)));
    };
    if (isServed(document().selection()))
        return document().selection();
    std::vector<RowRef> rows = plan.rows();
    std::ranges::stable_partition(rows, [&](RowRef ref) { return plan.sideOf(ref) == plan.viewpoint(); });
    const auto first = std::ranges::find_if(rows, isServed);
    return first == rows.end() ? RowRef() : *first;
}

void LabTab::refresh()
{
    const RowRef ref = subject();
    m_empty->setHidden(ref.isRow());
    m_content->setHidden(!ref.isRow());
    if (!ref.isRow())
        return;
    const Plan& plan = document().plan();
    m_fit = m_lab.fitOf(plan, ref);
    const auto isAlike = [](const Bay& bay, const BayBox* box) {
        return bay.id == box->id()
            && std::ranges::equal(bay.dials, box->bay().dials, {}, &Bay::Dial::key, &Bay::Dial::key);
    };
    if (!std::ranges::equal(m_fit.bays, m_boxes, isAlike))
        buildDoll(document().schema().kindOf(plan.entry(plan.row(ref).type)).fieldsOfRow());

    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        std::vector<Text> faults;
        for (const Problem& problem : document().problems())
            faults.push_back(problem.place.ref == ref && m_fit.bays[index].causes(problem) ? problem.text : Text());
        m_boxes[index]->showBay(m_fit.bays[index], Text::join(faults, "\n"));
    }
    m_gauges->show(m_fit);
    lightFor(m_inHand);
    showFigures();
}

void LabTab::buildDoll(const FieldSpecs& specs)
{
    // A box may be in the middle of one of its own signals.
    while (const std::unique_ptr<QLayoutItem> item{m_doll->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    m_boxes.clear();
    std::map<int, QWidget*> columns;
    for (const Bay& bay : m_fit.bays) {
        QWidget*& holder = columns[bay.column];
        if (!holder) {
            holder = new QWidget;
            column(holder)->setSpacing(2);
        }
        m_boxes.push_back(makeBox(bay, specs));
        holder->layout()->addWidget(m_boxes.back());
    }
    for (const auto& [place, holder] : columns)
        m_doll->addWidget(holder, 1);
}

BayBox* LabTab::makeBox(const Bay& bay, const FieldSpecs& specs)
{
    auto* box = new BayBox(document(), bay, specs);
    connect(box, &BayBox::dialled, this, [this, box](const std::string& key, const Value& value) {
        edit(
            say(TR("commands", "Change %1").with(box->bay().label)),
            [&](Plan& plan, RowRef ref) { setRowField(plan, document().schema(), ref, key, value); }, key);
    });
    connect(box, &BayBox::pickRequested, this, [this, box](const QString& search) { pick(*box, search); });
    connect(box, &BayBox::dropped, this,
        [this, box](const std::string& item, const std::string& from) { move(item, from, box->id()); });
    connect(box, &BayBox::removed, this, [this, box](const std::string& item) { move(item, box->id(), {}); });
    connect(box, &BayBox::dragged, this, &LabTab::lightFor);
    connect(box, &BayBox::editRequested, this,
        [this](const std::string& item) { EntryDialog::edit(document(), item, window()); });
    return box;
}

void LabTab::showFigures()
{
    m_figures->setTable(figuresTable(m_fit, m_pinned ? &*m_pinned : nullptr));
    m_figures->horizontalHeader()->setVisible(m_pinned.has_value());
    m_figures->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (const QModelIndex current = m_figures->currentIndex(); current.isValid())
        m_working->setText(say(m_fit.figures[current.row()].working));
    Chart chart = m_fit.chart;
    chart.subtitle = {};
    if (m_pinned && !m_pinned->chart.series.empty()) {
        chart.series.push_back(m_pinned->chart.series.front());
        chart.series.back().label = TR("lab", "Pinned: %1").with(m_pinned->title);
        chart.series.back().colour = 1;
    }
    // Drawing it is the slowest part of following an edit, and most edits leave it as it is.
    const auto isAlike = [](const Series& one, const Series& other) {
        const auto figures = [](Point point) { return std::pair(point.x, point.y); };
        return one.label == other.label && std::ranges::equal(one.points, other.points, {}, figures, figures);
    };
    if (chart.series.empty() || !std::ranges::equal(chart.series, m_chart->chart().series, isAlike))
        m_chart->setChart(std::move(chart));
}

void LabTab::lightFor(const std::string& name)
{
    m_inHand = name;
    const RowRef ref = isVisible() ? subject() : RowRef();
    const Entry* item = name.empty() || !ref.isRow() ? nullptr : document().findEntry(name);
    const bool isItem = item && document().schema().kindOf(*item).role == Role::Equipment;
    const std::vector<Text> refusals = isItem ? m_lab.refusals(document().plan(), ref, *item) : std::vector<Text>();
    for (std::size_t index = 0; index < m_boxes.size(); ++index)
        m_boxes[index]->light(index < refusals.size() ? std::optional(refusals[index]) : std::nullopt);
    const bool fitsNowhere = isItem && std::ranges::none_of(refusals, &Text::empty);
    m_faults->setText(fitsNowhere ? say(TR("lab", "%1 fits nowhere on this unit as it is.").with(name)) : QString());
    m_faults->setHidden(!fitsNowhere);
}

bool LabTab::holds(const Place& place) const
{
    const Plan& plan = document().plan();
    if (place.scope != Place::Scope::Force || !place.ref.isRow()
        || !m_lab.serves(document().schema().kindOf(plan.entry(plan.row(place.ref).type))))
        return false;
    return place.field == "equipment" || std::ranges::any_of(m_lab.fitOf(plan, place.ref).bays, [&](const Bay& bay) {
        return bay.causes({.place = place});
    });
}

void LabTab::reveal(const Place& place)
{
    document().select(place.ref);
    refresh();
    const auto box
        = std::ranges::find_if(m_boxes, [&](const BayBox* each) { return each->bay().causes({.place = place}); });
    if (!m_boxes.empty())
        (box == m_boxes.end() ? m_boxes.front() : *box)->focusOn(place.field);
}

void LabTab::pick(BayBox& box, const QString& search)
{
    auto* picker = new ItemPicker(document(), m_lab.sortFor(document().plan(), subject(), box.id()), {}, &box);
    connect(
        picker, &ItemPicker::picked, this, [this, bay = box.id()](const std::string& name) { move(name, {}, bay); });
    picker->open(search);
}

void LabTab::move(const std::string& name, const std::string& from, const std::string& to)
{
    const Entry* found = document().findEntry(name);
    if (!found || from == to)
        return;
    const Entry item = *found;
    m_inHand.clear();
    edit(say((to.empty() ? TR("commands", "Take Out %1") : TR("commands", "Mount %1")).with(name)),
        [&](Plan& plan, RowRef ref) {
            if (!from.empty())
                m_lab.unmount(plan, plan.row(ref), from, item);
            if (!to.empty())
                m_lab.mount(plan, plan.row(ref), to, item);
        });
}

void LabTab::edit(const QString& label, const std::function<void(Plan&, RowRef)>& change, const std::string& key)
{
    const RowRef shown = subject();
    const Plan& before = document().plan();
    std::vector<RowRef> rows = document().editedWith(shown);
    std::erase_if(rows, [&](RowRef ref) { return !ref.isRow() || before.row(ref).type != before.row(shown).type; });
    const auto changeAll = [&](Plan& plan) {
        for (const RowRef ref : rows)
            change(plan, ref);
    };
    document().edit(label, changeAll, key.empty() ? QString() : mergeKeyOf(before, rows, key));
}

} // namespace muster
