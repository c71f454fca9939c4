// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/charts/curve_style.h"

#include "models/formats/wording.h"
#include "widgets/common/theme.h"

#include <qcustomplot.h>

namespace muster {

std::vector<int> drawnSeries(const Chart& chart)
{
    std::vector<int> chosen = chart.chosenSeries();
    while (chosen.size() > mostSeriesDrawn) {
        const auto defends = [&](int index) { return chart.series[index].side == Side::Defender; };
        const bool defendersLead = 2 * std::ranges::count_if(chosen, defends) > std::ssize(chosen);
        const auto last = std::ranges::find(
            std::reverse_iterator(chosen.end()), std::reverse_iterator(chosen.begin()), defendersLead, defends);
        chosen.erase(std::prev(last.base()));
    }
    return chosen;
}

void colourCurves(Chart& chart, QHash<QString, int>& earlier)
{
    const std::vector<int> drawn = drawnSeries(chart);
    const auto isOnlyOfItsSide = [&](const Series& series) {
        return series.side && std::ranges::count(chart.series, series.side, &Series::side) == 1;
    };
    if (chart.style == Chart::Style::Bars || std::ranges::all_of(chart.series, isOnlyOfItsSide))
        return;

    QSet<int> taken;
    for (const int index : drawn)
        taken << chart.series[index].colour;
    for (const bool isNew : {false, true}) {
        for (const int index : drawn) {
            Series& series = chart.series[index];
            int colour = isNew ? 0 : earlier.value(say(series.label), -1);
            while (isNew && taken.contains(colour))
                ++colour;
            if (series.colour < 0 && colour >= 0 && !taken.contains(colour)) {
                taken << colour;
                earlier[say(series.label)] = series.colour = colour;
            }
        }
    }
}

QColor colourOf(const Series& series, const QPalette& palette)
{
    return series.colour < 0 ? sideColour(series.side, palette) : curveColour(series.colour, palette);
}

QCPScatterStyle markerOf(const Series& series, const QPalette& palette)
{
    // Seven shapes for eight colours, so that a colour that comes round again has another shape.
    static constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
        QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond, QCPScatterStyle::ssCross,
        QCPScatterStyle::ssTriangleInverted, QCPScatterStyle::ssStar};
    const QColor colour = colourOf(series, palette);
    const bool isHollow = series.side == Side::Defender || series.colour >= std::ssize(shapes);
    return {shapes[std::max(0, series.colour) % shapes.size()], QPen(colour, 1.3),
        isHollow ? palette.color(QPalette::Base) : colour, 6};
}

} // namespace muster
