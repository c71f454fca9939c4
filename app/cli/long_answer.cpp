// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/long_answer.h"

#include "models/formats/json.h"
#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"

#include <utility>

namespace muster {

LongAnswer::LongAnswer(const Arguments& arguments, Console& console, std::string key, std::vector<std::string> columns)
    : m_arguments(arguments)
    , m_console(console)
    , m_key(std::move(key))
    , m_columns(std::move(columns))
{
}

void LongAnswer::add(const std::function<Value::List()>& records, const std::function<Table()>& table)
{
    const bool isFirst = !std::exchange(m_isBegun, true);
    if (m_arguments.has("json")) {
        QByteArray json = isFirst ? "{\n  " + writeJsonLine(m_key) + ": [" : QByteArray();
        for (const Value& record : records())
            json.append(std::exchange(m_hasRecords, true) ? ",\n    " : "\n    ").append(writeJsonLine(record));
        m_console.print(json);
    } else if (m_arguments.has("csv")) {
        const Value::List lines = records();
        if (m_columns.empty())
            m_columns = keysIn(lines);
        m_console.print((isFirst ? csvHeader(m_columns) : QByteArray()) + csvLines(lines, m_columns));
    } else {
        const Table part = table();
        m_note = part.note;
        m_console.print(alignedRows(part, m_widths).toUtf8());
    }
}

void LongAnswer::finish(const Fields& rest)
{
    if (m_arguments.has("json"))
        m_console.print(rest.empty() ? "\n  ]\n}\n" : "\n  ]," + writeJson(rest).mid(1));
    else if (!m_note.empty())
        m_console.print(say(m_note).replace(QChar::Nbsp, u' ').toUtf8() + '\n');
}

} // namespace muster
