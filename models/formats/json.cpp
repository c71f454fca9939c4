// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/json.h"

#include "models/formats/limits.h"
#include "models/text/failure.h"

#include <QLocale>

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <cmath>
#include <map>
#include <rapidjson/memorystream.h>
#include <rapidjson/writer.h>

namespace muster {
namespace {

using Size = rapidjson::SizeType;

/// Players' notes also begin with #. Blanks keep the places in messages right.
void blankNotes(QByteArray& json)
{
    for (qsizetype start = 0, end = 0; start < json.size(); start = end + 1) {
        end = json.indexOf('\n', start);
        end = end < 0 ? json.size() : end;
        if (QByteArrayView(json).sliced(start, end - start).trimmed().startsWith('#'))
            std::fill(json.begin() + start, json.begin() + end, ' ');
    }
}

/// Builds a Value from what RapidJSON reads, and stops it at the first limit that is passed.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder>
{
public:
    Text passedLimit;

    Value takeResult() { return std::move(m_open.front().list.front()); }

    // NOLINTBEGIN(readability-identifier-naming): RapidJSON's names
    bool Null() { return add({}); }
    bool Bool(bool flag) { return add(flag); }
    bool RawNumber(const char* text, Size size, bool /*copy*/) { return add(QByteArrayView(text, size).toDouble()); }
    bool String(const char* text, Size size, bool /*copy*/) { return add(std::string(text, size)); }
    bool Key(const char* text, Size size, bool /*copy*/)
    {
        Level& level = m_open.back();
        level.key.assign(text, size);
        // With a space added, a repeated key stays, and draws a message.
        if (level.fields.contains(level.key))
            level.key += ' ';
        return true;
    }
    bool StartObject() { return open(true); }
    bool StartArray() { return open(false); }
    bool EndObject(Size /*count*/)
    {
        Fields fields;
        for (auto& [key, value] : m_open.back().fields)
            fields.append(key, std::move(value));
        return close(std::move(fields));
    }
    bool EndArray(Size /*count*/) { return close(std::move(m_open.back().list)); }
    // NOLINTEND(readability-identifier-naming)

private:
    struct Level
    {
        bool isObject = false;
        Value::List list;
        std::map<std::string, Value> fields;
        std::string key;
    };

    bool open(bool isObject)
    {
        m_open.push_back({isObject});
        return m_open.size() - 1 <= limits::nesting
            || refuse(TR("files", "%1 levels of nesting").with(limits::nesting));
    }

    bool close(Value value)
    {
        m_open.pop_back();
        return add(std::move(value));
    }

    bool add(Value value)
    {
        Level& level = m_open.back();
        const std::size_t most = level.isObject ? limits::keysInObject : limits::itemsInList;
        if (level.fields.size() + level.list.size() >= most)
            return refuse(TR("files", "%1 items in one list or object").with(most));
        if (level.isObject)
            level.fields.insert_or_assign(level.key, std::move(value));
        else
            level.list.push_back(std::move(value));
        return ++m_values <= limits::values || refuse(TR("files", "%1 values in a file").with(limits::values));
    }

    bool refuse(Text limit)
    {
        passedLimit = std::move(limit);
        return false;
    }

    std::vector<Level> m_open = std::vector<Level>(1); ///< the first holds the whole
    std::size_t m_values = 0;
};

void appendString(std::string& out, const std::string& text)
{
    rapidjson::StringBuffer quoted;
    rapidjson::Writer<rapidjson::StringBuffer>(quoted).String(text.data(), static_cast<Size>(text.size()));
    out.append(quoted.GetString(), quoted.GetSize());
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
    if (value.isSpan()) {
        append(out, fieldsOf(value.span()), -1);
        return;
    }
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

Value readJson(QByteArray json, const std::string& source)
{
    using namespace rapidjson;
    blankNotes(json);
    JsonBuilder builder;
    MemoryStream stream(json.constData(), json.size());
    constexpr unsigned forgiving = kParseCommentsFlag | kParseTrailingCommasFlag;
    const ParseResult read
        = Reader().Parse < forgiving | kParseValidateEncodingFlag | kParseNumbersAsStringsFlag > (stream, builder);
    if (!read.IsError())
        return builder.takeResult();
    if (read.Code() == kParseErrorDocumentEmpty)
        throw BadInput(TR("files", "%1 is empty. Check that it is the right file.").with(source));

    const QByteArray before = json.left(static_cast<qsizetype>(read.Offset()));
    const qsizetype line = before.count('\n') + 1;
    if (!builder.passedLimit.empty())
        throw BadInput(TR("files", "%1: line %2: this is past the limit of %3. Check that it is the right file.")
                .with(source, line, builder.passedLimit));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    throw BadInput(TR("files",
        "%1: line %2, column %3: this is not valid JSON (%4). Look for a missing comma, bracket or quotation mark just before.")
            .with(source, line, column, QByteArray(GetParseError_En(read.Code())).chopped(1).toStdString()));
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
