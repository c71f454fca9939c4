// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/prepared.h"

#include <numbers>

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

Battlefield startOf(const Setup& setup)
{
    Battlefield field(setup);
    field.listBubbles();
    for (Unit& unit : field.units())
        unit.hasSensorsOn = setup.rules.detection != Detection::LowVisibility;
    return field;
}

} // namespace

Prepared::Prepared(Setup itsSetup)
    : setup(std::move(itsSetup))
    , field(startOf(setup))
    , screens(setup.patches)
    , contacts(field, screens)
    , die(setup.rules)
{
    const auto [west, east]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.x; });
    const auto [north, south]
        = std::ranges::minmax_element(field.units(), {}, [](const Unit& unit) { return unit.at.y; });
    const Point margin{setup.rules.move.margin, setup.rules.move.margin};
    northWest = Point{west->at.x, north->at.y} - margin;
    southEast = Point{east->at.x, south->at.y} + margin;

    for (int tens = 0; tens < std::ssize(pipsByTens); ++tens) {
        pipsByTens[tens] = static_cast<float>(std::ranges::count_if(
            setup.rules.move.pipMetres, [tens](double metres) { return !isWithin(10 * tens, metres); }));
    }
    perUsualChance = static_cast<float>(1 / roughChance(setup.rules.aim, usualBase, usualModifier));
    groundTells = groundBearsOnContacts(setup.rules);
    constexpr double radians = std::numbers::pi / 180;
    arcEdge = std::cos(setup.rules.move.arc * radians);
    const double turn = std::min(setup.rules.move.arc, 90.0) * radians;
    twist = {std::cos(turn), std::sin(turn)};

    std::map<std::pair<Chassis, bool>, std::size_t> builds;
    for (int index = 0; index < field.size(); ++index) {
        const Unit& unit = field[index];
        phases[phaseOf(unit) - 1][indexOf(unit.side)].push_back({index});
        if (unit.pilot.has(Ability::MasterTactician) && phaseOf(unit) > 1)
            phases[phaseOf(unit) - 2][indexOf(unit.side)].push_back({index, true});
        auto& known = chances.at(unit.pilot.gunnery);
        for (int total = 0; total < std::ssize(known); ++total)
            known[total] = chanceFor(setup.rules.aim, unit.traits.baseChance, total);
        const auto [build, isNew]
            = builds.try_emplace({unit.chassis, unit.design->plating.structure[TurretTop] > 0}, hitTables.size());
        if (isNew)
            addHitTables(*this, unit);
        hitTablesOf.push_back(build->second);
    }
}

} // namespace muster::battletech
