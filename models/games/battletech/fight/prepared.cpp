// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/prepared.h"

namespace muster::battletech {
namespace {

/// From 1, the first, to 5.
int phaseOf(const Unit& unit)
{
    const int byWeight = static_cast<int>(unit.weight) + (unit.chassis == Chassis::Mech ? 2 : 3);
    const int phase = unit.chassis == Chassis::Turret ? phaseCount : std::min(phaseCount, byWeight);
    return std::clamp(phase + floorOf(unit.stats[Statistic::Initiative]), 1, phaseCount);
}

void addHitTables(Prepared& prepared, const Unit& unit)
{
    const HarmRules& rules = prepared.setup.rules.harm;
    for (int pose = 0; pose <= 4; ++pose) {
        const UnitStatus target{.chassis = unit.chassis, .isProne = pose == 4};
        const PerPart weights
            = hitWeights(rules, target, unit.design->plating.structure, static_cast<Quadrant>(pose % 4));
        auto& tables = prepared.hitTables.emplace_back();
        tables[0] = HitTable(weights);
        for (int first = 0; first < mostParts; ++first)
            tables[first + 1] = HitTable(clustered(rules, unit.chassis, weights, first));
    }
}

} // namespace

Prepared::Prepared(Setup itsSetup)
    : setup(std::move(itsSetup))
    , field(setup)
    , die(setup.rules)
{
    const auto [west, east]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.x; });
    const auto [north, south]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.y; });
    const Point margin{setup.rules.move.margin, setup.rules.move.margin};
    northWest = Point{west->at.x, north->at.y} - margin;
    southEast = Point{east->at.x, south->at.y} + margin;

    std::map<std::pair<Chassis, bool>, std::size_t> builds;
    for (int index = 0; index < field.size(); ++index) {
        const Unit& unit = field[index];
        phases[phaseOf(unit) - 1][indexOf(unit.side)].push_back({index});
        if (unit.pilot.has(Ability::MasterTactician) && phaseOf(unit) > 1)
            phases[phaseOf(unit) - 2][indexOf(unit.side)].push_back({index, true});
        const auto [build, isNew]
            = builds.try_emplace({unit.chassis, unit.design->plating.structure[TurretTop] > 0}, hitTables.size());
        if (isNew)
            addHitTables(*this, unit);
        hitTablesOf.push_back(build->second);
    }
}

} // namespace muster::battletech
