// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/presentation/chart.h"

#include <QPalette>

namespace muster {

/// What these series have at one x, the highest first and each with its swatch, as markup. `y` picks a heat map's row.
QString readoutAt(const Chart& chart, const std::vector<int>& series, Point at, const QPalette& palette);

} // namespace muster
