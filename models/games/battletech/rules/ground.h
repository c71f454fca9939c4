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

constexpr Clearance clearanceOf(bool isObstructed, bool isBlocked)
{
    return std::max(
        isObstructed ? Clearance::Obstructed : Clearance::Clear, isBlocked ? Clearance::Blocked : Clearance::Clear);
}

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

/// Where a way enters a circle and where it leaves it, in metres from its start.
template<typename Number>
struct Crossing
{
    /// The centre is so far east and south of the start, and the way's direction has a length of 1.
    Crossing(const Number& toEast, const Number& toSouth, const Number& radius, const Number& east, const Number& south)
        : Crossing(toEast, toSouth, radius, east, south, 1, 1)
    {
    }
    /// Or any length, of which these are the square and the reciprocal.
    Crossing(const Number& toEast, const Number& toSouth, const Number& radius, const Number& east, const Number& south,
        const Number& square, const Number& perLength)
    {
        const Number along = east * toEast + south * toSouth;
        const Number half
            = rootOf(most(along * along + (radius * radius - toEast * toEast - toSouth * toSouth) * square, 0));
        enters = (along - half) * perLength;
        leaves = (along + half) * perLength;
    }

    FlagOf<Number> meets() const { return enters < leaves; }
    /// How many of the way's first metres lie inside.
    Number metresOf(const Number& length) const { return most(least(length, leaves) - most(enters, 0), 0); }

    Number enters{};
    Number leaves{};
};

/// What lies between one place and others, which are so far east and south of it. Cover in which neither end stands
/// obstructs a line, and such a hill blocks it.
template<typename Number>
struct Lines
{
    Lines(const Number& toEast, const Number& toSouth)
        : east(toEast + 1e-15)
        , south(toSouth)
        , square(east * east + south * south)
        , distance(rootOf(square))
        , perMetre(1 / distance)
    {
    }

    // Each takes a patch whose centre is so far east and south of that place.
    void addCover(const Number& toEast, const Number& toSouth, const Number& radius)
    {
        const Crossing<Number> way(toEast, toSouth, radius, east, south, square, perMetre);
        cover = least(cover + way.metresOf(distance), distance);
        isObstructed = isObstructed || liesBetween(way);
        endsInCover = endsInCover || (way.meets() && isWithin(way.enters, distance) && isWithin(distance, way.leaves));
    }
    void addHill(const Number& toEast, const Number& toSouth, const Number& radius)
    {
        isBlocked = isBlocked || liesBetween({toEast, toSouth, radius, east, south, square, perMetre});
    }
    FlagOf<Number> liesBetween(const Crossing<Number>& way) const
    {
        return way.meets() && !(isWithin(way.enters, 0) || isWithin(distance, way.leaves));
    }

    Number east; ///< with a trace added, so that even a line to the same place has a direction
    Number south;
    Number square;
    Number distance;
    Number perMetre;
    Number cover{}; ///< metres of it
    FlagOf<Number> isObstructed{};
    FlagOf<Number> isBlocked{};
    FlagOf<Number> endsInCover{};
};

Footing footingAt(std::span<const Patch> patches, Point at);
Line lineBetween(std::span<const Patch> patches, Point from, Point to);

/// What a metre of each ground takes of a unit's move.
using WayCosts = std::array<double, groundCount>;
WayCosts wayCostsOf(const GroundRules& rules, Drive drive, Weight weight, bool isSprint);
/// How far a move of `allowance` metres leads in a direction of length 1.
double lengthOfWay(
    const WayCosts& costs, std::span<const Patch> patches, Point from, Point direction, double allowance);

} // namespace muster::battletech
