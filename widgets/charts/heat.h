// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QPalette>

class QCustomPlot;

namespace muster {

/// Fills a plot with the cells of a chart's heat map, and fits the axes to them. The y axis counts its rows.
void addHeat(QCustomPlot& plot, const Chart& chart, const QPalette& palette, const QFont& font);

} // namespace muster
