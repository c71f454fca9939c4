// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/views/log_words.h"

#include "models/games/empire/views/map.h"

namespace muster::empire {
namespace {

using Keys = std::vector<std::string>;

/// In the order of Deed.
std::vector<EventKind> eventKinds()
{
    const Keys command{"verb", "first", "second", "hasSecond", "contact", "doctrine", "rule", "refusal"};
    const auto hit = [](Keys own) {
        own.insert(
            own.begin(), {"hull", "drain", "magnitude", "shieldMark", "hullDamage", "distance", "vulnerability"});
        return own;
    };
    return {{"tick", TR("empire", "Tick"), {"tick", "distance"}}, {"phaser", TR("empire", "Phaser"), command},
        {"hyperPhaser", TR("empire", "Hyper-phaser"), command}, {"torpedo", TR("empire", "Torpedo"), command},
        {"missile", TR("empire", "Missile"), command}, {"mine", TR("empire", "Mine"), command},
        {"decoy", TR("empire", "Decoy"), command}, {"jammer", TR("empire", "Jammer"), command},
        {"zipper", TR("empire", "Zipper"), command}, {"cloak", TR("empire", "Cloak"), command},
        {"shields", TR("empire", "Shields"), command}, {"helm", TR("empire", "Helm"), command},
        {"scan", TR("empire", "Scan"), command}, {"lock", TR("empire", "Lock"), command},
        {"assault", TR("empire", "Assault"), command}, {"maintenance", TR("empire", "Maintenance"), command},
        {"selfDestruct", TR("empire", "Self-destruct"), command}, {"flux", TR("empire", "Flux pod"), command},
        {"exit", TR("empire", "Leaving the game"), command}, {"refused", TR("empire", "Refused command"), command},
        {"beamHit", TR("empire", "Beam hit"), hit({"mark", "charge", "spread", "inHyperspace"})},
        {"torpedoHit", TR("empire", "Torpedo hit"), hit({"roll", "charge"})},
        {"missileHit", TR("empire", "Missile hit"), hit({"roll", "charge"})},
        {"mineHit", TR("empire", "Mine hit"), hit({"roll"})},
        {"blastHit", TR("empire", "Self-destruct hit"), hit({"roll", "might"})},
        {"ionCannon", TR("empire", "Ion cannon"), hit({"roll"})}, {"hazard", TR("empire", "Hazard"), hit({"hazard"})},
        {"systemHit", TR("empire", "System damage"), {"system", "outage"}},
        {"storesLost", TR("empire", "Stores lost"), {"item", "count"}},
        {"decoyed", TR("empire", "Decoyed"), {"item", "distance"}},
        {"projectileLost", TR("empire", "Projectile lost"), {"item", "distance"}},
        {"mineBlast", TR("empire", "Mine blast")}, {"jammed", TR("empire", "Jamming"), {"ticks", "severity"}},
        {"scanReport", TR("empire", "Scan report"),
            {"distance", "bearing", "heading", "speed", "showsState", "hullDamage", "shieldsUp"}},
        {"landing", TR("empire", "Landing"),
            {"item", "sent", "survivors", "killed", "rout", "victory", "captured", "troopsBefore", "fightersBefore",
                "defenceRoll", "attackRoll"}},
        {"destroyed", TR("empire", "Destruction")}, {"award", TR("empire", "Points"), {"points", "forfeit", "cash"}},
        {"salvage", TR("empire", "Salvage"), {"item", "count", "aboard"}},
        {"notice", TR("empire", "Other news"), {"notice", "first", "second"}}};
}

Piece pieceOf(const ShipPlan& ship)
{
    const int capacity
        = ship.shield > 0 ? Shield::full(ship.drawsShield ? ship.type.maxShield : ship.shield).charge : 0;
    const bool isUp = ship.shieldsUp && ship.speed < warpOne;
    const int charge
        = isUp ? std::min({capacity, Shield::full(ship.shield).charge, ship.shieldCharge.value_or(capacity)}) : 0;
    return {ship.name, ship.ref,
        {{TR("empire", "Hull"), Gauge::Kind::Strength, fatalDamage, fatalDamage - ship.damage},
            {TR("empire", "Shield"), Gauge::Kind::Shield, 1.0 * capacity, 1.0 * charge},
            {TR("empire", "Flux"), Gauge::Kind::Energy, fullFlux, 1.0 * ship.flux}},
        0, shapeOf(ship.type)};
}

Piece pieceOf(const PlanetPlan& planet)
{
    const auto gauge = [&](Item item, Gauge::Kind kind) {
        const auto held = static_cast<double>(planet.stock[item]);
        return Gauge{nameOf(item), kind, held, held};
    };
    return {planet.name, planet.ref, {gauge(Troops, Gauge::Kind::Strength), gauge(Fighters, Gauge::Kind::Shield)}, 0,
        Shape::Globe};
}

} // namespace

Cast castOf(const Setup& setup)
{
    Cast cast;
    for (const ShipPlan& ship : setup.ships)
        cast.pieces.push_back(pieceOf(ship));
    for (const PlanetPlan& planet : setup.planets)
        cast.pieces.push_back(pieceOf(planet));
    cast.states = {TR("empire", "in the fight"), TR("empire", "destroyed"), TR("empire", "left the game"),
        TR("empire", "captured")};
    cast.kinds = eventKinds();
    cast.columns = {TR("empire", "Time"), TR("empire", "Distance"), TR("empire", "Shield"), TR("empire", "Hull")};
    cast.terrain = terrainOf(setup);
    return cast;
}

} // namespace muster::empire
