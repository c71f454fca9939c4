// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"

#include <QString>

namespace muster {

QString plainTextOf(const Report& report);

/// One page that needs no other file. `drawChart` gives a chart of the given width in pixels as an SVG element.
QString htmlOf(const Report& report, const std::function<QString(const Chart&, int width)>& drawChart);

} // namespace muster
