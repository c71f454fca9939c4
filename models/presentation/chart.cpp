// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/presentation/chart.h"

#include "models/random/distribution.h"

#include <algorithm>

namespace muster {

Text Axis::show(double value) const
{
    const auto index = static_cast<std::size_t>(value);
    return value >= 0 && index < names.size() ? names[index] : Text(value, format);
}

std::vector<int> Chart::chosenSeries() const
{
    std::vector<int> chosen;
    for (int index = 0; index < std::ssize(series); ++index) {
        bool wanted = !series[index].isGhost;
        for (std::size_t facet = 0; facet < facets.size(); ++facet)
            wanted = wanted && facets[facet].options[series[index].facets[facet]].chosen;
        if (wanted)
            chosen.push_back(index);
    }
    return chosen;
}

std::vector<Crossover> crossovers(const Chart& chart, const std::vector<int>& series)
{
    if (series.size() < 2)
        return {};
    const auto& points = chart.series[series.front()].points;
    const auto height = [&](int index, std::size_t point) { return chart.series[index].points[point].y; };
    const auto highestAt = [&](std::size_t point) {
        return std::ranges::max(series, {}, [&](int index) { return height(index, point); });
    };
    double peak = 0;
    for (std::size_t point = 0; point < points.size(); ++point)
        peak = std::max(peak, height(highestAt(point), point));

    // Curves that brush each other near the floor are not worth a mark.
    const double negligible = peak * 0.01;
    std::vector<Crossover> found;
    int leader = highestAt(0);
    for (std::size_t point = 1; point < points.size(); ++point) {
        const int next = highestAt(point);
        if (height(next, point) - height(leader, point) <= negligible)
            continue;
        std::size_t last = point - 1;
        while (last > 0 && height(next, last) > height(leader, last))
            --last;
        const double lead = height(leader, last) - height(next, last);
        const double share = std::clamp(lead / (lead + height(next, last + 1) - height(leader, last + 1)), 0.0, 1.0);
        found.push_back({{points[last].x + share * (points[last + 1].x - points[last].x),
                             height(next, last) + share * (height(next, last + 1) - height(next, last))},
            next});
        leader = next;
    }
    return found;
}

Chart barChart(const Distribution& distribution, Text title, Text amountLabel, Side side)
{
    const std::vector<double>& chances = distribution.chances();
    const auto first
        = std::ranges::find_if(chances, [](double probability) { return probability > 0; }) - chances.begin();
    constexpr std::ptrdiff_t mostBars = 120;
    const auto width = 1 + (std::ssize(chances) - first) / mostBars;

    Series bars{.label = TR("views", "Chance"), .side = side};
    for (auto amount = first; amount < std::ssize(chances); ++amount) {
        if ((amount - first) % width == 0)
            bars.points.push_back({static_cast<double>(amount) + static_cast<double>(width - 1) / 2, 0});
        bars.points.back().y += chances[amount];
    }
    return {.title = std::move(title),
        .style = Chart::Style::Bars,
        .x = {std::move(amountLabel)},
        .y = {TR("views", "Chance"), {NumberStyle::Chance, 1}},
        .barWidth = static_cast<double>(width),
        .series = {bars}};
}

} // namespace muster
