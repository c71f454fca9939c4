// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/rules.h"
#include "models/plan/point.h"

// The field: open ground with round patches.

namespace muster::battletech {

constexpr bool isCover(Ground ground)
{
    return ground <= Ground::Whirlwind;
}

struct Patch
{
    Ground ground = Ground::Forest;
    Point centre;
    double radius = 0;
};

/// What a unit stands on. A hill may have a wood on it.
struct Footing
{
    Ground ground = Ground::Open;
    bool isHigh = false;
};

enum class Clearance : std::uint8_t { Clear, Obstructed, Blocked };

/// What lies between two units.
struct Line
{
    double distance = 0;
    double cover = 0; ///< metres of it
    Clearance clearance = Clearance::Clear;
};

inline double lengthOf(Point way)
{
    return std::sqrt(dot(way, way));
}
/// Of length 1; east if the two are the same.
inline Point directionBetween(Point from, Point to)
{
    const double length = lengthOf(to - from);
    return length > 0 ? (to - from) * (1 / length) : Point{1, 0};
}

constexpr bool isInside(Point at, Point centre, double radius)
{
    return dot(at - centre, at - centre) <= radius * radius + epsilon;
}
/// Whether the straight line between two places touches a circle.
bool touches(Point from, Point to, Point centre, double radius);

/// Where a way enters a patch and where it leaves it, in metres from its start. Both are 0 if it passes by.
inline std::pair<double, double> crossingOf(const Patch& patch, Point from, Point direction)
{
    const Point toCentre = patch.centre - from;
    const double along = dot(toCentre, direction);
    const double squared = patch.radius * patch.radius - dot(toCentre, toCentre) + along * along;
    if (squared <= 0)
        return {};
    const double half = std::sqrt(squared);
    return {along - half, along + half};
}

inline double metresInside(const Patch& patch, Point from, Point direction, double length)
{
    const auto [enters, leaves] = crossingOf(patch, from, direction);
    return positivePart(std::min(length, leaves) - positivePart(enters));
}

Footing footingAt(std::span<const Patch> patches, Point at);
/// Cover in which neither end stands obstructs a line, and such a hill blocks it.
Line lineBetween(std::span<const Patch> patches, Point from, Point to);

/// What a metre of each ground takes of a unit's move.
using WayCosts = std::array<double, groundCount>;
WayCosts wayCostsOf(const GroundRules& rules, Drive drive, Weight weight, bool isSprint);
/// How far a move of `allowance` metres leads in a direction of length 1.
double lengthOfWay(
    const WayCosts& costs, std::span<const Patch> patches, Point from, Point direction, double allowance);

} // namespace muster::battletech
