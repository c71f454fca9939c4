// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/forms/records_box.h"

#include "models/formats/wording.h"
#include "models/plan/coerce.h"
#include "widgets/common/controls.h"

#include <QPlainTextEdit>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

/// As it is typed, so with no spaces or group marks in the numbers.
QString linesOf(const FieldSpecs& columns, const Value::List& records)
{
    QLocale ungrouped;
    ungrouped.setNumberOptions(QLocale::OmitGroupSeparator);
    QStringList lines;
    for (const Value& record : records) {
        QStringList cells;
        for (const FieldSpec& column : columns) {
            const Value& cell = record.at(column.key);
            if (cell.isNumber())
                cells << ungrouped.toString(cell.number(), 'f', QLocale::FloatingPointShortest);
            else if (cell.isFlag())
                cells << (cell.flag() ? u"yes"_s : u"no"_s);
            else
                cells << toQt(cell.word());
        }
        lines << cells.join(u' ').trimmed();
    }
    return lines.join(u'\n');
}

} // namespace

RecordsBox::RecordsBox(FieldSpec spec, QWidget* parent)
    : QWidget(parent)
    , m_spec(std::move(spec))
    , m_text(new QPlainTextEdit)
    , m_complaint(warningLabel())
{
    std::vector<Text> labels;
    for (const FieldSpec& column : m_spec.columns)
        labels.push_back(column.label);
    m_text->setPlaceholderText(say(m_spec.placeholder));
    m_text->setAccessibleName(say(m_spec.label));
    m_text->setTabChangesFocus(true);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(m_text);
    m_complaint->setObjectName(u"complaint"_s);
    m_complaint->hide();

    QBoxLayout* layout = column(this);
    layout->setSpacing(1);
    layout->addWidget(m_text);
    layout->addWidget(noteLabel(tr("One to a line: %1.").arg(say(Text::join(labels)))));
    layout->addWidget(m_complaint);
    connect(m_text, &QPlainTextEdit::textChanged, this, &RecordsBox::read);
    fitHeight();
}

void RecordsBox::setValue(const Value& value)
{
    // What is being typed stays as it is typed, unless the list changes from elsewhere, as by an undo.
    if (value.list() == m_records)
        return;
    m_records = value.list();
    const QSignalBlocker quiet(m_text);
    m_text->setPlainText(linesOf(m_spec.columns, m_records));
    m_complaint->hide();
    fitHeight();
}

void RecordsBox::read()
{
    fitHeight();
    const Coerced coerced
        = coerce(m_spec, m_text->toPlainText().toStdString(), QLocale().decimalPoint().at(0).toLatin1());
    m_complaint->setText(
        say(Text::join({coerced.complaint, TR("forms", "Until then the last sound list counts.")}, " ")));
    m_complaint->setVisible(!coerced.complaint.empty());
    if (!coerced.complaint.empty() || coerced.value.list() == m_records)
        return;
    m_records = coerced.value.list();
    emit edited(m_records.empty() && m_spec.fallback.list().empty() ? Value() : coerced.value);
}

void RecordsBox::fitHeight()
{
    m_text->setFixedHeight(fontMetrics().lineSpacing() * std::clamp(m_text->blockCount() + 1, 2, 10) + 12);
}

} // namespace muster
