// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/report.h"

#include <QString>

namespace muster {

/// Gives pictures of a width in pixels as SVG elements.
struct Illustrator
{
    std::function<QString(const Chart&, int width)> chart;
    std::function<QString(const MapFigure&, int width)> map;
};

/// One page that needs no other file.
QString htmlOf(const Report& report, const Illustrator& draw);

} // namespace muster
