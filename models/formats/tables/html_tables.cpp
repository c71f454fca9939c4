// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/formats/html.h"
#include "models/formats/limits.h"
#include "models/formats/tables/sheet.h"
#include "models/text/failure.h"

#include <map>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

int spanOf(const html::Tag& cell, const QString& attribute)
{
    constexpr qsizetype mostDigits = 3;
    return std::max(1, std::atoi(cell.attributes.value(attribute).left(mostDigits).toLatin1().constData()));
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

    void beginCell(const html::Tag& tag)
    {
        endCell();
        fillFromAbove();
        m_text = QString();
        m_across = spanOf(tag, u"colspan"_s);
        m_down = spanOf(tag, u"rowspan"_s);
    }

    void endCell()
    {
        if (!m_text)
            return;
        const Value cell = cellFrom(m_text->simplified());
        m_text.reset();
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
    bool isInFootnote = false;
    html::readPage(html, [&](const html::Tag& tag) {
        if (tag.name == u"sup") { // a wiki's footnote
            isInFootnote = !tag.isEnd;
        } else if (tag.name == u"table" && !tag.isEnd) {
            if (open.size() > limits::nesting)
                throw BadInput(TR("import",
                    "This page nests its tables past the limit of %1 levels. Copy only the table that is needed.")
                        .with(limits::nesting));
            open.emplace_back();
        } else if (tag.name == u"table" && open.size() > 1) {
            closeTable();
        } else if (tag.name == u"tr") {
            open.back().endRow();
        } else if (tag.name == u"td" || tag.name == u"th") {
            if (tag.isEnd)
                open.back().endCell();
            else
                open.back().beginCell(tag);
        } else if (!tag.isEnd && (tag.name == u"br" || tag.name == u"p" || tag.name == u"div")) {
            open.back().addText(u" ");
        }
        if (!isInFootnote)
            open.back().addText(tag.textAfter);
    });
    while (!open.empty())
        closeTable();
    return sheets;
}

} // namespace muster
