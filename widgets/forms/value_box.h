// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QAbstractSpinBox>

namespace muster {

/// The editor of a number, a list of numbers or some words. It reports each valid value as it is typed,
/// and a null value once it is left empty.
class ValueBox : public QAbstractSpinBox
{
    Q_OBJECT

public:
    explicit ValueBox(FieldSpec spec, QWidget* parent = nullptr);

    /// `standIn` is what applies while the value is null. It shows in grey.
    void setValue(const Value& value, const Value& standIn = {});
    /// What an arrow key adds, where that is not the usual.
    void setStep(double step) { m_step = step; }
    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(const muster::Value& value);

protected:
    StepEnabled stepEnabled() const override;
    void focusInEvent(QFocusEvent* event) override;

private:
    bool isNumber() const;
    QString textOf(const Value& value) const;
    /// Marks the box and returns nothing if the text will not do.
    std::optional<Value> read();
    void finish();

    FieldSpec m_spec;
    Value m_value;
    Value m_standIn;
    Value m_beforeTyping;
    double m_step = 1;
    bool m_typing = false;
    QString m_complaint;
};

} // namespace muster
