// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/map.h"

namespace muster::battletech {

Terrain terrainOf(const Forces& forces)
{
    using enum Layer::Figure;
    using enum Layer::Ink;
    using enum Layer::Stroke;
    Terrain terrain{.unit = TR("battletech", "m"), .gridStep = hexMetres, .hasFog = true};
    for (const Layer::Ink ink : {Green, Neutral, Amber, Amber, Violet, Neutral, Violet, Violet}) {
        const auto ground = static_cast<Ground>(terrain.layers.size());
        const bool isPlain
            = ground == Ground::Forest || ground == Ground::Rubble || ground == Ground::Hill || ground == Ground::Water;
        terrain.layers.push_back(
            {groundName(ground), Disc, ink, isPlain ? Solid : (ground == Ground::Radiation ? Dotted : Dashed)});
    }
    terrain.layers.insert(terrain.layers.end(),
        {{TR("battletech", "Sight"), Ring, Owner, Solid, true},
            {TR("battletech", "Sensors"), Ring, Owner, Dashed, true}, {TR("battletech", "ECM"), Ring, Violet, Dotted},
            {TR("battletech", "Fire"), Line}, {TR("battletech", "Indirect fire"), Line, Owner, Dashed},
            {TR("battletech", "Sensor Lock"), Line, Violet, Dotted}, {TR("battletech", "Kill"), Burst, Amber}});
    for (const Patch& patch : forces.patches)
        terrain.scenery.push_back(
            {.layer = static_cast<int>(patch.ground), .at = patch.centre, .radius = patch.radius});
    return terrain;
}

void addRings(std::vector<Mark>& marks, const Rules& rules, const Unit& unit, int owner)
{
    const auto ring = [&](MapLayer layer, double radius) {
        if (radius > 0)
            marks.push_back({.layer = layer, .owner = owner, .at = unit.at, .radius = radius});
    };
    const Sighting sighting = sightingOf(rules, unit, {}, {}, false);
    ring(SightLayer, sighting.sightReach);
    if (unit.hasSensorsOn)
        ring(SensorLayer, sensorReach(rules, unit, sighting, unit.roll));
    ring(EcmLayer, unit.suite.bubble());
    for (const Effect* aura : unit.bubbles) {
        if (aura->statistic == Statistic::EcmShield || aura->statistic == Statistic::EcmJammed)
            ring(EcmLayer, aura->range);
    }
}

Shape shapeOf(Chassis chassis)
{
    return std::array{Shape::Walker, Shape::Hull, Shape::Fort}[ordinal(chassis)];
}

Deployment deploymentOf(const Forces& forces)
{
    Deployment deployment{terrainOf(forces)};
    for (const Design& design : forces.designs) {
        for (const Point place : design.places) {
            Unit unit(design, place);
            unit.footing = footingAt(forces.patches, place);
            unit.roll = design.showing.check.value_or(0);
            addRings(deployment.marks, forces.rules, unit, static_cast<int>(deployment.tokens.size()));
        }
        if (!design.places.empty()) {
            deployment.tokens.push_back({.row = design.ref,
                .name = design.label,
                .shape = shapeOf(design.bare.chassis),
                .places = design.places,
                .heading = design.heading});
        }
    }
    for (int record = 0; record < std::ssize(forces.patches); ++record) {
        const Patch& patch = forces.patches[record];
        deployment.tokens.push_back(
            {.setting = "patches", .record = record, .name = groundName(patch.ground), .places = {patch.centre}});
    }
    return deployment;
}

} // namespace muster::battletech
