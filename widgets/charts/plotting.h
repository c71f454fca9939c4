// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QPalette>
#include <QPicture>
#include <QSet>

class QCustomPlot;

// Turns a Chart into a QCustomPlot, the same way for the screen and for paper.

namespace muster {

/// More lines than this cannot be told apart.
constexpr std::size_t mostSeriesDrawn = 12;
/// The chosen series that are drawn. If there are too many, each side gets its share.
std::vector<int> drawnSeries(const Chart& chart);

/// On the line between its points; nothing beyond its ends.
std::optional<double> heightAt(const Series& series, double x);

/// Gives a new plot its axes, legend and layers.
void setUpPlot(QCustomPlot& plot);

/// Replaces what the plot shows, and fits the axes to it. Series whose label is `hidden` keep only their legend entry.
void drawChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font, int width,
    const QSet<QString>& hidden = {});

/// What a chart's strips add to its height.
int stripsHeightOnPaper(const Chart& chart);

} // namespace muster
