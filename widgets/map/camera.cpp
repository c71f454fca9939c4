// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/map/camera.h"

#include <cmath>

namespace muster {

Camera Camera::fitting(const QRectF& area, const Bounds& bounds, double leastSpan)
{
    const double across
        = std::max(40.0, area.width() * 0.9 - 110) / std::max(leastSpan, bounds.most.x - bounds.least.x);
    const double down = std::max(40.0, area.height() * 0.9 - 80) / std::max(leastSpan, bounds.most.y - bounds.least.y);
    return {area, {(bounds.least.x + bounds.most.x) / 2, (bounds.least.y + bounds.most.y) / 2}, std::min(across, down)};
}

Point Camera::toMap(QPointF position) const
{
    const QPointF offset = (position - area.center()) / scale;
    return {centre.x + offset.x(), centre.y + offset.y()};
}

void Camera::zoom(double factor, QPointF pivot)
{
    const Point held = toMap(pivot);
    scale = std::clamp(scale * factor, 1e-6, 50.0);
    const Point slipped = toMap(pivot);
    centre = {centre.x + held.x - slipped.x, centre.y + held.y - slipped.y};
}

bool Camera::serves(const Camera& fitted, const Bounds& bounds) const
{
    const QRectF inner = area.adjusted(30, 18, -30, -34);
    return area == fitted.area && scale > fitted.scale / 3 && inner.contains(toScreen(bounds.least))
        && inner.contains(toScreen(bounds.most));
}

double roundStep(double least)
{
    const double magnitude = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * magnitude >= least)
            return multiple * magnitude;
    }
    return 10 * magnitude;
}

} // namespace muster
