// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/map_picture.h"

#include <QRectF>

namespace muster {

/// Which part of a map fills an area of the screen or page.
struct Camera
{
    QRectF area;
    Point centre;
    double scale = 1; ///< pixels for each unit of distance

    /// With room round the edge for names. It shows at least `leastSpan` each way.
    static Camera fitting(const QRectF& area, const Bounds& bounds, double leastSpan);

    QPointF toScreen(Point at) const { return area.center() + QPointF(at.x - centre.x, at.y - centre.y) * scale; }
    Point toMap(QPointF position) const;
    /// Keeps what is under `pivot` there.
    void zoom(double factor, QPointF pivot);
    /// Whether it shows all that `fitted` does, and not so small that it ought to move in.
    bool serves(const Camera& fitted, const Bounds& bounds) const;
};

/// The least of 1, 2 or 5 times a power of ten that is at least this.
double roundStep(double least);

} // namespace muster
