// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/equipment_form.h"

#include "models/formats/wording.h"
#include "models/items/document.h"
#include "models/items/roles.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>

using namespace Qt::StringLiterals;

namespace muster {

/// It lists only what it holds until it is used, as a mod pack has thousands of items and a mech dozens of places.
class EquipmentForm::ItemBox final : public QComboBox
{
public:
    void showPopup() override
    {
        complete();
        QComboBox::showPopup();
    }

    void offer(const Entry& entry) { addItem(say(markedIf(!entry.estimated.empty(), entry.name)), toQt(entry.name)); }

    std::function<void()> listAll;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        complete();
        QComboBox::keyPressEvent(event);
    }

    void wheelEvent(QWheelEvent* event) override
    {
        complete();
        QComboBox::wheelEvent(event);
    }

private:
    void complete()
    {
        if (const std::function<void()> list = std::exchange(listAll, {}))
            list();
    }
};

EquipmentForm::EquipmentForm(const KindSpec& kind, const Document& document, bool offersEditing, QWidget* parent)
    : QWidget(parent)
    , m_kind(kind)
    , m_document(document)
    , m_offersEditing(offersEditing)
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
                fill(choosers[place], slot, place, place < names.size() ? names[place] : std::string());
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
    QComboBox* combo = chooser.combo;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setMinimumContentsLength(6);
    combo->setMaxVisibleItems(24);
    tame(combo);
    combo->setAccessibleName(label);
    combo->setObjectName(toQt("equipment." + slot.id + (place > 0 ? "." + std::to_string(place) : "")));
    combo->view()->setMinimumWidth(fontMetrics().averageCharWidth() * 34);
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
    chooser.edit->setVisible(m_offersEditing);

    const auto current = [combo] { return combo->currentData().toString().toStdString(); };
    connect(combo, &QComboBox::activated, this,
        [this, current, id = slot.id, place] { emit chosen(id, place, current()); });
    connect(chooser.edit, &QToolButton::clicked, this, [this, current] { emit editRequested(current()); });
    return chooser;
}

void EquipmentForm::fill(const Chooser& chooser, const SlotSpec& slot, std::size_t place, const std::string& name) const
{
    ItemBox* combo = chooser.combo;
    const auto list = [combo, name](const std::vector<const Entry*>& entries) {
        combo->clear();
        combo->addItem(u"–"_s, u""_s);
        for (const Entry* entry : entries)
            combo->offer(*entry);
        combo->setCurrentIndex(std::max(0, combo->findData(toQt(name))));
    };
    const auto listAll = [this, list, &slot, place, name] {
        std::vector<const Entry*> offered = m_document.entries();
        std::erase_if(offered, [&](const Entry* entry) {
            return entry->name != name && !(slot.accepts(entry->kind) && (!slot.suits || slot.suits(*entry, place)));
        });
        std::ranges::sort(offered, {}, [](const Entry* entry) { return toQt(entry->name).toCaseFolded(); });
        list(offered);
    };
    const Entry* held = name.empty() ? nullptr : m_document.findEntry(name);
    list(held ? std::vector{held} : std::vector<const Entry*>());
    combo->listAll = listAll;
    combo->setToolTip(
        held ? asTooltip(say(Text::join({held->name, m_document.schema().summaryOf(*held)}, "\n"))) : QString());
    chooser.edit->setEnabled(held != nullptr);
}

} // namespace muster
