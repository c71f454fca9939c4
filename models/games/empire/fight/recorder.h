// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/events.h"

namespace muster::empire {

struct State;

enum MapLayer : std::uint8_t {
    BeamLayer,
    ArcLayer,
    TorpedoLayer,
    MissileLayer,
    DecoyLayer,
    MineLayer,
    BlastLayer,
    JammingLayer,
    IonLayer,
    SanctuaryLayer,
    NebulaLayer,
    WormholeLayer,
    WormholeExitLayer,
    BoundaryLayer,
    TargetSectorLayer,
    KillRangeLayer,
    LockRangeLayer,
};

/// Writes a battle into a log: its events, the gauges that they change, and a frame of the map for every second.
class Recorder
{
public:
    enum PieceState : std::uint8_t { Fighting, Destroyed, Gone, Captured };
    enum ShipGauge : std::uint8_t { HullGauge, ShieldGauge, FluxGauge };
    enum PlanetGauge : std::uint8_t { TroopGauge, FighterGauge };

    explicit Recorder(Log& log)
        : m_log(log)
    {
    }

    /// Out of line, so that a trial without a log does not pay for its stack frame.
    [[gnu::noinline]] void add(const State& state, int second, const auto& event, int depth, int actor, int target)
    {
        m_log.setRound(second);
        Events::add(m_log, event, depth, actor, target);
        readGauges(state, actor);
        readGauges(state, target);
    }
    /// Records a piece's gauges, as changed by the latest event.
    void readGauges(const State& state, int piece);
    /// Something that shows for a moment.
    void flash(const Mark& mark) { m_flashes.push_back({mark}); }
    /// Breaks a ship's track.
    void jump(int ship) { m_jumped.push_back(ship); }
    void endSecond(const State& state);

private:
    struct Flash
    {
        Mark mark;
        int secondsLeft = 2;
    };

    Log& m_log;
    std::vector<Flash> m_flashes;
    std::vector<int> m_jumped;
};

} // namespace muster::empire
