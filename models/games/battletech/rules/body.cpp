// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/rules/body.h"

#include <numeric>

namespace muster::battletech {
namespace {

bool areNeighbours(Chassis chassis, int one, int other)
{
    if (chassis == Chassis::Mech)
        return inward[one] == other || inward[other] == one || one + other == Head + CentreTorso;
    // All but the opposite side.
    return one == TurretTop || other == TurretTop || one + other != Front + Rear;
}

PerPart vehicleWeights(const HarmRules& rules, Quadrant quadrant)
{
    PerPart weights{};
    if (quadrant == Quadrant::Ahead || quadrant == Quadrant::Behind) {
        weights[TurretTop] = rules.vehicleEnd[0];
        weights[quadrant == Quadrant::Ahead ? Front : Rear] = rules.vehicleEnd[1];
        weights[LeftSide] = weights[RightSide] = rules.vehicleEnd[2];
    } else {
        weights[TurretTop] = rules.vehicleSide[0];
        weights[Front] = rules.vehicleSide[1];
        weights[quadrant == Quadrant::ToLeft ? LeftSide : RightSide] = rules.vehicleSide[2];
    }
    return weights;
}

} // namespace

double Plating::total() const
{
    // In pairs, so that no sum waits for another.
    const auto at = [this](int part) { return armor[part] + rearArmor[part] + structure[part]; };
    const auto half = [&](int first) { return (at(first) + at(first + 2)) + (at(first + 4) + at(first + 6)); };
    return half(0) + half(1);
}

Quadrant quadrantOf(Point facing, Point toAttacker)
{
    const double ahead = dot(facing, toAttacker);
    // y grows south, so this is the right hand.
    const double right = dot({-facing.y, facing.x}, toAttacker);
    if (std::abs(right) > std::abs(ahead) + epsilon)
        return right > 0 ? Quadrant::ToRight : Quadrant::ToLeft;
    return ahead < 0 ? Quadrant::Behind : Quadrant::Ahead;
}

PerPart hitWeights(const HarmRules& rules, const UnitStatus& target, const PerPart& built, Quadrant quadrant)
{
    if (target.chassis == Chassis::Turret)
        return {1};
    if (target.chassis == Chassis::Vehicle) {
        PerPart weights = vehicleWeights(rules, quadrant);
        for (int part = 0; part < mostParts; ++part)
            weights[part] = built[part] > 0 ? weights[part] : 0;
        return weights;
    }
    if (target.isProne)
        return rules.mechWeights.back();
    PerPart weights = rules.mechWeights[std::array{0, 1, 1, 2}[ordinal(quadrant)]];
    for (int left = LeftTorso; quadrant == Quadrant::ToRight && left < mostParts; left += 2)
        std::swap(weights[left], weights[left + 1]);
    return weights;
}

PerPart clustered(const HarmRules& rules, Chassis chassis, PerPart weights, int first, double bonus)
{
    for (int part = 0; part < mostParts; ++part) {
        if (part == first)
            weights[part] *= rules.cluster[0] + bonus;
        else if (chassis == Chassis::Mech && part == Head)
            weights[part] = 0;
        else if (areNeighbours(chassis, part, first))
            weights[part] *= rules.cluster[1];
    }
    return weights;
}

int partAt(PerPart weights, int called, double boost, double fraction)
{
    weights[called] *= boost;
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    const double roll = fraction * weights.back();
    return static_cast<int>(std::ranges::count_if(weights, [roll](double upTo) { return upTo <= roll; })) % mostParts;
}

HitTable::HitTable(const PerPart& weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (total <= 0)
        return;
    PerPart left{};
    std::ranges::transform(weights, left.begin(), [total](double weight) { return weight / total * mostParts; });
    std::bitset<mostParts> isFull;
    for (int step = 0; step < mostParts; ++step) {
        // The heaviest location that is left fills up the column of the lightest.
        int lightest = -1;
        int heaviest = -1;
        for (int part = 0; part < mostParts; ++part) {
            lightest = !isFull[part] && (lightest < 0 || left[part] < left[lightest]) ? part : lightest;
            heaviest = !isFull[part] && (heaviest < 0 || left[part] > left[heaviest]) ? part : heaviest;
        }
        const auto share = static_cast<std::uint32_t>(std::clamp(left[lightest] * 0x1p32, 0.0, 0x1p32 - 1));
        m_columns[lightest] = (share & ~7U) | static_cast<std::uint32_t>(heaviest);
        left[heaviest] -= 1 - left[lightest];
        isFull[lightest] = true;
    }
}

double criticalChance(const HarmRules& rules, double shareLost, double multiplier, bool isComputer)
{
    return std::max(rules.leastCritical, shareLost) * multiplier * (isComputer ? rules.computerCritical : 1);
}

double jumpReach(const MoveRules& rules, const UnitStatus& mech, int jets)
{
    return jets == 0 ? 0
                     : rules.jumpMetres[std::min<std::size_t>(jets, rules.jumpMetres.size()) - 1]
            * positivePart(mech.stats[Statistic::JumpFactor]);
}

double jumpHeat(const HeatRules& rules, double metres)
{
    return std::max<double>(rules.leastJump, ceilOf(metres / rules.jumpMetresPerPoint));
}

double unsteadyPercent(const Rules& rules, const Pilot& pilot)
{
    return rules.harm.unsteadyPercent[stepsAt(rules.skills.steadiness, pilot.piloting)];
}

double afterRecovery(double instability, double stability, double segments)
{
    const double segment = stability / stabilitySegments;
    return segment * positivePart(ceilOf(instability / segment) - 1 - segments);
}

} // namespace muster::battletech
