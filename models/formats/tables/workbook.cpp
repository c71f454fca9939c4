// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/core/failure.h"
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"

#include <QBuffer>
#include <QDate>
#include <QDir>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <quazip/quazipfile.h>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

[[noreturn]] void refuseWorkbook()
{
    throw BadInput(TR("import",
        "This workbook is damaged, has a password, or is not in the .xlsx format. Save it again as .xlsx or CSV."));
}

QString attributeOf(const QXmlStreamReader& xml, QStringView name)
{
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        if (attribute.name() == name)
            return attribute.value().toString();
    }
    return {};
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
    return text.remove(u"_x000D_"_s);
}

class Workbook
{
public:
    explicit Workbook(const QByteArray& bytes)
    {
        m_buffer.setData(bytes);
        m_zip.setIoDevice(&m_buffer);
        if (!m_zip.open(QuaZip::mdUnzip))
            refuseWorkbook();
    }

    std::vector<Sheet> read()
    {
        const QString book = partsNamedBy({}).value(u"officeDocument"_s, u"xl/workbook.xml"_s);
        const QMap<QString, QString> parts = partsNamedBy(book);
        std::vector<std::pair<QString, QString>> visible;
        readPart(book, [&](QXmlStreamReader& xml) {
            if (const QString flag = attributeOf(xml, u"date1904"); flag == u"1" || flag == u"true")
                m_dayZero = {1904, 1, 1};
            if (xml.name() == u"sheet" && !attributeOf(xml, u"state").endsWith(u"idden"))
                visible.emplace_back(attributeOf(xml, u"name"), parts.value(attributeOf(xml, u"id")));
        });
        if (visible.empty())
            refuseWorkbook();
        if (visible.size() > limits::sheets)
            throw BadInput(
                TR("import", "This workbook has more than the limit of %1 sheets. Remove those that are not needed.")
                    .with(limits::sheets));
        readPart(parts.value(u"sharedStrings"_s, u"xl/sharedStrings.xml"_s), [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings.push_back(cellFrom(richText(xml)));
            if (m_strings.size() > limits::values)
                refuseSize();
        });
        readStyles(parts.value(u"styles"_s, u"xl/styles.xml"_s));
        std::vector<Sheet> sheets;
        for (const auto& [name, part] : visible)
            sheets.push_back(readSheet(name, part));
        return sheets;
    }

private:
    enum class Style : std::uint8_t { Number, Date, Time };

    [[noreturn]] static void refuseSize()
    {
        throw BadInput(TR("import",
            "Unpacked, this workbook is larger than the limit of %1 MB or %2 cells. Import its sheets one by one, as CSV.")
                .with(limits::unpackedWorkbook / limits::megabyte, limits::values));
    }

    void spend(qint64 bytes)
    {
        m_unpacked += bytes;
        if (bytes < 0 || m_unpacked > limits::unpackedWorkbook)
            refuseSize();
    }

    /// Calls `onElement` at the start of each element of a part, if the workbook has that part.
    void readPart(const QString& name, const std::function<void(QXmlStreamReader&)>& onElement)
    {
        // Some programs on Windows pack the parts under paths with backslashes.
        if (name.isEmpty()
            || !(m_zip.setCurrentFile(name, QuaZip::csInsensitive)
                || m_zip.setCurrentFile(QString(name).replace(u'/', u'\\'), QuaZip::csInsensitive)))
            return;
        QuaZipFile file(&m_zip);
        if (!file.open(QIODevice::ReadOnly))
            refuseWorkbook();
        const qint64 size = file.usize();
        spend(std::min(size, limits::unpackedWorkbook + 1));
        // Reading straight from a damaged archive, Qt's XML reader would try again for ever.
        QByteArray content = file.read(size);
        file.close();
        if (content.size() != size || file.getZipError() != UNZ_OK)
            refuseWorkbook();
        QBuffer unpacked(&content);
        unpacked.open(QIODevice::ReadOnly);
        QXmlStreamReader xml(&unpacked);
        while (!xml.atEnd() && !xml.isDTD()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                onElement(xml);
        }
        if (xml.hasError() || xml.isDTD())
            refuseWorkbook();
    }

    /// The parts that one part refers to, by id and by the last word of their type. The package itself has no name.
    QMap<QString, QString> partsNamedBy(const QString& owner)
    {
        const QString folder = owner.left(owner.lastIndexOf(u'/') + 1);
        QMap<QString, QString> parts;
        readPart(folder + u"_rels/"_s + owner.mid(folder.size()) + u".rels"_s, [&](QXmlStreamReader& xml) {
            const QString target = attributeOf(xml, u"Target");
            for (const QString& key : {attributeOf(xml, u"Id"), attributeOf(xml, u"Type").section(u'/', -1)})
                parts[key] = QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target);
        });
        parts.remove({});
        return parts;
    }

    void readStyles(const QString& part)
    {
        QMap<int, Style> formats;
        for (int id = 14; id <= 22; ++id)
            formats[id] = id < 18 || id == 22 ? Style::Date : Style::Time;
        formats[45] = formats[46] = formats[47] = Style::Time;
        bool ofCells = false;
        readPart(part, [&](QXmlStreamReader& xml) {
            static const QRegularExpression literals(uR"(\x22[^\x22]*\x22|\\.|\[[^\]hH]*\])"_s);
            const int id = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt") {
                const QString code = attributeOf(xml, u"formatCode").left(256).remove(literals).toLower();
                if (code.contains(u'y') || code.contains(u"dd") || code.contains(u"mmm"))
                    formats[id] = Style::Date;
                else
                    formats[id] = code.contains(u':') ? Style::Time : Style::Number;
            } else if (xml.name().endsWith(u"Xfs")) {
                ofCells = xml.name() == u"cellXfs";
            } else if (xml.name() == u"xf" && ofCells) {
                m_styles << formats.value(id);
            }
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
                refuseWorkbook();
            spend(std::ssize(m_strings[text->toULongLong()].word()));
            return m_strings[text->toULongLong()];
        }
        if (type == u"b")
            return *text == u"1";
        return type.isEmpty() || type == u"n" ? numberFrom(*text, style) : cellFrom(*text);
    }

    Sheet readSheet(const QString& name, const QString& part)
    {
        Sheet sheet{.name = name.toStdString(), .cellCount = m_cellCount};
        std::vector<Value> cells;
        std::size_t column = 0;
        int line = 0;
        readPart(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                sheet.add(line, std::exchange(cells, {}));
                line = std::max(line + 1, std::min(attributeOf(xml, u"r").toInt(), 1 << 24));
                column = 0;
            } else if (xml.name() == u"c") {
                std::size_t named = 0;
                for (const QChar letter : attributeOf(xml, u"r").left(3))
                    named = letter >= u'A' && letter <= u'Z' ? named * 26 + letter.unicode() - u'A' + 1 : named;
                column = named > 0 ? named : column + 1;
                if (Value cell = readCell(xml); !cell.isNull()) {
                    checkWidth(column, line);
                    cells.resize(std::max(cells.size(), column));
                    cells[column - 1] = std::move(cell);
                }
            }
        });
        sheet.add(line, std::move(cells));
        m_cellCount = sheet.cellCount;
        return sheet;
    }

    QBuffer m_buffer;
    QuaZip m_zip;
    qint64 m_unpacked = 0;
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
