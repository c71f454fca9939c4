// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/equipment_form.h"

#include "models/document/document.h"
#include "models/game/estimates.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/forms/item_picker.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStylePainter>

using namespace Qt::StringLiterals;

namespace muster {

/// It shows only what it holds, and leaves the choosing to an ItemPicker, which typing opens too.
class EquipmentForm::ItemBox final : public QComboBox
{
public:
    std::string held() const { return currentData().toString().toStdString(); }
    void showPopup() override { openPicker({}); }

    std::function<void(const QString& search)> openPicker;
    std::function<void()> leaveEmpty;

protected:
    /// Long names differ at the end, where the ≈ is too, so it is the middle that gives way.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideMiddle, field.width() - 2);
        QStylePainter painter(this);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    bool event(QEvent* event) override
    {
        // The window's own Del would remove the whole row.
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (!key || !(erases(*key) || startsTyping(*key)))
            return QComboBox::event(event);
        event->accept();
        return true;
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        if (erases(*event))
            leaveEmpty();
        else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            openPicker({});
        else if (startsTyping(*event))
            openPicker(event->text());
        else
            QComboBox::keyPressEvent(event);
    }

private:
    static bool erases(const QKeyEvent& key) { return key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace; }
};

EquipmentForm::EquipmentForm(const KindSpec& kind, const Document& document, std::string row, QWidget* parent)
    : QWidget(parent)
    , m_kind(kind)
    , m_document(document)
    , m_row(std::move(row))
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
}

void EquipmentForm::setEquipment(const Equipment& equipment)
{
    int position = 0;
    for (const SlotSpec& slot : m_kind.equipmentSlots) {
        const auto found = equipment.find(slot.id);
        const std::vector<std::string> names = found == equipment.end() ? std::vector<std::string>() : found->second;
        const std::size_t places = std::max(slot.places.size(), names.size() + (slot.grows ? 1 : 0));
        std::vector<Chooser>& choosers = m_choosers[slot.id];
        while (choosers.size() < places)
            choosers.push_back(makeChooser(slot, choosers.size()));
        // A slot that holds several things has lines of its own, under one caption.
        const bool isList = slot.grows && places > 1;
        position += isList ? position % 2 : 0;
        for (std::size_t place = 0; place < choosers.size(); ++place) {
            m_grid->removeWidget(choosers[place].cell);
            if (place < places) {
                m_grid->addWidget(choosers[place].cell, position / 2, position % 2, Qt::AlignBottom);
                fill(choosers[place], place < names.size() ? names[place] : std::string());
                choosers[place].combo->setEnabled(place <= names.size());
                ++position;
            }
            choosers[place].cell->setVisible(place < places);
        }
        position += isList ? position % 2 : 0;
    }
}

EquipmentForm::Chooser EquipmentForm::makeChooser(const SlotSpec& slot, std::size_t place)
{
    const QString label = say(slot.places[std::min(place, slot.places.size() - 1)]);
    const Chooser chooser{new QWidget(this), new ItemBox, new QToolButton};
    ItemBox* combo = chooser.combo;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    tame(combo);
    combo->setAccessibleName(label);
    combo->setObjectName(toQt("equipment." + slot.id + (place > 0 ? "." + std::to_string(place) : "")));
    chooser.edit->setIcon(icon(u"edit"_s));
    chooser.edit->setAutoRaise(true);
    chooser.edit->setFocusPolicy(Qt::TabFocus);
    chooser.edit->setToolTip(tr("Edit its figures"));
    chooser.edit->setAccessibleName(chooser.edit->toolTip());

    QBoxLayout* layout = column(chooser.cell);
    layout->setSpacing(0);
    QLabel* caption = noteLabel(label);
    caption->setFont(scaled(font(), 0.92));
    caption->setWordWrap(false);
    layout->addWidget(caption);
    caption->setVisible(place < slot.places.size() || !slot.grows);
    QBoxLayout* line = row({combo, chooser.edit});
    line->setSpacing(0);
    layout->addLayout(line);
    chooser.edit->setVisible(!m_row.empty());

    const auto choose = [this, &slot, place](const std::string& name) { emit chosen(slot.id, place, name); };
    combo->openPicker = [this, combo, &slot, place, choose](const QString& search) {
        const auto isOffered = [this, &slot, place, held = combo->held()](const Entry& item) {
            return item.name == held || m_document.game().loadout()->offers(m_kind, {&slot, place}, item);
        };
        auto* picker = new ItemPicker(m_document, isOffered, combo->held(), combo);
        connect(picker, &ItemPicker::picked, this, choose);
        if (const RowRef ref = m_document.plan().locate(m_row); ref.isRow())
            picker->rankFor(ref, {&slot, place});
        picker->open(search);
    };
    combo->leaveEmpty = [combo, choose] {
        if (!combo->held().empty())
            choose({});
    };
    connect(chooser.edit, &QToolButton::clicked, this, [this, combo] { emit editRequested(combo->held()); });
    return chooser;
}

void EquipmentForm::fill(const Chooser& chooser, const std::string& name) const
{
    const Schema& schema = m_document.schema();
    const Entry* held = name.empty() ? nullptr : m_document.findEntry(name);
    ItemBox* combo = chooser.combo;
    combo->clear();
    combo->addItem(held ? say(markedIf(fightsOnGuesses(*held, schema), held->name)) : u"–"_s, toQt(name));
    combo->setToolTip(
        held ? asTooltip(say(Text::join({held->name, m_document.game().summaryOf(*held)}, "\n"))) : QString());
    chooser.edit->setEnabled(held != nullptr);
}

} // namespace muster
