// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html_entities.h"
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"
#include "models/text/failure.h"

#include <QRegularExpression>

#include <map>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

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
        const Value cell = cellFrom(unescapedHtml(*std::exchange(m_text, {})).simplified());
        if (m_across > 1)
            m_merges.push_back({m_line, m_line + m_down - 1, m_cells.size(), m_cells.size() + m_across - 1});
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
        m_sheet.spread(m_merges);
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
    std::vector<Merge> m_merges;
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
    std::vector<Sheet> sheets;
    std::vector<OpenTable> open(1);
    const auto closeTable = [&] {
        if (Sheet sheet = open.back().finish(); sheet.rows.size() > 1)
            sheets.push_back(std::move(sheet));
        if (sheets.size() > limits::pageTables)
            throw BadInput(
                TR("import", "This page has more than the limit of %1 tables. Copy only those that are needed.")
                    .with(limits::pageTables));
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
        if (name == u"table" && open.size() > limits::nesting)
            throw BadInput(TR(
                "import", "This page nests its tables past the limit of %1 levels. Copy only the table that is needed.")
                    .with(limits::nesting));
        if (name == u"table")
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
