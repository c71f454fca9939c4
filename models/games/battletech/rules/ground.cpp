// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/ground.h"

namespace muster::battletech {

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
        const bool isIn = isInside(at, patch.centre, patch.radius);
        footing.isHigh |= isIn & (patch.ground == Ground::Hill);
        footing.ground = (isIn & (patch.ground != Ground::Hill)) ? patch.ground : footing.ground;
    }
    return footing;
}

Line lineBetween(std::span<const Patch> patches, Point from, Point to)
{
    Lines<double> line(to.x - from.x, to.y - from.y);
    for (const Patch& patch : patches) {
        const Point centre = patch.centre - from;
        if (patch.ground == Ground::Hill)
            line.addHill(centre.x, centre.y, patch.radius);
        else if (isCover(patch.ground))
            line.addCover(centre.x, centre.y, patch.radius);
    }
    return {line.distance, line.cover, clearanceOf(line.isObstructed, line.isBlocked)};
}

WayCosts wayCostsOf(const GroundRules& rules, Drive drive, Weight weight, bool isSprint)
{
    using enum Ground;
    constexpr std::array listed{
        Forest, Water, Road, Rubble, Whirlwind, Crystals, Radiation, Rough, Marsh, Geothermal, Ice};
    std::array<double, listed.size()> percent{100 * rules.forestCost, 100 * rules.waterCost, 100 * rules.roadCost};
    std::ranges::copy_backward(rules.legsPercent, percent.end());
    if (drive != Drive::Legs)
        percent = drive == Drive::Tracks ? rules.tracksPercent : rules.wheelsPercent;

    WayCosts costs{};
    costs.fill(1);
    for (std::size_t index = 0; index < listed.size(); ++index)
        costs[ordinal(listed[index])] = percent[index] / 100;
    if (drive != Drive::Wheels && weight >= Weight::Heavy)
        costs[ordinal(Rubble)] = rules.heavyRubbleCost;
    for (const Ground cover : {Forest, Rubble, Whirlwind})
        costs[ordinal(cover)] *= isSprint ? rules.sprintInCover : 1;
    return costs;
}

double lengthOfWay(const WayCosts& costs, std::span<const Patch> patches, Point from, Point direction, double allowance)
{
    // From one edge of a patch to the next. Where patches overlap, the last one counts, as it does under foot.
    for (double gone = 0;;) {
        double cost = 1;
        double edge = HUGE_VAL;
        for (const Patch& patch : patches) {
            const Point centre = patch.centre - from;
            const Crossing<double> way(centre.x, centre.y, patch.radius, direction.x, direction.y);
            const bool isAhead = way.meets() & (way.leaves > gone) & (patch.ground != Ground::Hill);
            const bool isEntered = way.enters <= gone;
            edge = least(edge, isAhead ? (isEntered ? way.leaves : way.enters) : HUGE_VAL);
            cost = (isAhead & isEntered) ? costs[ordinal(patch.ground)] : cost;
        }
        if (allowance <= (edge - gone) * cost)
            return gone + allowance / cost;
        allowance -= (edge - gone) * cost;
        gone = edge;
    }
}

} // namespace muster::battletech
