// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/readout.h"

#include "models/formats/wording.h"
#include "widgets/charts/plotting.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace muster {

namespace {

QString lineOf(const QColor& swatch, const Text& label, const Text& figure)
{
    return u"<tr><td style='color: %1'>%2</td><td>&nbsp;%3&nbsp;&nbsp;</td><td align=right>%4</td></tr>"_s.arg(
        swatch.name(), swatch.isValid() ? u"■"_s : QString(), say(label).toHtmlEscaped(), say(figure).toHtmlEscaped());
}

} // namespace

QString readoutAt(const Chart& chart, const std::vector<int>& series, Point at, const QPalette& palette)
{
    const bool isBar = chart.style == Chart::Style::Bars;
    const double half = chart.barWidth / 2;
    Text heading = Text::join({chart.x.label,
                                  isBar && chart.barWidth > 1 ? TR("charts", "%1 to %2")
                                                                    .with(chart.x.show(std::ceil(at.x - half)),
                                                                        chart.x.show(std::floor(at.x + half)))
                                                              : chart.x.show(at.x)},
        " ");
    std::vector<std::pair<double, int>> heights;
    if (const std::optional<HeatMap>& heat = chart.heat) {
        const auto row
            = static_cast<std::size_t>(std::clamp(std::round(at.y), 0.0, static_cast<double>(heat->ys.size() - 1)));
        const HeatMap::Cell cell
            = heat->cells[row * heat->xs.size() + (std::ranges::find(heat->xs, at.x) - heat->xs.begin())];
        heading = Text::join({heading, Text::join({heat->rows.label, heat->rows.show(heat->ys[row])}, " ")});
        heights.emplace_back(cell.value, cell.series);
    }
    for (const int index : chart.heat ? std::vector<int>() : series) {
        if (const std::optional<double> height = heightAt(chart.series[index], at.x))
            heights.emplace_back(*height, index);
    }
    std::ranges::stable_sort(heights, std::greater(), &std::pair<double, int>::first);

    QString lines;
    for (const auto& [y, index] : heights) {
        const Series& each = chart.series[index];
        lines += lineOf(colourOf(each, palette), isBar || each.label.empty() ? chart.y.label : each.label,
            isBar && y == 0 ? TR("charts", "none") : Text(y, chart.y.format));
    }
    for (const Strip& strip : chart.strips) {
        for (const Strip::Band& band : strip.bands) {
            if (strip.series < 0 && band.from <= at.x && at.x < band.to)
                lines += lineOf({}, strip.label, band.label);
        }
    }
    return u"<b>%1</b><table cellspacing=0>%2</table>"_s.arg(say(heading).toHtmlEscaped(), lines);
}

} // namespace muster
