// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/typesetter.h"

#include "models/formats/output/table_text.h"
#include "models/formats/wording.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/plotting.h"
#include "widgets/common/theme.h"
#include "widgets/map/map_painter.h"
#include "widgets/verdict/verdict_bar.h"

#include <QGuiApplication>
#include <QPainter>

#include <numeric>
#include <span>

using namespace Qt::StringLiterals;

namespace muster {
namespace {

constexpr int bodySize = 12;
constexpr int tableSize = 11;
constexpr double cellPadding = 5;
constexpr double rowPadding = 2.5;
constexpr double titleHeight = 17;
constexpr int wrapping = Qt::TextWordWrap;

/// Words with their font, measured for a width.
struct Words
{
    QString text;
    QFont font;
    QColor colour = paperPalette().color(QPalette::Text);
    int flags = wrapping;

    double width() const { return QFontMetricsF(font).horizontalAdvance(text); }

    double height(double room)
    {
        const QFontMetricsF metrics(font);
        // What fits on one line here must stay on one on every device.
        if (text.isEmpty() || (metrics.horizontalAdvance(text) <= room && !text.contains(u'\n'))) {
            flags &= ~wrapping;
            return text.isEmpty() ? 0 : metrics.height();
        }
        // A name too long for its line is broken rather than cut off.
        if (metrics.boundingRect(QRectF(0, 0, room, 1e6), flags, text).width() > room + 1)
            flags = (flags & ~wrapping) | Qt::TextWrapAnywhere;
        return metrics.boundingRect(QRectF(0, 0, room, 1e6), flags, text).height();
    }
};

QColor greyInk()
{
    return mutedColour(paperPalette());
}

class Typesetter
{
public:
    explicit Typesetter(QSizeF page)
        : m_page(page)
        , m_pages(1)
    {
    }

    std::vector<Paper::Page> set(const Report& report)
    {
        write({say(report.title), paperFont(23, true)}, 1);
        write({say(report.subtitle), paperFont(bodySize), greyInk()}, 10);
        for (auto block = report.blocks.begin(); block != report.blocks.end(); ++block) {
            std::visit([this](const auto& part) { add(part); }, *block);
            if (std::holds_alternative<Heading>(*block))
                keepWithChart({std::next(block), report.blocks.end()});
        }
        return std::move(m_pages);
    }

private:
    /// Starts a new page unless this one has the room. A heading goes along with what follows it.
    void require(double height)
    {
        constexpr double headingHeight = 44;
        if (m_top > 0 && m_top + height + (m_heading ? headingHeight : 0) > m_page.height()) {
            m_pages.emplace_back();
            m_top = 0;
        }
        if (!m_heading)
            return;
        m_top += m_top > 0 ? 14 : 0;
        write({*std::exchange(m_heading, std::nullopt), paperFont(16, true)}, 2);
        fill({0, m_top, m_page.width(), 1}, greyInk());
        m_top += 5;
    }

    /// A section that opens with a few sentences about a chart starts on the page that has room for the chart.
    void keepWithChart(std::span<const Block> following)
    {
        constexpr double sentencesAndChart = 320;
        const std::span opening = following.first(std::min<std::size_t>(4, following.size()));
        const auto other = std::ranges::find_if(
            opening, [](const Block& block) { return !std::holds_alternative<Paragraph>(block); });
        if (other != opening.end() && std::holds_alternative<Charts>(*other))
            require(sentencesAndChart);
    }

    void fill(QRectF area, QColor colour)
    {
        m_pages.back().emplace_back([=](QPainter& painter) { painter.fillRect(area, colour); });
    }

    void put(QRectF area, const Words& words)
    {
        m_pages.back().emplace_back([=](QPainter& painter) {
            painter.setFont(words.font);
            painter.setPen(words.colour);
            // A little slack, since the device measures text a little differently.
            const bool right = (words.flags & Qt::AlignRight) != 0;
            painter.drawText(
                area.adjusted(right ? -3 : 0, 0, right ? 0 : 3, 0), words.flags | Qt::TextDontClip, words.text);
        });
    }

    void write(Words words, double spaceAfter, double indent = 0)
    {
        const double height = words.height(m_page.width() - indent);
        require(height);
        if (indent > 0)
            put({2, m_top, indent, height}, {u"•"_s, words.font});
        put({indent, m_top, m_page.width() - indent, height}, words);
        m_top += height + spaceAfter;
    }

    void add(const Heading& heading) { m_heading = say(heading.text); }

    void add(const Paragraph& paragraph)
    {
        write({say(paragraph.text), paperFont(tableSize)}, 3, paragraph.isBullet ? 12 : 0);
    }

    void add(const Verdict& verdict)
    {
        constexpr double barHeight = 16;
        m_pages.back().emplace_back([verdict, bar = QRectF(0, m_top, m_page.width(), barHeight)](
                                        QPainter& painter) { paintShares(painter, bar, verdict, paperPalette()); });
        m_top += barHeight + 7;
        write({say(verdict.headline()), paperFont(18, true)}, 3);
        write({say(verdict.caveat), paperFont(bodySize, true), warningColour(paperPalette())}, 2);
        write({say(Text::join(verdict.costs, " · ")), paperFont(bodySize)}, 2);
        write({say(verdict.basis), paperFont(tableSize), greyInk()}, 7);
    }

    void add(const Charts& row)
    {
        const double width = m_page.width() / static_cast<double>(row.charts.size());
        const auto lines = static_cast<double>(std::min(mostSeriesDrawn, row.charts.front().chosenSeries().size()));
        const double height = (row.charts.size() > 1 ? 235 : 225 + lines * 7) + stripsHeightOnPaper(row.charts.front());
        m_top += 8;
        require(titleHeight + height);
        double left = 0;
        for (const Chart& chart : row.charts) {
            put({left, m_top, width, titleHeight}, {say(chart.title), paperFont(bodySize, true)});
            m_pages.back().emplace_back([chart, area = QRectF(left, m_top + titleHeight, width, height),
                                            picture = std::make_shared<QPicture>()](QPainter& painter) {
                if (picture->isNull())
                    *picture = chartPicture(chart, area.size().toSize());
                drawPicture(painter, area.topLeft(), *picture);
            });
            left += width;
        }
        m_top += titleHeight + height + 4;
    }

    void add(const MapPicture& map)
    {
        constexpr double height = 300;
        m_top += 8;
        require(2 * titleHeight + height);
        write({say(map.title), paperFont(bodySize, true)}, 3);
        m_pages.back().emplace_back([map, area = QRectF(0, m_top, m_page.width(), height)](
                                        QPainter& painter) { paintMapOnPaper(painter, map, area); });
        m_top += height + 4;
    }

    void add(const Table& table)
    {
        std::vector<std::vector<Words>> lines = cellsOf(table);
        const std::vector<double> widths = columnWidths(table, lines);
        Words title{say(table.title), paperFont(bodySize, true)};
        const double headerHeight = heightOf(lines.front(), widths);
        m_top += 8;
        require(title.height(m_page.width()) + headerHeight + (lines.size() > 1 ? heightOf(lines[1], widths) : 0) + 30);
        write(title, 3);
        const auto header = [&] {
            fill({0, m_top, m_page.width(), headerHeight}, 0xeef0f4);
            putRow(lines.front(), widths, headerHeight);
        };
        header();
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            const double height = heightOf(lines[index + 1], widths);
            require(height);
            if (m_top == 0)
                header();
            if (table.rows[index].side)
                fill({0, m_top + 1, 2, height - 2}, sideColour(table.rows[index].side, paperPalette()));
            putRow(lines[index + 1], widths, height);
            fill({0, m_top - 0.25, m_page.width(), 0.5}, 0xd9dde3);
        }
        m_top += 3;
        write({say(table.note), paperFont(10), greyInk()}, 3);
    }

    /// The header first.
    static std::vector<std::vector<Words>> cellsOf(const Table& table)
    {
        const std::array fonts{paperFont(tableSize), paperFont(tableSize, true)};
        const std::array inks{Words().colour, greyInk()};
        std::vector<std::vector<Words>> lines(table.rows.size() + 1);
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const int flags = wrapping | static_cast<int>(holdsNumbers(table, column) ? Qt::AlignRight : Qt::AlignLeft);
            lines.front().push_back({say(table.columns[column].label), fonts[1], inks[0], flags});
            for (std::size_t index = 0; index < table.rows.size(); ++index) {
                const TableRow& row = table.rows[index];
                lines[index + 1].push_back(
                    {say(row.cells[column]), fonts[row.strong ? 1 : 0], inks[row.muted ? 1 : 0], flags});
            }
        }
        return lines;
    }

    /// Figures keep to one line, and their headers wrap before any words do.
    std::vector<double> columnWidths(const Table& table, const std::vector<std::vector<Words>>& lines) const
    {
        std::vector<double> widths;
        std::vector<double> floors;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            const Words& header = lines.front()[column];
            double cells = 0;
            for (const QString& word : header.text.split(u' '))
                cells = std::max(cells, Words{word, header.font}.width());
            for (std::size_t line = 1; line < lines.size(); ++line)
                cells = std::max(cells, lines[line][column].width());
            widths.push_back(std::min(m_page.width(), std::max(cells, header.width()) + 2 * cellPadding + 1));
            floors.push_back(holdsNumbers(table, column) ? cells + 2 * cellPadding + 1 : 0);
        }
        const auto spare = [&] { return m_page.width() - std::reduce(widths.begin(), widths.end()); };
        for (std::size_t column = 0; column < widths.size() && spare() < 0; ++column)
            widths[column] = floors[column] > 0 ? floors[column] : widths[column];
        while (spare() < 0)
            *std::ranges::max_element(widths) -= 1;
        const double share = spare() / static_cast<double>(widths.size());
        for (double& width : widths)
            width += share;
        return widths;
    }

    static double heightOf(std::vector<Words>& cells, const std::vector<double>& widths)
    {
        double height = 0;
        for (std::size_t column = 0; column < cells.size(); ++column)
            height = std::max(height, cells[column].height(widths[column] - 2 * cellPadding));
        return height + 2 * rowPadding;
    }

    void putRow(const std::vector<Words>& cells, const std::vector<double>& widths, double height)
    {
        double left = 0;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            put({left + cellPadding, m_top + rowPadding, widths[column] - 2 * cellPadding, height}, cells[column]);
            left += widths[column];
        }
        m_top += height;
    }

    QSizeF m_page;
    std::vector<Paper::Page> m_pages;
    double m_top = 0;
    std::optional<QString> m_heading;
};

} // namespace

std::vector<Paper::Page> typeset(const Report& report, QSizeF page)
{
    return Typesetter(page).set(report);
}

} // namespace muster
