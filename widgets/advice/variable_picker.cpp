// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/advice/variable_picker.h"

#include "models/document/document.h"
#include "models/formats/wording.h"
#include "models/plan/local_names.h"
#include "widgets/common/controls.h"
#include "widgets/forms/value_box.h"

#include <QMenu>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace muster {

VariablePicker::VariablePicker(const Document& document, const QString& caption, bool isOptional, QWidget* parent)
    : QWidget(parent)
    , m_document(document)
    , m_isOptional(isOptional)
    , m_menu(new QMenu(this))
    , m_button(new QPushButton)
{
    m_button->setObjectName(isOptional ? u"secondVariable"_s : u"variable"_s);
    m_button->setMenu(m_menu);
    m_button->setAccessibleDescription(caption);
    m_line = lineOf(caption, m_button);
    setLayout(m_line);
    choose({});
    connect(m_menu, &QMenu::aboutToShow, this, &VariablePicker::fillMenu);
}

QBoxLayout* VariablePicker::lineOf(const QString& caption, QWidget* control)
{
    const int letter = control->fontMetrics().averageCharWidth();
    QLabel* label = plainLabel(caption);
    label->setMinimumWidth(letter * 8);
    control->setFixedWidth(letter * 38);
    QBoxLayout* line = row({label, control, nullptr});
    line->setSpacing(6);
    return line;
}

void VariablePicker::follow()
{
    const Plan& plan = m_document.plan();
    if (m_variable) {
        for (const Variable& variable : variablesOf(plan, m_document.game())) {
            if (variable.spec.key == m_variable->spec.key && variable.place.scope == m_variable->place.scope
                && variable.place.entry == m_variable->place.entry && plan.idOf(variable.place.ref) == m_ownerId) {
                m_variable = variable;
                return;
            }
        }
    }
    if (m_isOptional)
        choose({});
    else
        choose(usualVariable(plan, m_document.game(), plan.viewpoint()));
}

std::optional<SweepAxis> VariablePicker::axis(int usualSteps, int mostSteps) const
{
    if (!m_variable)
        return std::nullopt;
    return axisOf(*m_variable, m_ends[0], m_ends[1], usualSteps, mostSteps);
}

void VariablePicker::fillMenu()
{
    qDeleteAll(m_menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_menu->clear();
    const auto offer = [this](QMenu& menu, const QString& text, const std::optional<Variable>& variable) {
        menu.addAction(withoutMnemonics(text), this, [this, variable] {
            choose(variable);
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
    for (const Variable& variable : variablesOf(plan, m_document.game())) {
        const RowRef ref = variable.place.ref;
        if (variable.spec.isHidden || !variable.spec.isShownIn(m_document.scopes())
            || (ref.group >= 0 && variable.spec.onlyFor == opposite(plan.sideOf(ref))))
            continue;
        QMenu* menu = submenu(*m_menu,
            ref.group >= 0 ? toQt(plan.groups[ref.group].name)
                           : (variable.place.entry.empty() ? tr("Settings") : tr("Catalogue")));
        if (ref.isRow())
            menu = submenu(*menu, u"%1. %2"_s.arg(ref.row + 1).arg(say(localLabel(plan, plan.row(ref)))));
        else if (!variable.place.entry.empty())
            menu = submenu(*menu, say(localName(plan, variable.place.entry)));
        if (!variable.spec.section.empty() && !variable.spec.isHeadline)
            menu = submenu(*menu, say(variable.spec.section));
        offer(*menu, say(variable.spec.label), variable);
    }
}

void VariablePicker::choose(std::optional<Variable> variable)
{
    m_variable = std::move(variable);
    delete std::exchange(m_span, nullptr);
    const QString label = m_variable ? say(m_variable->label()) : tr("Nothing");
    m_button->setText(withoutMnemonics(fontMetrics().elidedText(label, Qt::ElideLeft, m_button->width() - 36)));
    if (!m_variable)
        return;
    m_ownerId = m_document.plan().idOf(m_variable->place.ref);
    std::tie(m_ends[0], m_ends[1]) = usualSpan(*m_variable);
    m_span = new QWidget;
    m_span->setLayout(row({}));
    for (const int end : {0, 1}) {
        FieldSpec spec = m_variable->spec;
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
