// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

QString letterNamed(QStringView name)
{
    if (name.startsWith(u'#')) {
        const bool isHex = name.startsWith(u"#x", Qt::CaseInsensitive);
        const char32_t code = name.mid(isHex ? 2 : 1).toUInt(nullptr, isHex ? 16 : 10);
        return code > 0 && code <= QChar::LastValidCodePoint ? QString::fromUcs4(&code, 1) : QString();
    }
    static const QMap<QString, QString> signs{{u"amp"_s, u"&"_s}, {u"lt"_s, u"<"_s}, {u"gt"_s, u">"_s},
        {u"quot"_s, u"\""_s}, {u"apos"_s, u"'"_s}, {u"nbsp"_s, u" "_s}, {u"thinsp"_s, u" "_s}, {u"ndash"_s, u"–"_s},
        {u"mdash"_s, u"—"_s}, {u"minus"_s, u"−"_s}, {u"rsquo"_s, u"’"_s}, {u"lsquo"_s, u"‘"_s}, {u"times"_s, u"×"_s},
        {u"szlig"_s, u"ß"_s}};
    static const QMap<QString, QChar> accents{{u"grave"_s, QChar(0x300)}, {u"acute"_s, QChar(0x301)},
        {u"circ"_s, QChar(0x302)}, {u"tilde"_s, QChar(0x303)}, {u"uml"_s, QChar(0x308)}, {u"ring"_s, QChar(0x30A)},
        {u"cedil"_s, QChar(0x327)}};
    if (const auto accent = accents.find(name.mid(1).toString()); accent != accents.end())
        return (name.front() + QString(*accent)).normalized(QString::NormalizationForm_C);
    return signs.value(name.toString());
}

QString unescaped(QStringView text)
{
    constexpr qsizetype longestName = 10;
    QString result;
    for (qsizetype at = text.indexOf(u'&'); at >= 0; at = text.indexOf(u'&')) {
        const qsizetype length = text.mid(at + 1, longestName).indexOf(u';');
        const QString letter = length > 0 ? letterNamed(text.sliced(at + 1, length)) : QString();
        result.append(text.first(at)).append(letter.isEmpty() ? u"&"_s : letter);
        text = text.mid(at + (letter.isEmpty() ? 1 : length + 2));
    }
    return result.append(text);
}

int spanOf(QStringView tag, const char* attribute)
{
    static const QRegularExpression spans(
        uR"(\b(col|row)span\s*=\s*[\x22']?(\d{1,3}))"_s, QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : spans.globalMatch(tag.toString())) {
        if (match.captured(1).compare(QLatin1String(attribute), Qt::CaseInsensitive) == 0)
            return std::max(1, match.captured(2).toInt());
    }
    return 1;
}

/// One table that is being read. Closing tags are optional in HTML, so each opening one ends what was open.
class OpenTable
{
public:
    void addText(QStringView text)
    {
        if (m_text)
            m_text->append(text);
    }

    void beginCell(QStringView tag)
    {
        endCell();
        fillFromAbove();
        m_text = QString();
        m_across = spanOf(tag, "col");
        m_down = spanOf(tag, "row");
    }

    void endCell()
    {
        if (!m_text)
            return;
        const Value cell = cellFrom(unescaped(*std::exchange(m_text, {})).simplified());
        for (int column = 0; column < m_across; ++column) {
            if (m_down > 1)
                m_fromAbove[m_cells.size()] = {column == 0 ? cell : Value(), m_line + m_down};
            m_cells.push_back(column == 0 ? cell : Value());
        }
        checkWidth(m_cells.size(), m_line);
    }

    void endRow()
    {
        endCell();
        if (m_cells.empty())
            return;
        fillFromAbove();
        m_sheet.add(m_line++, std::exchange(m_cells, {}));
    }

    Sheet finish()
    {
        endRow();
        return std::move(m_sheet);
    }

private:
    /// A cell that spans rows stands in each of them.
    void fillFromAbove()
    {
        for (auto above = m_fromAbove.find(m_cells.size()); above != m_fromAbove.end() && above->second.second > m_line;
            above = m_fromAbove.find(m_cells.size()))
            m_cells.push_back(above->second.first);
    }

    Sheet m_sheet;
    int m_line = 1;
    std::vector<Value> m_cells;
    std::optional<QString> m_text;
    int m_across = 1;
    int m_down = 1;
    std::map<std::size_t, std::pair<Value, int>> m_fromAbove; ///< by column, with the first line that it is not in
};

} // namespace

std::vector<Sheet> readHtmlTables(const QString& html)
{
    constexpr std::size_t mostTables = 200;
    std::vector<Sheet> sheets;
    std::vector<OpenTable> open(1);
    const auto closeTable = [&] {
        if (Sheet sheet = open.back().finish(); sheet.rows.size() > 1 && sheets.size() < mostTables)
            sheets.push_back(std::move(sheet));
        open.pop_back();
    };
    QStringView rest = html;
    const auto takeUpTo = [&](QStringView mark) {
        const qsizetype at = rest.indexOf(mark, 0, Qt::CaseInsensitive);
        return std::exchange(rest, at < 0 ? QStringView() : rest.mid(at + mark.size())).left(at);
    };
    while (!rest.isEmpty()) {
        open.back().addText(takeUpTo(u"<"));
        const QStringView tag = takeUpTo(rest.startsWith(u"!--") ? QStringView(u"-->") : QStringView(u">"));
        const auto* const nameEnd = std::ranges::find_if(tag, [](QChar letter) { return letter.isSpace(); });
        const QString name = tag.first(nameEnd - tag.begin()).toString().toLower();
        if (name == u"table" && open.size() < limits::nesting)
            open.emplace_back();
        else if (name == u"/table" && open.size() > 1)
            closeTable();
        else if (name == u"tr" || name == u"/tr")
            open.back().endRow();
        else if (name == u"td" || name == u"th")
            open.back().beginCell(tag);
        else if (name == u"/td" || name == u"/th")
            open.back().endCell();
        else if (name == u"script" || name == u"style" || name == u"sup") // the last is a wiki's footnote
            takeUpTo(QString(u"</"_s + name + u'>'));
        else if (name.startsWith(u"br") || name == u"p" || name == u"div")
            open.back().addText(u" ");
    }
    while (!open.empty())
        closeTable();
    return sheets;
}

} // namespace muster
