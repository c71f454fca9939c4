// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/json.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QSet>

#include <cmath>

namespace muster {
namespace {

/// Lines that are a note. JSON's own lines cannot begin so.
void blankRemarks(QByteArray& json)
{
    for (qsizetype start = 0, end = 0; start < json.size(); start = end + 1) {
        end = json.indexOf('\n', start);
        end = end < 0 ? json.size() : end;
        const QByteArrayView line = QByteArrayView(json).sliced(start, end - start).trimmed();
        if (line.startsWith("//") || line.startsWith("#"))
            std::fill(json.begin() + start, json.begin() + end, ' ');
    }
}

/// Blanks rather than removes, so that the places in messages stay right.
void blankTrailingCommas(QByteArray& json)
{
    bool inString = false;
    qsizetype comma = -1;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char letter = json.at(at);
        if (inString) {
            at += letter == '\\' ? 1 : 0;
            inString = letter != '"';
        } else if (letter != ' ' && letter != '\t' && letter != '\n' && letter != '\r') {
            if (comma >= 0 && (letter == '}' || letter == ']'))
                json[comma] = ' ';
            comma = letter == ',' ? at : -1;
            inString = letter == '"';
        }
    }
}

/// Qt would silently keep the last of two equal keys. With a space added, the second stays, and draws a message.
QByteArray withRepeatedKeysApart(const QByteArray& json)
{
    QByteArray apart;
    qsizetype copied = 0;
    std::vector<QSet<QByteArray>> objects;
    qsizetype opening = 0;
    qsizetype closing = 0;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char letter = json.at(at);
        if (letter == '"') {
            for (opening = at++; json.at(at) != '"'; ++at)
                at += json.at(at) == '\\' ? 1 : 0;
            closing = at;
        } else if (letter == '{') {
            objects.emplace_back();
        } else if (letter == '}') {
            objects.pop_back();
        } else if (letter == ':') {
            const QByteArray key = json.sliced(opening, closing - opening);
            if (objects.back().contains(key)) {
                apart.append(json.sliced(copied, closing - copied)).append(' ');
                copied = closing;
            }
            objects.back().insert(key);
        }
    }
    return apart + json.sliced(copied);
}

Value fromJson(const QJsonValue& json)
{
    if (json.isArray()) {
        Value::List list;
        for (const auto& item : json.toArray())
            list.push_back(fromJson(item));
        return list;
    }
    if (json.isObject()) {
        const QJsonObject object = json.toObject();
        Fields fields;
        for (auto item = object.begin(); item != object.end(); ++item)
            fields.append(item.key().toStdString(), fromJson(item.value()));
        return fields;
    }
    if (json.isString())
        return json.toString().toStdString();
    if (json.isBool())
        return json.toBool();
    return json.isDouble() ? Value(json.toDouble()) : Value();
}

void appendString(std::string& out, const std::string& text)
{
    out += '"';
    for (const char letter : text) {
        if (letter == '"' || letter == '\\')
            out.append(1, '\\').append(1, letter);
        else if (static_cast<unsigned char>(letter) < 0x20)
            out += "\\u" + QByteArray::number(letter, 16).rightJustified(4, '0').toStdString();
        else
            out += letter;
    }
    out += '"';
}

void appendScalar(std::string& out, const Value& value)
{
    const double number = value.number();
    if (value.isWord())
        appendString(out, value.word());
    else if (value.isFlag())
        out += value.flag() ? "true" : "false";
    else if (value.isNull() || !std::isfinite(number))
        out += "null";
    else if (number == std::floor(number) && std::abs(number) < 9e18)
        out += std::to_string(static_cast<qint64>(number));
    else
        out += QByteArray::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
}

int nesting(const Value& value)
{
    int deepest = 0;
    for (const Value& item : value.list())
        deepest = std::max(deepest, nesting(item));
    for (const Field& field : value.fields())
        deepest = std::max(deepest, nesting(field.value));
    return value.isList() || value.isFields() ? deepest + 1 : 0;
}

/// `indent` is negative within a line.
void append(std::string& out, const Value& value, int indent)
{
    if (!value.isList() && !value.isFields()) {
        appendScalar(out, value);
        return;
    }
    // A record goes on one line, unless it is near the top; so does a list of anything but records.
    const bool listsRecords = value.isList() && !value.list().empty() && value.list().front().isFields();
    const bool oneLine = indent < 0
        || (value.isList()
                ? !listsRecords
                : value.fields().empty() || (indent > 2 && nesting(value) <= 3 && !value.at("units").isList()));
    const int inner = oneLine ? -1 : indent + 2;
    bool first = true;
    const auto separate = [&] {
        out += first ? "" : ",";
        if (!oneLine)
            out.append(1, '\n').append(inner, ' ');
        else if (!first)
            out += ' ';
        first = false;
    };
    out += value.isList() ? '[' : '{';
    for (const Value& item : value.list()) {
        separate();
        append(out, item, inner);
    }
    for (const Field& field : value.fields()) {
        separate();
        appendString(out, field.key);
        out += ": ";
        append(out, field.value, inner);
    }
    if (!oneLine)
        out.append(1, '\n').append(indent, ' ');
    out += value.isList() ? ']' : '}';
}

} // namespace

void checkJsonLimits(const QByteArray& json, const std::string& source)
{
    struct Level
    {
        std::size_t items = 0;
        std::size_t most = 0;
    };
    std::vector<Level> open{{0, limits::values}};
    std::size_t values = 0;
    bool inString = false;
    for (qsizetype at = 0; at < json.size(); ++at) {
        const char letter = json.at(at);
        at += inString && letter == '\\' ? 1 : 0;
        inString = inString != (letter == '"');
        if (inString)
            continue;
        if (letter == '{' || letter == '[')
            open.push_back({0, letter == '{' ? limits::keysInObject : limits::itemsInList});
        else if ((letter == '}' || letter == ']') && open.size() > 1)
            open.pop_back();
        open.back().items += letter == ',' ? 1 : 0;
        values += letter == ',' || letter == '{' || letter == '[' ? 1 : 0;
        if (open.size() <= limits::nesting + 1 && values <= limits::values && open.back().items <= open.back().most)
            continue;
        Text limit = values > limits::values ? TR("files", "%1 values in a file").with(limits::values)
                                             : TR("files", "%1 items in one list or object").with(open.back().most);
        if (open.size() > limits::nesting + 1)
            limit = TR("files", "%1 levels of nesting").with(limits::nesting);
        throw BadInput(TR("files", "%1: line %2: this is past the limit of %3. Check that it is the right file.")
                .with(source, 1 + std::count(json.begin(), json.begin() + at, '\n'), limit));
    }
}

Value readJson(QByteArray json, const std::string& source)
{
    checkJsonLimits(json, source);
    blankRemarks(json);
    if (json.trimmed().isEmpty())
        throw BadInput(TR("files", "%1 is empty. Check that it is the right file.").with(source));
    blankTrailingCommas(json);
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error == QJsonParseError::NoError) {
        if (const QByteArray apart = withRepeatedKeysApart(json); apart.size() != json.size())
            document = QJsonDocument::fromJson(apart);
        return fromJson(document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()));
    }

    const QString before = QString::fromUtf8(json.left(std::max(0, error.offset - 1)));
    const qsizetype column = before.size() - before.lastIndexOf(u'\n');
    throw BadInput(TR("files",
        "%1: line %2, column %3: this is not valid JSON (%4). Look for a missing comma, bracket or quotation mark just before.")
            .with(source, before.count(u'\n') + 1, column, error.errorString().toStdString()));
}

QByteArray writeJson(const Value& value)
{
    std::string out;
    append(out, value, 0);
    out += '\n';
    return QByteArray::fromStdString(out);
}

QByteArray writeJsonLine(const Value& value)
{
    std::string out;
    append(out, value, -1);
    return QByteArray::fromStdString(out);
}

} // namespace muster
