// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/views.h"

#include "models/games/empire/fight/recorder.h"
#include "models/games/empire/plan/schema.h"
#include "models/games/empire/views/matchups.h"

namespace muster::empire {
namespace {

std::vector<Layer> mapLayers()
{
    using enum Layer::Figure;
    using enum Layer::Ink;
    using enum Layer::Stroke;
    return indexedBy<MapLayer, Layer>({{BeamLayer, {TR("empire", "Beam"), Line}},
        {ArcLayer, {TR("empire", "Arc"), Wedge}}, {TorpedoLayer, {TR("empire", "Torpedo"), Dart}},
        {MissileLayer, {TR("empire", "Missile"), Dart, Owner, Dashed}},
        {DecoyLayer, {TR("empire", "Decoy"), Disc, Green}}, {MineLayer, {TR("empire", "Mine"), Spikes}},
        {BlastLayer, {TR("empire", "Blast"), Burst, Amber}},
        {JammingLayer, {TR("empire", "Jamming"), Ring, Violet, Dotted}},
        {IonLayer, {TR("empire", "Ion cannon"), Line, Violet}},
        {SanctuaryLayer, {TR("empire", "Sector 0 0"), Square, Green}},
        {NebulaLayer, {TR("empire", "Nebula"), Square, Violet}},
        {WormholeLayer, {TR("empire", "Wormhole"), Disc, Violet}},
        {WormholeExitLayer, {TR("empire", "Wormhole's exit"), Line, Violet, Dotted}},
        {BoundaryLayer, {TR("empire", "Edge of the galaxy"), Line, Neutral, Dashed}},
        {TargetSectorLayer, {TR("empire", "Target sector"), Square, Amber}},
        {KillRangeLayer, {TR("empire", "One-shot kill"), Ring, Owner, Solid, true}},
        {LockRangeLayer, {TR("empire", "Torpedo lock"), Ring, Owner, Dashed, true}}});
}

/// Whether a ship starts near enough for something to be worth a line of the legend.
bool isNearAnyShip(const Setup& setup, Point place)
{
    return std::ranges::any_of(setup.ships, [&](const ShipPlan& ship) { return isNearer(ship.at, place, 25'000); });
}

void addBoundary(std::vector<Mark>& scenery, const Setup& setup)
{
    const double lower = setup.lowerEdge();
    const double upper = setup.upperEdge();
    const bool isNear = std::ranges::any_of(setup.ships, [&](const ShipPlan& ship) {
        return std::min(std::min(ship.at.x, ship.at.y) - lower, upper - std::max(ship.at.x, ship.at.y)) < 200'000;
    });
    const std::array<Point, 4> corners{{{lower, lower}, {upper, lower}, {upper, upper}, {lower, upper}}};
    for (std::size_t side = 0; side < corners.size() && isNear; ++side)
        scenery.push_back({BoundaryLayer, nobody, corners[side], corners[(side + 1) % corners.size()]});
}

/// The token of a unit's row, with the unit's place added to it.
Token& tokenFor(Deployment& deployment, const Plan& plan, const Unit& unit, Shape shape)
{
    if (deployment.tokens.empty() || deployment.tokens.back().row != unit.ref)
        deployment.tokens.push_back({.row = unit.ref, .name = plan.row(unit.ref).label(), .shape = shape});
    deployment.tokens.back().places.push_back(unit.at);
    return deployment.tokens.back();
}

void addReach(Deployment& deployment, const Setup& setup, const ShipPlan& ship)
{
    const int owner = static_cast<int>(deployment.tokens.size()) - 1;
    const ShipPlan* enemy = setup.leadOf(opposite(ship.side));
    if (!enemy)
        return;
    if (const std::optional<double> reach = killDistance(setup.rules, phaserOf(ship), *enemy))
        deployment.marks.push_back({KillRangeLayer, owner, ship.at, {}, *reach});
    const double lock = lockLimit(setup.rules, Torpedoes, ship.speed, enemy->speed);
    if (carries(ship, Torpedoes) && lock > 0)
        deployment.marks.push_back({LockRangeLayer, owner, ship.at, {}, lock});
}

void addHandles(Deployment& deployment, const Plan& plan, const Key<Value::List>& setting, const Text& name)
{
    int index = 0;
    for (const FieldReader& record : recordsOf(settingsOf(plan), setting))
        deployment.tokens.push_back({.setting = setting, .record = index++, .name = name, .places = {placeIn(record)}});
}

Shape shapeOf(const ShipClass& type)
{
    if (type.isBase())
        return Shape::Fort;
    return type.pilot == Pilot::Player ? Shape::Arrow : Shape::Hull;
}

Terrain terrainOf(const Setup& setup)
{
    Terrain terrain{.gridStep = sectorSize, .layers = mapLayers(), .hasFog = true, .numbersCells = true};
    const bool isSanctuary = !setup.rules.edition.isMatch || setup.staging > 0;
    if (isSanctuary && (setup.staging > 0 || isNearAnyShip(setup, Sector().centre())))
        terrain.scenery.push_back({SanctuaryLayer, nobody, Sector().centre(), {}, sectorSize / 2});
    for (const Sector nebula : setup.nebulas)
        terrain.scenery.push_back({NebulaLayer, nobody, nebula.centre(), {}, sectorSize / 2});
    for (const Wormhole& wormhole : setup.wormholes) {
        terrain.scenery.push_back({WormholeLayer, nobody, wormhole.mouth, {}, orbitReach});
        terrain.scenery.push_back({WormholeExitLayer, nobody, wormhole.mouth, wormhole.exit});
    }
    addBoundary(terrain.scenery, setup);
    return terrain;
}

Piece pieceOf(const ShipPlan& ship)
{
    const int capacity
        = ship.shield > 0 ? Shield::full(ship.drawsShield ? ship.type.maxShield : ship.shield).charge : 0;
    const bool isUp = ship.shieldsUp && ship.speed < warpOne;
    const int charge = isUp ? std::min(capacity, shieldOf(ship).charge) : 0;
    return {ship.name, ship.ref,
        indexedBy<Recorder::ShipGauge, Gauge>(
            {{Recorder::HullGauge,
                 {TR("empire", "Hull"), Gauge::Kind::Strength, fatalDamage, fatalDamage - ship.damage}},
                {Recorder::ShieldGauge, {TR("empire", "Shield"), Gauge::Kind::Shield, 1.0 * capacity, 1.0 * charge}},
                {Recorder::FluxGauge, {TR("empire", "Flux"), Gauge::Kind::Energy, fullFlux, 1.0 * ship.flux}}}),
        0, shapeOf(ship.type)};
}

Piece pieceOf(const PlanetPlan& planet)
{
    const auto gauge = [&](Item item, Gauge::Kind kind) {
        const auto held = static_cast<double>(planet.stock[item]);
        return Gauge{nameOf(item), kind, held, held};
    };
    return {planet.name, planet.ref,
        indexedBy<Recorder::PlanetGauge, Gauge>({{Recorder::TroopGauge, gauge(Troops, Gauge::Kind::Strength)},
            {Recorder::FighterGauge, gauge(Fighters, Gauge::Kind::Shield)}}),
        0, Shape::Globe};
}

} // namespace

Deployment deploymentOf(const Plan& plan, const Setup& setup)
{
    Deployment deployment{terrainOf(setup)};
    for (const PlanetPlan& planet : setup.planets)
        tokenFor(deployment, plan, planet, Shape::Globe);
    for (const MinePlan& mine : setup.mines) {
        tokenFor(deployment, plan, mine, Shape::Spikes);
        deployment.marks.push_back(
            {MineLayer, static_cast<int>(deployment.tokens.size()) - 1, mine.at, {}, blastRadius});
    }
    for (const ShipPlan& ship : setup.ships) {
        Token& token = tokenFor(deployment, plan, ship, shapeOf(ship.type));
        token.heading = ship.heading;
        token.speed = ship.speed;
        // The handle sets impulse, unless the ship has been given a warp.
        token.speedKey = keys::speed.name();
        token.topSpeed = ship.speed < warpOne ? fullImpulse : std::max(ship.speed, warpOne * ship.type.warp);
        if (token.places.size() == 1)
            addReach(deployment, setup, ship);
    }
    addHandles(deployment, plan, keys::wormholes, TR("empire", "Wormhole"));
    if (setup.rules.edition.hasNebulas)
        addHandles(deployment, plan, keys::nebulas, TR("empire", "Nebula"));
    if (setup.isMatch && setup.mode == Mode::King)
        deployment.marks.push_back({TargetSectorLayer, nobody, Sector().centre(), {}, sectorSize / 2});
    return deployment;
}

Cast castOf(const Setup& setup)
{
    Cast cast;
    for (const ShipPlan& ship : setup.ships)
        cast.pieces.push_back(pieceOf(ship));
    for (const PlanetPlan& planet : setup.planets)
        cast.pieces.push_back(pieceOf(planet));
    cast.states = indexedBy<Recorder::PieceState, Text>(
        {{Recorder::Fighting, TR("empire", "in the fight")}, {Recorder::Destroyed, TR("empire", "destroyed")},
            {Recorder::Gone, TR("empire", "left the game")}, {Recorder::Captured, TR("empire", "captured")}});
    cast.kinds = Events::kinds();
    cast.columns = {TR("empire", "Time"), TR("empire", "Distance"), TR("empire", "Shield"), TR("empire", "Hull")};
    cast.terrain = terrainOf(setup);
    cast.leftState = Recorder::Gone;
    cast.harmOf = [](const Event& event, std::span<const double> values) {
        return Events::visit<Harm>(event, values, []<typename Type>([[maybe_unused]] const Type& hit) {
            if constexpr (std::is_base_of_v<events::Impact, Type>)
                return Harm{hit.hull, std::clamp(hit.hullDamage - fatalDamage, 0.0, std::max(0.0, hit.hull))};
            else
                return Harm();
        });
    };
    return cast;
}

} // namespace muster::empire
