// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QPalette>

class QCustomPlot;

namespace muster {

/// Puts the strips under a plot's x axis, and makes room for them there.
void addStrips(QCustomPlot& plot, std::vector<Strip> strips, const QPalette& palette, const QFont& font);

} // namespace muster
