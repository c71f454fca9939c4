// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/output/table_text.h"

#include "models/formats/json.h"
#include "models/formats/wording.h"

#include <QStringList>

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QByteArray csvText(QString text)
{
    if (couldBeFormula(text))
        text.prepend(u'\'');
    if (std::ranges::any_of(text, [](QChar letter) { return QStringView(u",;\"\n\r\t").contains(letter); }))
        text = u'"' + text.replace(u"\""_s, u"\"\""_s) + u'"';
    return text.toUtf8();
}

QByteArray csvCell(const Value& value)
{
    if (value.isWord())
        return csvText(toQt(value.word()));
    if (value.isNull() || !std::isfinite(value.number()))
        return {};
    const QByteArray json = writeJsonLine(value);
    return value.isList() || value.isFields() ? csvText(QString::fromUtf8(json)) : json;
}

} // namespace

QString printable(QString text)
{
    for (QChar& letter : text)
        letter = letter.category() == QChar::Other_Control || letter == QChar::Nbsp ? u' ' : letter;
    return text;
}

bool couldBeFormula(QStringView text)
{
    while (text.startsWith(u'\''))
        text = text.mid(1);
    const QStringView start = text.trimmed().left(1);
    return (!start.isEmpty() && QStringView(u"=+-@").contains(start)) || text.startsWith(u'\t')
        || text.startsWith(u'\r');
}

bool holdsNumbers(const Table& table, std::size_t column)
{
    if (table.columns[column].figures)
        return true;
    return column > 0 && std::ranges::any_of(table.rows, [&](const TableRow& row) {
        return row.cells[column].kind() == Text::Kind::Number;
    });
}

QString alignedText(const Table& table)
{
    std::vector<qsizetype> widths;
    const QString text = alignedRows(table, widths);
    return table.note.empty() ? text : text + printable(say(table.note)) + u'\n';
}

QString alignedRows(const Table& table, std::vector<qsizetype>& widths)
{
    const bool isFirst = widths.empty();
    QList<QStringList> lines;
    if (isFirst) {
        lines = {{}, QStringList(std::ssize(table.columns))};
        for (const Column& column : table.columns)
            lines.front() << printable(say(column.label));
    }
    for (const TableRow& row : table.rows) {
        lines.emplace_back();
        for (const Text& cell : row.cells)
            lines.back() << printable(say(cell));
    }

    widths.resize(table.columns.size());
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        qsizetype& width = widths[column];
        for (const QStringList& line : lines)
            width = std::max(width, line[column].size());
        if (isFirst)
            lines[1][column] = QString(width, u'-');
        const bool flushRight = holdsNumbers(table, column);
        for (QStringList& line : lines)
            line[column] = flushRight ? line[column].rightJustified(width) : line[column].leftJustified(width);
    }

    QString text = !isFirst || table.title.empty() ? QString() : printable(say(table.title)) + u'\n';
    for (const QStringList& line : lines) {
        QString joined = line.join(u"  "_s);
        while (joined.endsWith(u' '))
            joined.chop(1);
        text += joined + u'\n';
    }
    return text;
}

QByteArray csvOf(const Table& table)
{
    QByteArrayList cells;
    for (const Column& column : table.columns)
        cells << csvText(say(column.label));
    QByteArray csv = cells.join(',') + '\n';
    for (const TableRow& row : table.rows) {
        cells.clear();
        for (const Text& cell : row.cells)
            cells << (cell.kind() == Text::Kind::Number ? csvCell(cell.number().value_or(0)) : csvText(say(cell)));
        csv += cells.join(',') + '\n';
    }
    return csv;
}

QByteArray csvOf(const Value::List& records)
{
    const std::vector<std::string> keys = keysIn(records);
    return csvHeader(keys) + csvLines(records, keys);
}

QByteArray csvHeader(const std::vector<std::string>& keys)
{
    QByteArrayList cells;
    for (const std::string& key : keys)
        cells << csvText(toQt(key));
    return cells.join(',') + '\n';
}

QByteArray csvLines(const Value::List& records, const std::vector<std::string>& keys)
{
    QByteArray csv;
    for (const Value& record : records) {
        for (const std::string& key : keys) {
            csv += &key == keys.data() ? "" : ",";
            // A key may have dots of its own, so it is not looked up as a path.
            if (const auto found = std::ranges::find(record.fields(), key, &Field::key); found != record.fields().end())
                csv += csvCell(found->value);
        }
        csv += '\n';
    }
    return csv;
}

std::vector<std::string> keysIn(const Value::List& records)
{
    std::vector<std::string> keys;
    for (const Value& record : records) {
        for (const Field& field : record.fields()) {
            if (std::ranges::find(keys, field.key) == keys.end())
                keys.push_back(field.key);
        }
    }
    return keys;
}

} // namespace muster
