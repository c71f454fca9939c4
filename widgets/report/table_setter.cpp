// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/table_setter.h"

#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <QPainter>

#include <numeric>

namespace muster {
namespace {

constexpr double rowPadding = 1.8;

double sumOf(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end());
}

class TableSetter
{
public:
    /// `cells` are a matrix's, for all columns but the first.
    TableSetter(Galley& galley, const Table& table, std::span<const Matrix::Cell> cells)
        : m_galley(galley)
        , m_table(table)
        , m_cells(cells)
    {
        constexpr int usualSize = 10;
        constexpr int smallestSize = 7;
        for (int size = usualSize; size >= smallestSize; --size) {
            setType(size);
            if (fitColumns(false) || (table.columns.size() > 7 && fitColumns(true)))
                break;
        }
        for (std::vector<Words>& line : m_lines) {
            double height = 0;
            for (std::size_t column = 0; column < line.size(); ++column)
                height = std::max(height,
                    &line == m_lines.data() && isUpright(column)
                        ? m_uprightHeight
                        : line[column].height(m_widths[column] - 2 * m_padding - indentOf(column)));
            m_heights.push_back(height + 2 * rowPadding);
        }
    }

    void set()
    {
        constexpr std::size_t fewRows = 8;
        Words title{say(m_table.title), paperFont(11, true)};
        Words note{say(m_table.note), paperFont(9), greyInk()};
        const double foot = std::min(60.0, note.height(m_galley.width())) + 3;
        const std::size_t rows = m_table.rows.size();
        // From this row on, so many go together.
        const auto heightFrom = [&](std::size_t row, std::size_t together) {
            const std::size_t count = rows - row <= together + 1 ? rows - row : together;
            return sumOf(std::span(m_heights).subspan(row + 1, count)) + (row + count == rows ? foot : 0);
        };
        m_galley.skip(6);
        m_galley.require(title.height(m_galley.width()) + 2 + m_heights[0] + heightFrom(0, rows <= fewRows ? rows : 3));
        m_galley.write(title, 2);
        putHeader();
        for (std::size_t row = 0; row < rows; ++row) {
            m_galley.require(heightFrom(row, m_table.rows[row].strong ? 2 : 1));
            if (m_galley.top() == 0)
                putHeader();
            putRow(row);
        }
        m_galley.advance(3);
        m_galley.write(note, 3);
    }

private:
    void setType(int size)
    {
        const std::array fonts{paperFont(size), paperFont(size, true)};
        const std::array inks{Words().colour, greyInk()};
        m_padding = m_table.columns.size() > 9 ? 2.5 : 4;
        m_lines.assign(m_table.rows.size() + 1, {});
        m_holdsNumbers.clear();
        for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
            m_holdsNumbers.push_back(holdsNumbers(m_table, column));
            const Qt::Alignment alignment = !m_holdsNumbers.back() ? Qt::AlignLeft
                : m_cells.empty()                                  ? Qt::AlignRight
                                                                   : Qt::AlignHCenter;
            const int flags = Qt::TextWordWrap | static_cast<int>(alignment);
            m_lines.front().push_back({say(m_table.columns[column].label), fonts[1], inks[0], flags | Qt::AlignBottom});
            for (std::size_t index = 0; index < m_table.rows.size(); ++index) {
                const TableRow& row = m_table.rows[index];
                m_lines[index + 1].push_back(
                    {say(row.cells[column]), fonts[row.strong ? 1 : 0], inks[row.muted ? 1 : 0], flags});
            }
        }
    }

    /// Words keep their distance from the figures before them.
    double indentOf(std::size_t column) const
    {
        return column > 0 && m_holdsNumbers[column - 1] && !m_holdsNumbers[column] ? 2 * m_padding : 0;
    }
    bool isUpright(std::size_t column) const { return m_uprightHeight > 0 && m_holdsNumbers[column]; }

    /// Figures keep to one line, and their headers wrap before any words do. False if a word has to be broken.
    bool fitColumns(bool withUprightHeaders)
    {
        const double page = m_galley.width();
        std::vector<double> wanted;
        std::vector<double> least;
        m_uprightHeight = 0;
        for (std::size_t column = 0; column < m_table.columns.size(); ++column) {
            Words header = m_lines.front()[column];
            double whole = 0;
            double word = 0;
            for (const std::vector<Words>& line : std::span(m_lines).subspan(1)) {
                const double width = line[column].width();
                whole = std::max(whole, width);
                word = m_holdsNumbers[column]         ? whole
                    : width > word && word < page / 8 ? std::max(word, line[column].longestWord())
                                                      : word;
            }
            const bool stands = withUprightHeaders && m_holdsNumbers[column];
            if (stands)
                m_uprightHeight = std::max(m_uprightHeight,
                    std::min({header.width() + 1, page / 3,
                        std::max({90.0, header.longestWord() + 1, header.width() * 0.65})}));
            word = std::max(word, stands ? header.height(m_uprightHeight) - 2 * m_padding : header.longestWord());
            least.push_back(
                std::min(page * 0.4, m_holdsNumbers[column] ? word : std::max(word, std::min(whole, page / 6)))
                + 2 * m_padding + 1 + indentOf(column));
            wanted.push_back(std::max(least.back(),
                std::min(page, stands ? whole : std::max(whole, header.width())) + 2 * m_padding + 1
                    + indentOf(column)));
        }
        m_widths = wanted;
        for (std::size_t column = 0; column < wanted.size() && sumOf(m_widths) > page; ++column)
            m_widths[column] = m_holdsNumbers[column] ? least[column] : wanted[column];
        while (sumOf(m_widths) > page && sumOf(m_widths) > sumOf(least) + 1e-6) {
            std::size_t widest = 0;
            for (std::size_t column = 0; column < m_widths.size(); ++column)
                widest = m_widths[widest] <= least[widest]
                        || (m_widths[column] > least[column] && m_widths[column] > m_widths[widest])
                    ? column
                    : widest;
            m_widths[widest] = std::max(least[widest], m_widths[widest] - 1);
        }
        const double total = sumOf(m_widths);
        // Where nothing will do, figures wrap at their spaces before a name is broken.
        double figures = 0;
        for (std::size_t column = 0; column < m_widths.size(); ++column)
            figures += m_holdsNumbers[column] ? m_widths[column] : 0;
        const bool sparesNames = total - page < figures / 2;
        for (std::size_t column = 0; double& width : m_widths) {
            const double share = !sparesNames ? width / total : m_holdsNumbers[column] ? width / figures : 0;
            width += (page - total) * (total > page ? share : 1 / static_cast<double>(m_widths.size()));
            ++column;
        }
        return total <= page;
    }

    void putHeader()
    {
        const double top = m_galley.top();
        m_galley.fill({0, top, m_galley.width(), m_heights[0]}, 0xeef0f4);
        double left = 0;
        for (std::size_t column = 0; column < m_widths.size(); left += m_widths[column++]) {
            const QRectF area(
                left + m_padding, top + rowPadding, m_widths[column] - 2 * m_padding, m_heights[0] - 2 * rowPadding);
            if (!isUpright(column)) {
                m_galley.put(area.adjusted(indentOf(column), 0, 0, 0), m_lines[0][column]);
                continue;
            }
            m_galley.mark([area, words = m_lines[0][column]](QPainter& painter) {
                painter.save();
                painter.translate(area.bottomLeft());
                painter.rotate(-90);
                painter.setFont(words.font);
                painter.setPen(words.colour);
                painter.drawText(QRectF(0, 0, area.height() + 2, area.width()),
                    Qt::TextWordWrap | Qt::TextDontClip | Qt::AlignVCenter, words.text);
                painter.restore();
            });
        }
        m_galley.advance(m_heights[0]);
    }

    void putRow(std::size_t row)
    {
        const double top = m_galley.top();
        const double height = m_heights[row + 1];
        // The defenders' mark is hollow, so that the sides differ without colour.
        if (const std::optional<Side> side = m_table.rows[row].side; side == Side::Attacker)
            m_galley.fill({0, top + 1, 2.4, height - 2}, sideColour(side, paperPalette()));
        else if (side)
            m_galley.frame({0.2, top + 1.2, 2, height - 2.4}, sideColour(side, paperPalette()), 0.5);
        double left = 0;
        for (std::size_t column = 0; column < m_widths.size(); left += m_widths[column++]) {
            const QRectF area(left, top, m_widths[column], height);
            if (column > 0 && !m_cells.empty()) {
                const Matrix::Cell& cell = m_cells[row * (m_widths.size() - 1) + column - 1];
                m_galley.fill(area,
                    blend(Qt::white, sideColour(cell.lean > 0 ? Side::Attacker : Side::Defender, paperPalette()),
                        0.45 * std::abs(cell.lean)));
                if (cell.isCurrent)
                    m_galley.frame(area.adjusted(1, 1, -1, -1), Qt::black, 1.4);
            }
            m_galley.put(
                area.adjusted(m_padding + indentOf(column), rowPadding, -m_padding, 0), m_lines[row + 1][column]);
        }
        m_galley.advance(height);
        m_galley.fill({0, top + height - 0.25, m_galley.width(), 0.5}, 0xd9dde3);
    }

    Galley& m_galley;
    const Table& m_table;
    std::span<const Matrix::Cell> m_cells;
    std::vector<std::vector<Words>> m_lines; ///< the header first
    std::vector<bool> m_holdsNumbers;
    std::vector<double> m_widths;
    std::vector<double> m_heights;
    double m_padding = 0;
    double m_uprightHeight = 0; ///< of headers that are turned on end; 0 if none is
};

} // namespace

void setTable(Galley& galley, const Table& table)
{
    TableSetter(galley, table, {}).set();
}

void setMatrix(Galley& galley, const Matrix& matrix)
{
    const bool hasPlan = std::ranges::any_of(matrix.cells, &Matrix::Cell::isCurrent);
    Table table{matrix.title, {{{}, matrix.corner}}, {},
        Text::join({matrix.note, hasPlan ? TR("report", "The frame marks the plan.") : Text()}, " ")};
    for (const Text& label : matrix.columns)
        table.columns.push_back({.label = label, .figures = true});
    for (std::size_t cell = 0; cell < matrix.cells.size(); ++cell) {
        if (cell % matrix.columns.size() == 0)
            table.rows.push_back({{matrix.rows[table.rows.size()]}});
        table.rows.back().cells.push_back(Text::join(matrix.cells[cell].lines, "\n"));
    }
    TableSetter(galley, table, matrix.cells).set();
}

} // namespace muster
