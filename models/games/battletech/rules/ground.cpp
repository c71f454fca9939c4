// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/ground.h"

namespace muster::battletech {
namespace {

/// The metres that a way of this length and direction runs inside a patch.
inline double metresInside(const Patch& patch, Point from, Point direction, double length)
{
    const Point toCentre = patch.centre - from;
    const double along = dot(toCentre, direction);
    const double squared = patch.radius * patch.radius - dot(toCentre, toCentre) + along * along;
    if (squared <= 0)
        return 0;
    const double half = std::sqrt(squared);
    return positivePart(std::min(length, along + half) - positivePart(along - half));
}

double costPerMetre(const GroundRules& rules, Ground ground)
{
    if (ground == Ground::Forest)
        return rules.forestCost;
    if (ground == Ground::Water)
        return rules.waterCost;
    return ground == Ground::Road ? rules.roadCost : 1;
}

} // namespace

bool touches(Point from, Point to, Point centre, double radius)
{
    const Point way = to - from;
    const double share = dot(way, way) > 0 ? std::clamp(dot(centre - from, way) / dot(way, way), 0.0, 1.0) : 0;
    return isInside(from + way * share, centre, radius);
}

Footing footingAt(std::span<const Patch> patches, Point at)
{
    Footing footing;
    for (const Patch& patch : patches) {
        if (!isInside(at, patch.centre, patch.radius))
            continue;
        if (patch.ground == Ground::Hill)
            footing.isHigh = true;
        else
            footing.ground = patch.ground;
    }
    return footing;
}

Line lineBetween(std::span<const Patch> patches, Point from, Point to)
{
    Line line{lengthOf(to - from)};
    if (line.distance == 0)
        return line;
    const Point direction = (to - from) * (1 / line.distance);
    for (const Patch& patch : patches) {
        const double metres = patch.ground <= Ground::Hill ? metresInside(patch, from, direction, line.distance) : 0;
        if (metres == 0)
            continue;
        const bool isHill = patch.ground == Ground::Hill;
        line.cover += isHill ? 0 : metres;
        if (!isInside(from, patch.centre, patch.radius) && !isInside(to, patch.centre, patch.radius))
            line.clearance = std::max(line.clearance, isHill ? Clearance::Blocked : Clearance::Obstructed);
    }
    line.cover = std::min(line.cover, line.distance);
    return line;
}

double costOfWay(const GroundRules& rules, std::span<const Patch> patches, Point from, Point to)
{
    const double length = lengthOf(to - from);
    if (length == 0)
        return 0;
    const Point direction = (to - from) * (1 / length);
    double cost = length;
    for (const Patch& patch : patches) {
        if (const double extra = costPerMetre(rules, patch.ground) - 1; extra != 0)
            cost += extra * metresInside(patch, from, direction, length);
    }
    // Patches that overlap do not add up.
    const auto [least, most] = std::minmax({1.0, rules.forestCost, rules.waterCost, rules.roadCost});
    return std::clamp(cost, length * least, length * most);
}

} // namespace muster::battletech
