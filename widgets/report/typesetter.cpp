// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/typesetter.h"

#include "models/formats/wording.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/plotting.h"
#include "widgets/common/theme.h"
#include "widgets/map/map_painter.h"
#include "widgets/report/card_setter.h"
#include "widgets/report/table_setter.h"
#include "widgets/verdict/verdict_bar.h"

#include <QPainter>

namespace muster {
namespace {

constexpr double titleHeight = 15;
/// A chart's type is made for the screen, and is larger than the page's.
constexpr double chartScale = 0.84;

double heightOf(const Charts& row)
{
    double height = 0;
    for (const Chart& chart : row.charts) {
        const auto lines = static_cast<double>(std::min(mostSeriesDrawn, chart.chosenSeries().size()));
        const double legend = chart.style == Chart::Style::Bars ? -45 : lines * (row.charts.size() > 1 ? 12 : 6);
        height = std::max(height, chartScale * ((chart.heat ? 320 : 255) + legend + stripsHeightOnPaper(chart)));
    }
    return height;
}

/// The room for a section's opening sentences and the start of the block after them.
double roomToOpen(const Galley& galley, const Block& block)
{
    if (const auto* charts = std::get_if<Charts>(&block))
        return heightOf(*charts) + 90;
    if (const auto* card = std::get_if<Card>(&block))
        return roomFor(galley, *card) + 45;
    return 110;
}

struct BlockSetter
{
    Galley& galley;

    void operator()(const Heading& heading) const { galley.head(say(heading.text)); }
    void operator()(const Table& table) const { setTable(galley, table); }
    void operator()(const Matrix& matrix) const { setMatrix(galley, matrix); }
    void operator()(const Card& card) const { setCard(galley, card); }

    void operator()(const Paragraph& paragraph) const
    {
        using enum Paragraph::Style;
        const QString text = say(paragraph.text);
        if (paragraph.style == Strong)
            galley.write({text, paperFont(12, true)}, 4);
        else if (paragraph.style == Note)
            galley.write({text, paperFont(9), greyInk()}, 4);
        else
            galley.write({text, paperFont(10)}, 2, paragraph.style == Bullet ? 11 : 0);
    }

    void operator()(const Verdict& verdict) const
    {
        constexpr double barHeight = 13;
        galley.skip(2);
        galley.require(90);
        galley.mark([verdict, bar = QRectF(0, galley.top(), galley.width(), barHeight)](
                        QPainter& painter) { paintShares(painter, bar, verdict, paperPalette()); });
        galley.advance(barHeight + 5);
        galley.write({say(verdict.headline()), paperFont(17, true)}, 2);
        galley.write({say(verdict.caveat), paperFont(10, true), warningColour(paperPalette())}, 2);
        galley.write({say(Text::join(verdict.costs, " · ")), paperFont(11)}, 2);
        galley.write({say(verdict.basis), paperFont(9), greyInk()}, 0);
    }

    void operator()(const Charts& row) const
    {
        const double width = galley.width() / static_cast<double>(row.charts.size());
        const double height = heightOf(row);
        galley.skip(6);
        // With room for a line or two about it.
        galley.require(titleHeight + height + (row.charts.front().findings.empty() ? 0 : 30));
        double left = 0;
        for (const Chart& chart : row.charts) {
            galley.put({left, galley.top(), width, titleHeight}, {say(chart.title), paperFont(11, true)});
            galley.mark([chart, area = QRectF(left, galley.top() + titleHeight, width, height),
                            picture = std::make_shared<QPicture>()](QPainter& painter) {
                if (picture->isNull())
                    *picture = chartPicture(chart, (area.size() / chartScale).toSize());
                painter.save();
                painter.scale(chartScale, chartScale);
                drawPicture(painter, area.topLeft() / chartScale, *picture);
                painter.restore();
            });
            left += width;
        }
        galley.advance(titleHeight + height + 3);
    }

    void operator()(const MapFigure& map) const
    {
        const double height = map.isLarge ? 440 : 250;
        galley.skip(6);
        galley.require(2 * titleHeight + height);
        galley.write({say(map.picture.title), paperFont(11, true)}, 3);
        galley.mark([picture = map.picture, area = QRectF(0, galley.top(), galley.width(), height)](
                        QPainter& painter) { paintMapOnPaper(painter, picture, area); });
        galley.advance(height + 4);
    }
};

} // namespace

void setTitle(Galley& galley, const Report& report)
{
    galley.write({say(report.title), paperFont(21, true)}, 1);
    galley.write({say(report.subtitle), paperFont(11), greyInk()}, 7);
}

void setBlocks(Galley& galley, std::span<const Block* const> blocks)
{
    for (std::size_t index = 0; index < blocks.size(); ++index) {
        std::visit(BlockSetter{galley}, *blocks[index]);
        // A section that opens with a few sentences starts on the page that has room for what they are about.
        const std::span opening = blocks.subspan(index + 1, std::min<std::size_t>(3, blocks.size() - index - 1));
        const auto other = std::ranges::find_if(
            opening, [](const Block* block) { return !std::holds_alternative<Paragraph>(*block); });
        if (std::holds_alternative<Heading>(*blocks[index]) && other != opening.end() && other != opening.begin())
            galley.require(roomToOpen(galley, **other));
    }
}

} // namespace muster
