// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/unit_status.h"

// Locations, where a hit falls, and the arithmetic of heat and stability.

namespace muster::battletech {

/// A vehicle's locations and a turret's one take the first places of the same arrays.
enum Part : std::uint8_t {
    Head,
    CentreTorso,
    LeftTorso,
    RightTorso,
    LeftArm,
    RightArm,
    LeftLeg,
    RightLeg,
    Front = 0,
    LeftSide,
    RightSide,
    Rear,
    TurretTop,
    TurretBody = 0
};
constexpr int mostParts = 8;
using PerPart = std::array<double, mostParts>;

constexpr bool hasRearArmor(Chassis chassis, int part)
{
    return chassis == Chassis::Mech && part >= CentreTorso && part <= RightTorso;
}
/// Where damage goes on to from each lost location of a mech; -1 for nowhere.
inline constexpr std::array<int, mostParts> inward{
    -1, -1, CentreTorso, CentreTorso, LeftTorso, RightTorso, LeftTorso, RightTorso};

struct Plating
{
    PerPart armor{};
    PerPart rearArmor{};
    PerPart structure{};

    double total() const;
};

enum class Quadrant : std::uint8_t { Ahead, ToLeft, ToRight, Behind };
/// Where an attacker is, for a target with this facing.
Quadrant quadrantOf(Point facing, Point toAttacker);

/// `built` is the structure that the target had at first, which says what locations it has.
PerPart hitWeights(const HarmRules& rules, const UnitStatus& target, const PerPart& built, Quadrant quadrant);
/// For the missiles that follow a first hit.
PerPart clustered(const HarmRules& rules, Chassis chassis, PerPart weights, int first, double bonus = 0);

/// Where a fraction from 0 to 1 falls, with the weight of one location multiplied.
int partAt(PerPart weights, int called, double boost, double fraction);

/// Weights, by Walker's alias method: a roll picks one of eight columns, and then one of the two locations in it.
class HitTable
{
public:
    HitTable() = default;
    explicit HitTable(const PerPart& weights);

    int partAt(std::uint32_t roll) const
    {
        const std::uint32_t column = roll >> 29U;
        const std::uint32_t entry = m_columns[column];
        const std::uint32_t isOwn = (roll << 3U | 7U) < entry ? ~0U : 0U;
        return static_cast<int>(((entry ^ column) & isOwn) ^ entry) & 7;
    }

private:
    /// The share of the column's own location, with the other location in the lowest three bits.
    std::array<std::uint32_t, mostParts> m_columns{};
};

constexpr int guardLevel(Chassis chassis, bool isInCover, bool isBraced, bool hasBulwark)
{
    const int level = (isInCover ? 1 : 0) + (isBraced ? 1 : 0);
    return chassis == Chassis::Mech ? level + (level > 0 && hasBulwark ? 1 : 0) : std::min(level, 1);
}
inline int guardLevel(const UnitStatus& target)
{
    return guardLevel(
        target.chassis, isCover(target.footing.ground), target.isBraced, target.pilot.has(Ability::Bulwark));
}
inline double guardFactor(const HarmRules& rules, int level)
{
    return positivePart(1 - rules.perGuard * level);
}
double criticalChance(const HarmRules& rules, double shareLost, double multiplier, bool isComputer);

double jumpReach(const MoveRules& rules, const UnitStatus& mech, int jets);
double jumpHeat(const HeatRules& rules, double metres);
inline double coolingOf(const Rules& rules, const Statistics& stats, Ground ground)
{
    return positivePart(stats[Statistic::Sinking]) * rules.heat.biomePercent[ordinal(rules.biome)] / 100
        * (ground == Ground::Water ? rules.heat.water : 1);
}
inline double cooling(const Rules& rules, const UnitStatus& mech)
{
    return coolingOf(rules, mech.stats, mech.footing.ground);
}
/// How full the bar of instability is when a mech becomes unsteady.
double unsteadyPercent(const Rules& rules, const Pilot& pilot);
constexpr int stabilitySegments = 5;
/// What is left once the current fifth of the bar, and some more, have emptied.
double afterRecovery(double instability, double stability, double segments);

} // namespace muster::battletech
