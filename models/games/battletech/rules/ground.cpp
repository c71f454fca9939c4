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
    const Point way = to - from;
    Line line{lengthOf(way)};
    for (const Patch& patch : patches) {
        // Most patches lie to one side, which takes no root to see.
        const double aside = dot({-way.y, way.x}, patch.centre - from);
        if (patch.ground > Ground::Hill || aside * aside >= patch.radius * patch.radius * dot(way, way))
            continue;
        const double metres = metresInside(patch, from, way * (1 / line.distance), line.distance);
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
            const auto [enters, leaves] = crossingOf(patch, from, direction);
            if (leaves <= gone || patch.ground == Ground::Hill)
                continue;
            edge = std::min(edge, enters > gone ? enters : leaves);
            cost = enters > gone ? cost : costs[ordinal(patch.ground)];
        }
        if (allowance <= (edge - gone) * cost)
            return gone + allowance / cost;
        allowance -= (edge - gone) * cost;
        gone = edge;
    }
}

} // namespace muster::battletech
