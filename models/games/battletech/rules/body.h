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
/// Where damage goes on to from a mech's lost location; -1 for nowhere.
constexpr int inwardOf(int part)
{
    return std::array<int, mostParts>{
        -1, -1, CentreTorso, CentreTorso, LeftTorso, RightTorso, LeftTorso, RightTorso}[part];
}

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
PerPart clustered(const HarmRules& rules, Chassis chassis, PerPart weights, int first);
/// The location for a fraction from 0 to 1.
int partAt(const PerPart& weights, double fraction);

int guardLevel(const UnitStatus& target);
inline double guardFactor(const HarmRules& rules, int level)
{
    return positivePart(1 - rules.perGuard * level);
}
double criticalChance(const HarmRules& rules, double shareLost, double multiplier, bool isComputer);

double jumpHeat(const HeatRules& rules, double metres);
double cooling(const Rules& rules, const UnitStatus& mech);
/// How full the bar of instability is when a mech becomes unsteady.
double unsteadyPercent(const Rules& rules, const Pilot& pilot);
/// What is left once the current fifth of the bar, and some more, have emptied.
double afterRecovery(double instability, double stability, double segments);

} // namespace muster::battletech
