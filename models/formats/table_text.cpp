// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/table_text.h"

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
    const QByteArray json = writeJson(value).trimmed();
    return value.isList() || value.isFields() ? csvText(QString::fromUtf8(json)) : json;
}

/// A name stays on its line, and cannot steer a terminal.
QString printable(QString text)
{
    for (QChar& letter : text)
        letter = letter.category() == QChar::Other_Control || letter == QChar::Nbsp ? u' ' : letter;
    return text;
}

} // namespace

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
    QList<QStringList> lines(1);
    for (const Column& column : table.columns)
        lines.front() << printable(say(column.label));
    for (const TableRow& row : table.rows) {
        lines.emplace_back();
        for (const Text& cell : row.cells)
            lines.back() << printable(say(cell));
    }
    lines.insert(1, QStringList(std::ssize(table.columns)));
    for (qsizetype column = 0; column < std::ssize(table.columns); ++column) {
        qsizetype width = 0;
        for (const QStringList& line : lines)
            width = std::max(width, line[column].size());
        lines[1][column] = QString(width, u'-');
        const bool flushRight = holdsNumbers(table, column);
        for (QStringList& line : lines)
            line[column] = flushRight ? line[column].rightJustified(width) : line[column].leftJustified(width);
    }

    QString text = table.title.empty() ? QString() : printable(say(table.title)) + u'\n';
    for (const QStringList& line : lines) {
        QString joined = line.join(u"  "_s);
        while (joined.endsWith(u' '))
            joined.chop(1);
        text += joined + u'\n';
    }
    return table.note.empty() ? text : text + printable(say(table.note)) + u'\n';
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
    std::vector<std::string> keys;
    QByteArrayList cells;
    for (const Value& record : records) {
        for (const Field& field : record.fields()) {
            if (std::ranges::find(keys, field.key) == keys.end()) {
                keys.push_back(field.key);
                cells << csvText(toQt(field.key));
            }
        }
    }
    QByteArray csv = cells.join(',') + '\n';
    for (const Value& record : records) {
        cells.clear();
        // A key may have dots of its own, so it is not looked up as a path.
        for (const std::string& key : keys) {
            const auto found = std::ranges::find(record.fields(), key, &Field::key);
            cells << (found == record.fields().end() ? QByteArray() : csvCell(found->value));
        }
        csv += cells.join(',') + '\n';
    }
    return csv;
}

} // namespace muster
