// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/charts/curve_style.h"

#include <QSet>

class QCustomPlot;

// Turns a Chart into a QCustomPlot, the same way for the screen and for paper.

namespace muster {

/// On the line between its points; nothing beyond its ends.
std::optional<double> heightAt(const Series& series, double x);

/// With the series of these labels no longer chosen.
Chart withoutLines(const Chart& chart, const QSet<QString>& hidden);

/// Gives a new plot its axes, legend and layers.
void setUpPlot(QCustomPlot& plot);

/// Replaces what the plot shows, and fits the axes to it. The chart has been through colourCurves().
/// Series whose label is `hidden` keep only their legend entry.
void drawChart(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font, int width,
    const QSet<QString>& hidden = {});

/// What a chart's strips add to its height.
int stripsHeightOnPaper(const Chart& chart);

} // namespace muster
