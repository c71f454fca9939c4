// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/terms.h"
#include "models/plan/positions.h"

// Places are in units, 10,000 to a sector; x grows east and y south.

namespace muster::empire {

inline constexpr double orbitReach = 250;

struct Sector
{
    int x = 0;
    int y = 0;

    Point centre() const { return {(x + 0.5) * sectorSize, (y + 0.5) * sectorSize}; }
    bool operator==(const Sector&) const = default;
};

inline Sector sectorOf(Point at)
{
    return {static_cast<int>(std::floor(at.x / sectorSize)), static_cast<int>(std::floor(at.y / sectorSize))};
}

inline bool isInSectorZero(Point at)
{
    return std::max(at.x, at.y) < sectorSize && std::min(at.x, at.y) >= 0;
}

inline double squaredDistance(Point from, Point to)
{
    return dot(to - from, to - from);
}

inline bool isNearer(Point from, Point to, double limit)
{
    return squaredDistance(from, to) < limit * limit;
}

/// An angle as a bearing: more than -180, and up to 180.
inline double asBearing(double angle)
{
    return angle - 360 * std::ceil((angle - 180) / 360);
}

inline double asHeading(double angle)
{
    return angle - 360 * std::floor(angle / 360);
}

} // namespace muster::empire
