// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace muster {

/// The editor of a list of records, one to a line. It reports the list whenever all of it is sound, and otherwise says
/// which line is not.
class RecordsBox : public QWidget
{
    Q_OBJECT

public:
    explicit RecordsBox(FieldSpec spec, QWidget* parent = nullptr);

    void setValue(const Value& value);

signals:
    void edited(const muster::Value& value);

private:
    void read();
    void fitHeight();

    FieldSpec m_spec;
    Value::List m_records;
    QPlainTextEdit* m_text;
    QLabel* m_complaint;
};

} // namespace muster
