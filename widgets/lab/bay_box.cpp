// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/lab/bay_box.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/game/estimates.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/value_box.h"

#include <QDrag>
#include <QDragEnterEvent>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr QStringView bayMimeType = u"application/x-muster-bay";

/// It takes what room there is, so that five columns fit a narrow window.
QLabel* smallLabel(const QFont& font, bool isBold = false)
{
    QLabel* label = plainLabel();
    label->setFont(scaled(font, 0.9, isBold));
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

void setWarning(QLabel& label, bool warns, const QPalette& around)
{
    QPalette colours = label.palette();
    colours.setColor(QPalette::WindowText, warns ? warningColour(around) : mutedColour(around));
    label.setPalette(colours);
}

} // namespace

class BayBox::ItemList final : public QListWidget
{
public:
    explicit ItemList(BayBox& box)
        : m_box(box)
    {
        setFrameShape(QFrame::NoFrame);
        setDragDropMode(DragOnly);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setTextElideMode(Qt::ElideMiddle);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        setFont(scaled(font(), 0.92));
        viewport()->setAutoFillBackground(false);
        tintSelection(*this);
        connect(this, &QListWidget::itemClicked, &box, [this] {
            if (held().empty())
                emit m_box.pickRequested({});
        });
        connect(this, &QListWidget::itemDoubleClicked, &box, [this] { remove(); });
    }

    QSize minimumSizeHint() const override { return {0, fontMetrics().height() + 4}; }
    QSize sizeHint() const override { return {0, std::max(1, count()) * (fontMetrics().height() + 2) + 2}; }

protected:
    bool event(QEvent* event) override
    {
        // The window's own Del and + would change the whole row.
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || !(erases(*key) || key->key() == Qt::Key_Plus || startsTyping(*key)))
            return QListWidget::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (erases(*event))
            remove();
        else if (event->key() == Qt::Key_Plus)
            addAnother();
        else if (startsTyping(*event))
            emit m_box.pickRequested(event->text());
        else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Insert)
            emit m_box.pickRequested({});
        else
            QListWidget::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override
    {
        clearSelection();
        QListWidget::focusOutEvent(event);
    }

    void contextMenuEvent(QContextMenuEvent* event) override
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(BayBox::tr("&Add…"), this, [this] { emit m_box.pickRequested({}); });
        if (!held().empty()) {
            menu->addAction(BayBox::tr("One &More"), this, [this] { addAnother(); })->setEnabled(isMovable());
            menu->addAction(BayBox::tr("&Take One Out"), this, [this] { remove(); })->setEnabled(isMovable());
            menu->addAction(BayBox::tr("&Edit Its Figures…"), this, [this] { emit m_box.editRequested(held()); });
        }
        menu->popup(event->globalPos());
    }

    void startDrag(Qt::DropActions /*actions*/) override
    {
        auto* content = new QMimeData;
        content->setData(entryMimeType.toString(), QByteArray::fromStdString(held()));
        content->setData(bayMimeType.toString(), QByteArray::fromStdString(m_box.id()));
        auto* drag = new QDrag(this);
        drag->setMimeData(content);
        const QPointer<BayBox> box(&m_box);
        emit m_box.dragged(held());
        drag->exec(Qt::MoveAction);
        if (box)
            emit box->dragged({});
    }

private:
    static bool erases(const QKeyEvent& key)
    {
        return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Minus;
    }

    std::string held() const
    {
        return currentItem() ? currentItem()->data(NameRole).toString().toStdString() : std::string();
    }
    bool isMovable() const { return currentItem() && currentItem()->flags().testFlag(Qt::ItemIsDragEnabled); }
    void remove()
    {
        if (isMovable())
            emit m_box.removed(held());
    }
    void addAnother()
    {
        if (isMovable())
            emit m_box.dropped(held(), {});
    }

    BayBox& m_box;
};

BayBox::BayBox(const Document& document, const Bay& bay, const FieldSpecs& specs, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_bay(bay)
    , m_title(smallLabel(font(), true))
    , m_room(smallLabel(font()))
    , m_points(smallLabel(font()))
{
    setObjectName(toQt("bay." + bay.id));
    setAcceptDrops(bay.takesItems);
    m_room->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_points->setWordWrap(true);
    m_points->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* layout = column(this, 4);
    layout->setSpacing(1);
    QBoxLayout* head = row({m_title, m_room});
    head->setStretch(0, 1);
    layout->addLayout(head);
    layout->addWidget(m_points);

    auto* dials = new QGridLayout;
    dials->setSpacing(2);
    dials->setColumnStretch(1, 1);
    layout->addLayout(dials);
    for (const Bay::Dial& dial : bay.dials) {
        auto* box = new ValueBox(*findField(specs, dial.key));
        box->setStep(dial.step);
        box->setObjectName(toQt("dial." + dial.key));
        box->setAccessibleName(say(Text::join({bay.label, dial.label})));
        box->setButtonSymbols(QAbstractSpinBox::UpDownArrows);
        box->setFont(scaled(font(), 0.92));
        box->setFixedSize(fontMetrics().averageCharWidth() * (bay.takesItems ? 8 : 10), fontMetrics().height() + 4);
        m_dials.emplace_back(box, smallLabel(font()));
        dials->addWidget(box, static_cast<int>(m_dials.size()) - 1, 0);
        dials->addWidget(m_dials.back().second, static_cast<int>(m_dials.size()) - 1, 1);
        connect(box, &ValueBox::edited, this, [this, key = dial.key](const Value& value) { emit dialled(key, value); });
    }
    if (!bay.takesItems) {
        layout->addStretch();
        return;
    }
    m_list = new ItemList(*this);
    m_list->setObjectName(toQt("equipment." + bay.id));
    m_list->setAccessibleName(say(bay.label));
    m_list->setAccessibleDescription(tr("Type a name to mount it here. + adds another, and Del takes one out."));
    layout->addWidget(m_list, 1);
    showItems({});
}

void BayBox::showBay(const Bay& bay, const Text& faults)
{
    const bool hasSameItems
        = std::ranges::equal(bay.items, m_bay.items, [](const Bay::Item& one, const Bay::Item& other) {
              return one.name == other.name && one.count == other.count && one.isFixed == other.isFixed;
          });
    const auto isNew
        = [&](const Bay::Item& item) { return std::ranges::count(m_bay.items, item.name, &Bay::Item::name) == 0; };
    const auto added = std::ranges::find_if(bay.items, isNew);
    m_bay = bay;
    if (std::exchange(m_hasFault, !faults.empty()) != m_hasFault)
        update();
    m_title->setText((m_hasFault ? u"⚠ "_s : QString()) + say(bay.label));
    setToolTip(asTooltip(say(m_hasFault ? faults : bay.label)));

    const std::span<const Capacity> all = bay.capacities;
    m_room->setText(all.empty() ? QString() : say(Capacity{.used = all[0].used, .most = all[0].most}.text()));
    m_room->setToolTip(all.empty() ? QString() : asTooltip(say(all[0].text())));
    setWarning(*m_room, !all.empty() && all[0].isOver(), palette());
    const std::span<const Capacity> rest = all.subspan(all.empty() ? 0 : 1);
    QStringList points;
    for (const Capacity& capacity : rest)
        points << say(capacity.text()).replace(u' ', QChar::Nbsp);
    m_points->setText(points.join(u", "));
    m_points->setHidden(points.isEmpty());
    setWarning(*m_points, std::ranges::any_of(rest, &Capacity::isOver), palette());

    for (std::size_t index = 0; index < m_dials.size(); ++index) {
        const Bay::Dial& dial = bay.dials[index];
        const auto [box, label] = m_dials[index];
        box->setValue(dial.value);
        label->setText(say(
            Text::join({dial.most ? TR("lab", "/%1").with(plain(*dial.most)) : Text(), dial.label, dial.note}, " ")));
        label->setToolTip(asTooltip(label->text()));
        setWarning(*label, Capacity{.used = dial.value, .most = dial.most}.isOver(), palette());
    }
    if (m_list && !hasSameItems)
        showItems(added == bay.items.end() ? std::string() : added->name);
}

void BayBox::showItems(const std::string& added)
{
    // So that + adds another of what was just mounted.
    const QString current = added.empty() ? m_list->currentIndex().data(NameRole).toString() : toQt(added);
    m_list->clear();
    for (const Bay::Item& item : m_bay.items) {
        const Entry* entry = m_document.findEntry(item.name);
        const Text name = markedIf(entry && fightsOnGuesses(*entry, m_document.schema()), item.name);
        Text text = item.count > 1 ? TR("report", "%1 × %2").with(item.count, name) : name;
        auto* line = new QListWidgetItem(say(item.isFixed ? TR("lab", "%1 (fixed)").with(text) : text), m_list);
        line->setData(NameRole, toQt(item.name));
        line->setToolTip(
            asTooltip(say(Text::join({item.name, entry ? m_document.game().summaryOf(*entry) : Text()}, "\n"))));
        line->setFlags(line->flags().setFlag(Qt::ItemIsDragEnabled, !item.isFixed));
        if (toQt(item.name) == current)
            m_list->setCurrentItem(
                line, m_list->hasFocus() ? QItemSelectionModel::Select : QItemSelectionModel::NoUpdate);
    }
    auto* more = new QListWidgetItem(tr("Add…"), m_list);
    more->setForeground(mutedColour(palette()));
    more->setToolTip(m_list->accessibleDescription());
    more->setFlags(more->flags().setFlag(Qt::ItemIsDragEnabled, false));
    m_list->updateGeometry();
}

void BayBox::light(const std::optional<Text>& refusal)
{
    if (std::exchange(m_refusal, refusal) != refusal)
        update();
}

void BayBox::focusOn(const std::string& key)
{
    const auto dial = std::ranges::find(m_bay.dials, key, &Bay::Dial::key);
    if (dial != m_bay.dials.end())
        m_dials[dial - m_bay.dials.begin()].first->setFocus(Qt::TabFocusReason);
    else if (m_list)
        m_list->setFocus(Qt::TabFocusReason);
    else if (!m_dials.empty())
        m_dials.front().first->setFocus(Qt::TabFocusReason);
}

void BayBox::paintEvent(QPaintEvent* /*event*/)
{
    const QColor paper = palette().color(QPalette::Base);
    const QColor green = foliageColour(palette());
    QPen pen(palette().color(QPalette::Mid), 1);
    if (isLit())
        pen = QPen(green, 2.5);
    else if (m_hasFault)
        pen = QPen(warningColour(palette()), 1.5, Qt::DashLine);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(isLit() ? blend(paper, green, 0.14) : (m_refusal ? palette().color(QPalette::Window) : paper));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
}

void BayBox::dragEnterEvent(QDragEnterEvent* event)
{
    const std::string name = event->mimeData()->data(entryMimeType.toString()).toStdString();
    const Entry* entry = name.empty() ? nullptr : m_document.findEntry(name);
    if (!entry || m_document.schema().kindOf(*entry).role != Role::Equipment)
        return;
    event->acceptProposedAction();
    emit dragged(name);
}

void BayBox::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    emit dropped(event->mimeData()->data(entryMimeType.toString()).toStdString(),
        event->mimeData()->data(bayMimeType.toString()).toStdString());
}

} // namespace muster
