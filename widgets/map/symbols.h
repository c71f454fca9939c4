// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/map_picture.h"

#include <QPalette>

class QPainter;

// How each counter and mark looks, in pixels.

namespace muster {

constexpr double counterRadius = 9;

/// Attackers are filled and defenders have a pale core, so that the sides differ without colour.
void paintCounter(
    QPainter& painter, const Counter& counter, QPointF at, std::optional<Side> side, const QPalette& palette);

struct Imprint
{
    QPointF at;
    QPointF to;
    double radius = 0;
    double heading = 0;
    double halfAngle = 0;
};

void paintMark(
    QPainter& painter, const Layer& layer, const Imprint& imprint, std::optional<Side> side, const QPalette& palette);
/// A small example of a layer, for the legend.
void paintSwatch(QPainter& painter, const Layer& layer, const QRectF& area, const QPalette& palette);

/// A step on the screen along a heading.
QPointF along(double heading, double length);

} // namespace muster
