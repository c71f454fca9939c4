// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/plan/point.h"

#include <cmath>
#include <numbers>

namespace muster {
namespace {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

} // namespace

double distanceBetween(Point from, Point to)
{
    return std::sqrt(dot(to - from, to - from));
}

double headingBetween(Point from, Point to)
{
    const double degrees = std::atan2(to.x - from.x, from.y - to.y) * degreesPerRadian;
    return degrees < 0 ? degrees + 360 : degrees;
}

Point stepFrom(Point from, double heading, double distance)
{
    return {from.x + distance * std::sin(heading / degreesPerRadian),
        from.y - distance * std::cos(heading / degreesPerRadian)};
}

} // namespace muster
