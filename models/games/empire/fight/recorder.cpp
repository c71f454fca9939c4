// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/empire/fight/recorder.h"

#include "models/games/empire/fight/systems/systems.h"

namespace muster::empire {
namespace {

Awareness awarenessOf(const State& state, const Ship& ship)
{
    Awareness best = Awareness::Unknown;
    for (const Ship& viewer : state.ships) {
        if (viewer.side() == ship.side() || !viewer.isInPlay() || isBlind(state, viewer))
            continue;
        if (sees(state, viewer, ship))
            return Awareness::Seen;
        best = showsOnLongScan(state, viewer, ship) ? Awareness::Blip : best;
    }
    return ship.isInPlay() ? best : Awareness::Seen;
}

void addShipMarks(std::vector<Mark>& marks, const State& state, const Ship& ship)
{
    // A projectile has only a gap, which is drawn from the target toward where it was launched.
    for (const Item kind : {Torpedoes, Missiles}) {
        for (const Inbound& inbound : ship.inbound(kind)) {
            const Point at = stepFrom(ship.at, headingBetween(ship.at, inbound.origin), inbound.projectile.gap);
            if (!inbound.isStalled)
                marks.push_back({kind == Torpedoes ? TorpedoLayer : MissileLayer, inbound.owner, at, ship.at});
        }
    }
    for (int decoy = 0; decoy < ship.decoys.size(); ++decoy)
        marks.push_back({DecoyLayer, ship.index, stepFrom(ship.at, 36 * decoy, 450), {}, 60});
    if (ship.jamTicks > 0)
        marks.push_back({JammingLayer, ship.index, ship.at, {}, 900});
    const Sector sector = sectorOf(ship.at);
    if (state.setup.drawsNebulas && isInNebula(state, ship.at))
        marks.push_back({NebulaLayer, nobody, sector.centre(), {}, sectorSize / 2});
}

} // namespace

void Recorder::readGauges(const State& state, int piece)
{
    if (piece == nobody)
        return;
    if (piece >= std::ssize(state.ships)) {
        const Planet& planet = state.planets[piece - state.ships.size()];
        m_log.change(piece, TroopGauge, logged(planet.stock[Troops]));
        m_log.change(piece, FighterGauge, logged(planet.stock[Fighters]));
        m_log.change(piece, Change::state, planet.isTaken() ? Captured : Fighting);
        return;
    }
    const Ship& ship = state.ships[piece];
    m_log.change(piece, HullGauge, std::max(0.0, fatalDamage - ship.damage));
    m_log.change(piece, ShieldGauge, ship.shield.isUp() ? std::max(0, ship.shield.charge) : 0);
    m_log.change(piece, FluxGauge, std::max(0, ship.flux));
    const PieceState ifOut = ship.presence == Ship::Presence::Left ? Gone : Destroyed;
    m_log.change(piece, Change::state, ship.isInPlay() ? Fighting : ifOut);
}

void Recorder::endSecond(const State& state)
{
    Frame frame{.time = static_cast<double>(state.now)};
    for (const Ship& ship : state.ships) {
        if (!m_log.events().empty())
            readGauges(state, ship.index);
        frame.poses.push_back({ship.at, ship.heading, ship.presence != Ship::Presence::Left, ship.isHidden(),
            std::ranges::count(m_jumped, ship.index) > 0, awarenessOf(state, ship)});
        if (ship.isInPlay())
            addShipMarks(frame.marks, state, ship);
    }
    for (const Planet& planet : state.planets)
        frame.poses.push_back({planet.plan->at});
    for (const Mine& mine : state.mines)
        frame.marks.push_back({MineLayer, mine.layer, mine.at, {}, blastRadius});
    if (state.setup.isMatch && state.setup.mode == Mode::King)
        frame.marks.push_back({TargetSectorLayer, nobody, state.target.centre(), {}, sectorSize / 2});
    for (Flash& flash : m_flashes) {
        frame.marks.push_back(flash.mark);
        --flash.secondsLeft;
    }
    std::erase_if(m_flashes, [](const Flash& flash) { return flash.secondsLeft == 0; });
    m_jumped.clear();
    m_log.addFrame(std::move(frame));
}

} // namespace muster::empire
