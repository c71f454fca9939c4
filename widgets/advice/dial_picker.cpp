// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/dial_picker.h"

#include "models/formats/wording.h"
#include "models/items/document.h"
#include "models/plan/local_names.h"
#include "widgets/common/controls.h"
#include "widgets/forms/value_box.h"

#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

DialPicker::DialPicker(const Document& document, const QString& caption, bool isOptional, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_isOptional(isOptional)
    , m_menu(new QMenu(this))
    , m_button(new QPushButton)
{
    const int letter = fontMetrics().averageCharWidth();
    QLabel* label = plainLabel(caption);
    label->setMinimumWidth(letter * 8);
    m_button->setObjectName(isOptional ? u"secondDial"_s : u"dial"_s);
    m_button->setMenu(m_menu);
    m_button->setAccessibleDescription(caption);
    m_button->setFixedWidth(letter * 38);
    m_line = row({label, m_button, nullptr});
    m_line->setSpacing(6);
    setLayout(m_line);
    choose({});
    connect(m_menu, &QMenu::aboutToShow, this, &DialPicker::fillMenu);
}

void DialPicker::follow()
{
    const Plan& plan = m_document.plan();
    if (m_dial) {
        for (const Dial& dial : dialsOf(plan, m_document.game())) {
            if (dial.spec.key == m_dial->spec.key && dial.place.scope == m_dial->place.scope
                && dial.place.entry == m_dial->place.entry && plan.idOf(dial.place.ref) == m_ownerId) {
                m_dial = dial;
                return;
            }
        }
    }
    if (m_isOptional)
        choose({});
    else
        choose(usualDial(plan, m_document.game(), plan.viewpoint()));
}

std::optional<SweepAxis> DialPicker::axis(int usualSteps, int mostSteps) const
{
    if (!m_dial)
        return std::nullopt;
    return axisOf(*m_dial, m_ends[0], m_ends[1], usualSteps, mostSteps);
}

void DialPicker::fillMenu()
{
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    const auto offer = [this](QMenu& menu, const QString& text, const std::optional<Dial>& dial) {
        menu.addAction(withoutMnemonics(text), this, [this, dial] {
            choose(dial);
            emit changed();
        });
    };
    const auto submenu = [](QMenu& parent, const QString& title) {
        const QList<QAction*> actions = parent.actions();
        const auto found = std::ranges::find(actions, withoutMnemonics(title), &QAction::text);
        return found != actions.end() && (*found)->menu() ? (*found)->menu() : parent.addMenu(withoutMnemonics(title));
    };
    if (m_isOptional)
        offer(*m_menu, tr("Nothing"), {});
    const Plan& plan = m_document.plan();
    for (const Dial& dial : dialsOf(plan, m_document.game())) {
        const RowRef ref = dial.place.ref;
        if (dial.spec.isHidden || !dial.spec.isShownIn(m_document.scopes())
            || (ref.group >= 0 && dial.spec.onlyFor == opposite(plan.sideOf(ref))))
            continue;
        QMenu* menu = submenu(*m_menu,
            ref.group >= 0 ? toQt(plan.groups[ref.group].name)
                           : (dial.place.entry.empty() ? tr("Settings") : tr("Catalogue")));
        if (ref.isRow())
            menu = submenu(*menu, u"%1. %2"_s.arg(ref.row + 1).arg(say(localLabel(plan, plan.row(ref)))));
        else if (!dial.place.entry.empty())
            menu = submenu(*menu, say(localName(plan, dial.place.entry)));
        if (!dial.spec.section.empty() && !dial.spec.isHeadline)
            menu = submenu(*menu, say(dial.spec.section));
        offer(*menu, say(dial.spec.label), dial);
    }
}

void DialPicker::choose(std::optional<Dial> dial)
{
    m_dial = std::move(dial);
    delete std::exchange(m_span, nullptr);
    const QString label = m_dial ? say(m_dial->label()) : tr("Nothing");
    m_button->setText(withoutMnemonics(fontMetrics().elidedText(label, Qt::ElideLeft, m_button->width() - 36)));
    if (!m_dial)
        return;
    m_ownerId = m_document.plan().idOf(m_dial->place.ref);
    std::tie(m_ends[0], m_ends[1]) = usualSpan(*m_dial);
    m_span = new QWidget;
    m_span->setLayout(row({}));
    for (const int end : {0, 1}) {
        FieldSpec spec = m_dial->spec;
        spec.key = end == 0 ? "sweepFrom" : "sweepTo";
        spec.label = end == 0 ? TR("advice", "from") : TR("advice", "to");
        auto* box = new ValueBox(spec);
        box->setValue(m_ends[end]);
        box->setFixedWidth(fontMetrics().averageCharWidth() * 13);
        m_span->layout()->addWidget(plainLabel(say(spec.label)));
        m_span->layout()->addWidget(box);
        connect(box, &ValueBox::edited, this, [this, end, box](const Value& value) {
            m_ends[end] = value.isNull() ? m_ends[end] : value.number();
            box->setValue(m_ends[end]);
            emit changed();
        });
    }
    m_line->insertWidget(2, m_span);
}

} // namespace muster
