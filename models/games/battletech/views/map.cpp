// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/views/views.h"

#include "models/games/battletech/fight/recorder.h"

namespace muster::battletech {
namespace {

Shape shapeOf(Chassis chassis)
{
    if (chassis == Chassis::Mech)
        return Shape::Walker;
    return chassis == Chassis::Vehicle ? Shape::Hull : Shape::Fort;
}

double sizeOf(Weight weight)
{
    return std::array{0.7, 0.9, 1.12, 1.35}[ordinal(weight)];
}

/// The corner and size of a location. A mech is seen from behind and a vehicle from above, so left is on the left.
std::pair<Point, Point> outlineOf(Chassis chassis, int part)
{
    using Outline = std::pair<Point, Point>;
    static constexpr std::array<Outline, mostParts> mech{{{{0.39, 0}, {0.22, 0.16}}, {{0.39, 0.16}, {0.22, 0.42}},
        {{0.18, 0.12}, {0.21, 0.42}}, {{0.61, 0.12}, {0.21, 0.42}}, {{0, 0.15}, {0.18, 0.4}},
        {{0.82, 0.15}, {0.18, 0.4}}, {{0.24, 0.6}, {0.23, 0.4}}, {{0.53, 0.6}, {0.23, 0.4}}}};
    static constexpr std::array<Outline, 5> vehicle{{{{0.12, 0}, {0.76, 0.25}}, {{0.12, 0.25}, {0.23, 0.5}},
        {{0.65, 0.25}, {0.23, 0.5}}, {{0.12, 0.75}, {0.76, 0.25}}, {{0.37, 0.33}, {0.26, 0.34}}}};
    if (chassis == Chassis::Turret)
        return {{0.25, 0.25}, {0.5, 0.5}};
    return chassis == Chassis::Mech ? mech[part] : vehicle[part];
}

Piece pieceOf(const Unit& unit)
{
    const bool isMech = unit.chassis == Chassis::Mech;
    const Plating& whole = unit.design->plating;
    const Plating& plating = unit.plating;
    Piece piece{.name = unit.design->label,
        .row = unit.design->ref,
        .shape = shapeOf(unit.chassis),
        .size = sizeOf(unit.weight)};
    piece.gauges = {{TR("battletech", "Armor and structure"), Gauge::Kind::Strength, whole.total(), plating.total()},
        {TR("battletech", "Heat"), Gauge::Kind::Energy, isMech ? unit.stats[Statistic::ShutDownLevel] : 0, unit.heat},
        {TR("battletech", "Instability"), Gauge::Kind::Shield, isMech ? unit.stats[Statistic::Stability] : 0,
            unit.instability}};
    for (int part = 0; part < std::ssize(partsOf(unit.chassis)); ++part) {
        piece.gauges.insert(piece.gauges.end(),
            {{TR("battletech", "Armor"), Gauge::Kind::Shield, whole.armor[part], plating.armor[part]},
                {TR("battletech", "Rear armor"), Gauge::Kind::Shield, whole.rearArmor[part], plating.rearArmor[part]},
                {TR("battletech", "Structure"), Gauge::Kind::Strength, whole.structure[part],
                    plating.structure[part]}});
        if (whole.structure[part] <= 0)
            continue;
        const auto [corner, size] = outlineOf(unit.chassis, part);
        piece.body.push_back({partOf(unit.chassis, part).label, corner, size,
            {gaugeOf(part, ArmorGauge), gaugeOf(part, StructureGauge)}});
        if (hasRearArmor(unit.chassis, part))
            piece.body.back().gauges
                = {gaugeOf(part, ArmorGauge), gaugeOf(part, RearArmorGauge), gaugeOf(part, StructureGauge)};
    }
    return piece;
}

Terrain terrainOf(const Setup& setup)
{
    using enum Layer::Figure;
    using enum Layer::Ink;
    using enum Layer::Stroke;
    Terrain terrain{.unit = TR("battletech", "m"), .gridStep = hexMetres, .hasFog = true, .isCrowded = true};
    terrain.layers.resize(KillLayer + 1);
    if (setup.rules.detection != Detection::Vanilla) {
        terrain.darkness = static_cast<double>(ordinal(setup.rules.light)) / 2;
        terrain.conditions = conditionsOf(setup.rules);
    }
    using enum Layer::Texture;
    const auto ground = [&](Ground kind, Layer::Ink ink, Layer::Stroke stroke, Layer::Texture texture) {
        terrain.layers[ordinal(kind)] = {optionOf(groundOptions, kind).label, Disc, ink, stroke, false, texture};
    };
    ground(Ground::Forest, Green, Solid, Trees);
    ground(Ground::Rubble, Neutral, Solid, Stones);
    ground(Ground::Whirlwind, Amber, Dashed, Waves);
    ground(Ground::Hill, Amber, Solid, Contours);
    ground(Ground::Water, Blue, Solid, Waves);
    ground(Ground::Road, Neutral, Dashed, None);
    ground(Ground::Crystals, Violet, Dashed, Stones);
    ground(Ground::Radiation, Violet, Dotted, Streaks);
    ground(Ground::Rough, Amber, Dotted, Stones);
    ground(Ground::Marsh, Green, Dashed, Tufts);
    ground(Ground::Geothermal, Amber, Dashed, Tufts);
    ground(Ground::Ice, Blue, Dashed, Streaks);
    terrain.layers[SightLayer] = {TR("battletech", "Sight"), Ring, Owner, Solid, true};
    terrain.layers[SensorLayer] = {TR("battletech", "Sensors"), Ring, Owner, Dashed, true};
    terrain.layers[EcmLayer] = {TR("battletech", "ECM"), Ring, Violet, Dotted};
    terrain.layers[FireLayer] = {TR("battletech", "Fire"), Line};
    terrain.layers[IndirectLayer] = {TR("battletech", "Indirect fire"), Line, Owner, Dashed};
    terrain.layers[LockLayer] = {TR("battletech", "Sensor Lock"), Line, Violet, Dotted};
    terrain.layers[KillLayer] = {TR("battletech", "Kill"), Burst, Amber};
    for (const Patch& patch : setup.patches)
        terrain.scenery.push_back(
            {.layer = static_cast<int>(patch.ground), .at = patch.centre, .radius = patch.radius});
    return terrain;
}

} // namespace

Cast castOf(const Battlefield& field)
{
    Cast cast{.states = {{}, TR("battletech", "destroyed"), TR("battletech", "incapacitated")},
        .kinds = Events::kinds(),
        .columns = {TR("battletech", "To hit"), TR("battletech", "Damage")}};
    for (EventKind& kind : cast.kinds)
        kind.isIntelligence = kind.id == ContactEvent::kind().id || kind.id == ContactLostEvent::kind().id;
    cast.terrain = terrainOf(field.setup());
    cast.harmOf = [](const Event& event, std::span<const double> values) {
        return Harm{
            Events::is<HitEvent>(event) && event.actor != event.target ? Events::read<HitEvent>(values).damage : 0};
    };
    for (const Unit& unit : field.units())
        cast.pieces.push_back(pieceOf(unit));
    numberNamesakes(cast.pieces);
    return cast;
}

Deployment deploymentOf(const Setup& setup)
{
    Deployment deployment{terrainOf(setup)};
    for (const UnitDesign& design : setup.designs) {
        for (const Point place : design.places) {
            Unit unit(setup.rules, design, place);
            unit.footing = footingAt(setup.patches, place);
            unit.roll = design.pose.check.value_or(0);
            addRings(deployment.marks, setup.rules, unit, static_cast<int>(deployment.tokens.size()));
        }
        if (!design.places.empty()) {
            deployment.tokens.push_back({.row = design.ref,
                .name = design.label,
                .shape = shapeOf(design.bare.chassis),
                .places = design.places,
                .heading = design.heading,
                .size = sizeOf(design.bare.weight)});
        }
    }
    for (int record = 0; record < std::ssize(setup.patches); ++record) {
        const Patch& patch = setup.patches[record];
        deployment.tokens.push_back({.setting = keys::patches,
            .record = record,
            .name = optionOf(groundOptions, patch.ground).label,
            .places = {patch.centre},
            .radius = patch.radius});
    }
    using enum Ground;
    for (const Ground ground :
        {Forest, Hill, Water, Rubble, Rough, Marsh, Road, Ice, Whirlwind, Geothermal, Crystals, Radiation})
        deployment.brushes.push_back(
            {static_cast<int>(ground), keys::patches, fieldsOf({{keys::ground, optionOf(groundOptions, ground).id}})});
    return deployment;
}

} // namespace muster::battletech
