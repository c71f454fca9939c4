// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QHash>
#include <QPalette>

class QCPScatterStyle;

// Which of a chart's series are drawn, and how they are told apart.
namespace muster {

/// More lines than this cannot be told apart.
constexpr std::size_t mostSeriesDrawn = 12;

/// The chosen series that are drawn. If there are too many, each side gets its share.
std::vector<int> drawnSeries(const Chart& chart);

/// Gives each drawn series a colour of its own, unless each is a side's only one. `earlier` has the colours that
/// curves had, by label, and learns the new ones.
void colourCurves(Chart& chart, QHash<QString, int>& earlier);

QColor colourOf(const Series& series, const QPalette& palette);
QCPScatterStyle markerOf(const Series& series, const QPalette& palette);

} // namespace muster
