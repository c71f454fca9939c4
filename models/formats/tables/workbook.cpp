// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"
#include "models/formats/tables/workbook_parts.h"
#include "models/text/failure.h"

#include <QDate>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

enum class Style : std::uint8_t { Number, Date, Time };

bool isSet(const QXmlStreamReader& xml, QStringView flag)
{
    const QString value = attributeOf(xml, flag);
    return value == u"1" || value == u"true";
}

/// A workbook writes a letter that XML cannot hold as _x000D_, and so the underscore of such a text as _x005F_.
QString unescaped(const QString& text)
{
    static const QRegularExpression escape(u"_x([0-9A-Fa-f]{4})_"_s);
    if (!text.contains(u"_x"))
        return text;
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        result.append(QStringView(text).sliced(copied, match.capturedStart() - copied));
        result.append(QChar(match.captured(1).toUShort(nullptr, 16)));
        copied = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(copied)).remove(u'\r');
}

/// Of a format such as m/d, [h]:mm or #,##0 "days".
Style styleOfFormat(const QString& format)
{
    static const QRegularExpression literals(uR"(\x22[^\x22]*\x22|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard)"_s);
    const QString code = format.left(256).toLower().remove(literals);
    if (code.contains(u'd') || code.contains(u'y'))
        return Style::Date;
    if (code.contains(u'h') || code.contains(u's') || code.contains(u"[m"))
        return Style::Time;
    return code.contains(u'm') ? Style::Date : Style::Number;
}

/// Of the formats that have a number and no code, those for East Asia and Thailand among them.
Style styleOfBuiltIn(int id)
{
    const auto within = [id](int first, int last) { return id >= first && id <= last; };
    if (within(18, 21) || within(32, 33) || within(45, 47) || within(75, 76) || within(78, 80))
        return Style::Time;
    return within(14, 22) || within(27, 36) || within(50, 58) || within(71, 81) ? Style::Date : Style::Number;
}

/// Of a reference such as AB12, from 1; 0 if it has no letters.
std::size_t columnOf(QStringView reference)
{
    std::size_t column = 0;
    for (const QChar letter : reference.left(3))
        column = letter >= u'A' && letter <= u'Z' ? column * 26 + letter.unicode() - u'A' + 1 : column;
    return column;
}

Merge mergeOf(const QString& range)
{
    const auto lineOf
        = [](QString reference) { return reference.removeIf([](QChar letter) { return !letter.isDigit(); }).toInt(); };
    const QString first = range.section(u':', 0, 0);
    const QString last = range.section(u':', -1);
    return {lineOf(first), lineOf(last), columnOf(first) - 1, columnOf(last) - 1};
}

/// Takes out the rows on these lines, which are in order, and says so.
void leaveOut(Sheet& sheet, const std::vector<int>& hidden)
{
    constexpr std::size_t mostNamed = 10;
    std::vector<Text> named;
    const std::size_t count = std::erase_if(sheet.rows, [&](const SheetRow& row) {
        const bool isHidden = std::ranges::binary_search(hidden, row.line);
        if (isHidden && named.size() < mostNamed)
            named.push_back(TR("import", "line %1 (%2)")
                    .with(std::to_string(row.line), nameIn(*std::ranges::find_if_not(row.cells, &Value::isNull))));
        return isHidden;
    });
    if (count > mostNamed)
        named.emplace_back(std::string("…"));
    if (count > 0)
        sheet.leftOut.push_back(
            TR_N("import", "%n hidden or filtered row(s) left out: %1. Show a row in the workbook to import it.")
                .with(Text::join(named))
                .count(static_cast<std::int64_t>(count)));
}

/// The text of a string, which may be in several runs, without the hints on how to pronounce it.
QString richText(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else
            depth += static_cast<int>(xml.isStartElement()) - static_cast<int>(xml.isEndElement());
    }
    return unescaped(text);
}

class Workbook
{
public:
    explicit Workbook(const QByteArray& bytes)
        : m_parts(bytes)
    {
    }

    std::vector<Sheet> read()
    {
        const QString book = m_parts.namedBy({}).value(u"officeDocument"_s, u"xl/workbook.xml"_s);
        const QMap<QString, QString> parts = m_parts.namedBy(book);
        std::vector<std::pair<QString, QString>> visible;
        std::vector<Sheet> sheets;
        m_parts.read(book, [&](QXmlStreamReader& xml) {
            if (isSet(xml, u"date1904"))
                m_dayZero = {1904, 1, 1};
            if (xml.name() == u"sheet" && attributeOf(xml, u"state").endsWith(u"idden"))
                sheets.push_back({.name = attributeOf(xml, u"name").toStdString(),
                    .leftOut
                    = {TR("import", "This sheet is hidden, and was left out. Show it in the workbook to import it.")}});
            else if (xml.name() == u"sheet")
                visible.emplace_back(attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")));
        });
        if (visible.empty())
            refuseDamagedWorkbook();
        if (visible.size() + sheets.size() > limits::sheets)
            throw BadInput(
                TR("import", "This workbook has more than the limit of %1 sheets. Remove those that are not needed.")
                    .with(limits::sheets));
        m_parts.read(parts.value(u"sharedStrings"_s, u"xl/sharedStrings.xml"_s), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings.push_back(cellFrom(richText(xml)));
            if (m_strings.size() > limits::values)
                refuseLargeWorkbook();
        });
        readStyles(parts.value(u"styles"_s, u"xl/styles.xml"_s));
        for (const auto& [name, part] : visible)
            sheets.push_back(readSheet(name, part));
        return sheets;
    }

private:
    void readStyles(const QString& part)
    {
        QMap<int, Style> formats;
        bool ofCells = false;
        m_parts.read(part, [&](QXmlStreamReader& xml) {
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                formats[id] = styleOfFormat(attributeOf(xml, u"formatCode"));
            else if (xml.name().endsWith(u"Xfs"))
                ofCells = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && ofCells)
                m_styles << formats.value(id, styleOfBuiltIn(id));
        });
    }

    Value numberFrom(const QString& text, Style style) const
    {
        bool isNumber = false;
        // Spreadsheets hold fifteen digits, and write seventeen.
        const double number = QString::number(text.toDouble(&isNumber), 'g', 15).toDouble();
        if (!isNumber || !std::isfinite(number))
            return cellFrom(text);
        constexpr double secondsInDay = 86'400;
        if (style == Style::Time)
            return QString::number(std::round(number * secondsInDay), 'f', 0).toStdString() + "s";
        // What was typed, such as 1-2, is lost, and its serial number must not pass for a figure.
        constexpr double lastDay = 2'900'000;
        if (style == Style::Date)
            return m_dayZero.addDays(static_cast<qint64>(std::clamp(number, 0.0, lastDay)))
                .toString(Qt::ISODate)
                .toStdString();
        return number;
    }

    Value readCell(QXmlStreamReader& xml)
    {
        const QString type = attributeOf(xml, u"t");
        const Style style = m_styles.value(attributeOf(xml, u"s").toInt());
        std::optional<QString> text;
        QString formula;
        while (xml.readNextStartElement()) {
            if (xml.name() == u"is")
                text = richText(xml);
            else if (xml.name() == u"v")
                text = xml.readElementText();
            else if (xml.name() == u"f")
                formula = u'=' + xml.readElementText();
            else
                xml.skipCurrentElement();
        }
        if (!text || (text->isEmpty() && type != u"str"))
            return cellFrom(formula);
        if (type == u"s") {
            if (text->toULongLong() >= m_strings.size())
                refuseDamagedWorkbook();
            m_parts.spend(m_strings[text->toULongLong()].word().size());
            return m_strings[text->toULongLong()];
        }
        if (type == u"b")
            return *text == u"1";
        return type.isEmpty() || type == u"n" ? numberFrom(*text, style) : cellFrom(unescaped(*text));
    }

    Sheet readSheet(const QString& name, const QString& part)
    {
        Sheet sheet{.name = name.toStdString(), .cellCount = m_cellCount};
        std::vector<Value> cells;
        std::vector<Merge> merges;
        std::vector<int> hidden;
        std::size_t column = 0;
        int line = 0;
        m_parts.read(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                sheet.add(line, std::exchange(cells, {}));
                line = std::max(line + 1, std::min(attributeOf(xml, u"r").toInt(), 1 << 24));
                column = 0;
                if (isSet(xml, u"hidden"))
                    hidden.push_back(line);
            } else if (xml.name() == u"mergeCell") {
                merges.push_back(mergeOf(attributeOf(xml, u"ref")));
            } else if (xml.name() == u"c") {
                const std::size_t named = columnOf(attributeOf(xml, u"r"));
                column = named > 0 ? named : column + 1;
                if (Value cell = readCell(xml); !cell.isNull()) {
                    checkWidth(column, line);
                    cells.resize(std::max(cells.size(), column));
                    cells[column - 1] = std::move(cell);
                }
            }
        });
        sheet.add(line, std::move(cells));
        // A merged cell may begin in a hidden row.
        sheet.spread(merges);
        leaveOut(sheet, hidden);
        m_cellCount = sheet.cellCount;
        return sheet;
    }

    WorkbookParts m_parts;
    std::size_t m_cellCount = 0;
    std::vector<Value> m_strings;
    QList<Style> m_styles;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

bool looksLikeWorkbook(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xD0\xCF\x11\xE0");
}

std::vector<Sheet> readWorkbook(const QByteArray& bytes)
{
    return Workbook(bytes).read();
}

} // namespace muster
