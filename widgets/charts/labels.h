// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QPalette>

class QCustomPlot;

namespace muster {

struct ChartLabel
{
    enum class Kind : std::uint8_t {
        Cursor, ///< above the plot, at its x
        Upright, ///< likewise, where the cursor's leaves room
        Point, ///< beside a point, where no line runs; left out if there is no such place
    };

    Kind kind = Kind::Point;
    Point at;
    QString text;
};

/// Writes the labels clear of the plot's lines and of each other, however it is zoomed, and makes room above it.
void addLabels(QCustomPlot& plot, std::vector<ChartLabel> labels, const QPalette& palette, const QFont& font);

} // namespace muster
