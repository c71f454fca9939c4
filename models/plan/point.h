// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace muster {

struct Point
{
    double x = 0;
    double y = 0;
};

constexpr Point operator-(Point one, Point other)
{
    return {one.x - other.x, one.y - other.y};
}

constexpr Point operator+(Point one, Point other)
{
    return {one.x + other.x, one.y + other.y};
}

constexpr Point operator*(Point point, double factor)
{
    return {point.x * factor, point.y * factor};
}

constexpr double dot(Point one, Point other)
{
    return one.x * other.x + one.y * other.y;
}

// On a map, x grows east and y south. Headings are degrees clockwise from north.

double distanceBetween(Point from, Point to);
/// From 0 up to 360.
double headingBetween(Point from, Point to);
Point stepFrom(Point from, double heading, double distance);

} // namespace muster
