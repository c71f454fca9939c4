// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/value_box.h"

#include "models/items/roles.h"
#include "models/plan/coerce.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QFocusEvent>
#include <QLineEdit>
#include <QTimer>
#include <QToolTip>

#include <cmath>

namespace muster {

ValueBox::ValueBox(FieldSpec spec, QWidget* parent)
    : QAbstractSpinBox(parent)
    , m_spec(std::move(spec))
{
    tame(this);
    setAccessibleName(say(m_spec.label));
    setObjectName(toQt(m_spec.key));
    // Nobody steps their way to a million.
    constexpr double steppable = 1000;
    setButtonSymbols(
        isNumber() && m_spec.type != FieldType::Share && m_spec.maximum <= steppable ? UpDownArrows : NoButtons);
    setAlignment(isNumber() ? Qt::AlignRight : Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        if (!std::exchange(m_typing, true))
            m_beforeTyping = m_value;
        if (const std::optional<Value> value = read(); value && !value->isNull()) {
            m_value = *value;
            emit edited(*value);
        }
    });
    connect(this, &QAbstractSpinBox::editingFinished, this, &ValueBox::finish);
}

void ValueBox::setValue(const Value& value, const Value& standIn)
{
    // What is being typed stays as it is typed, unless the value changes from elsewhere, as by an undo.
    m_typing = m_typing && value == m_value;
    m_value = value;
    m_standIn = standIn;
    lineEdit()->setPlaceholderText(standIn.isNull() ? say(m_spec.placeholder) : textOf(standIn));
    if (!m_typing && text() != textOf(value)) {
        lineEdit()->setText(textOf(value));
        lineEdit()->setCursorPosition(isNumber() ? static_cast<int>(text().size()) : 0);
    }
    if (!m_typing)
        setPalette({});
}

void ValueBox::stepBy(int steps)
{
    const double step = m_spec.type == FieldType::Share ? 0.01 : m_step;
    const double from = (m_value.isNull() ? m_standIn : m_value).number();
    const Value value = std::clamp(std::round((from + steps * step) * 1e6) / 1e6, m_spec.minimum, m_spec.maximum);
    m_typing = false;
    setValue(value, m_standIn);
    selectAll();
    emit edited(value);
}

QSize ValueBox::sizeHint() const
{
    return {minimumSizeHint().width() * (m_spec.type == FieldType::Duration ? 2 : 1) + 12,
        QAbstractSpinBox::sizeHint().height()};
}

QSize ValueBox::minimumSizeHint() const
{
    return {fontMetrics().averageCharWidth() * 8, QAbstractSpinBox::minimumSizeHint().height()};
}

QAbstractSpinBox::StepEnabled ValueBox::stepEnabled() const
{
    return isNumber() ? StepUpEnabled | StepDownEnabled : StepNone;
}

void ValueBox::focusInEvent(QFocusEvent* event)
{
    QAbstractSpinBox::focusInEvent(event);
    if (isNumber() && event->reason() == Qt::MouseFocusReason)
        QTimer::singleShot(0, this, &QAbstractSpinBox::selectAll);
}

bool ValueBox::isNumber() const
{
    return m_spec.type == FieldType::Integer || m_spec.type == FieldType::Real || m_spec.type == FieldType::Share;
}

QString ValueBox::textOf(const Value& value) const
{
    return value.isNull() || value == Value(Value::List()) ? QString() : say(m_spec.show(value));
}

std::optional<Value> ValueBox::read()
{
    QString typed = text().trimmed();
    if (m_spec.type == FieldType::Share && !typed.isEmpty() && !typed.endsWith(u'%'))
        typed += u'%';
    const Coerced coerced
        = typed.isEmpty() ? Coerced() : coerce(m_spec, typed.toStdString(), QLocale().decimalPoint().at(0).toLatin1());
    m_complaint = say(coerced.complaint);
    QPalette marked;
    if (!m_complaint.isEmpty())
        marked.setColor(QPalette::Base, blend(marked.color(QPalette::Base), Qt::red, 0.2));
    setPalette(marked);
    return m_complaint.isEmpty() ? std::optional(coerced.value) : std::nullopt;
}

void ValueBox::finish()
{
    if (!std::exchange(m_typing, false))
        return;
    const std::optional<Value> value = read();
    if (!value)
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), asTooltip(m_complaint), nullptr, {}, 8000);
    // What was applied on the way to a text that will not do is taken back.
    const Value settled = value.value_or(m_beforeTyping);
    const bool differs = settled != m_value;
    setValue(m_value, m_standIn);
    if (differs)
        emit edited(settled);
}

} // namespace muster
