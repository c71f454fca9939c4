// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/battlefield.h"
#include "models/games/battletech/fight/events.h"

namespace muster::battletech {

/// Every piece has these, and then one for each layer of each location.
enum UnitGauge : std::uint8_t { PointsGauge, HeatGauge, InstabilityGauge, FirstPartGauge };
enum PartGauge : std::uint8_t { ArmorGauge, RearArmorGauge, StructureGauge };
constexpr int gaugeOf(int part, PartGauge layer)
{
    return FirstPartGauge + 3 * part + layer;
}

/// The map has a layer for each kind of ground, and then these.
enum MapLayer : std::uint8_t {
    SightLayer = ordinal(Ground::Open),
    SensorLayer,
    EcmLayer,
    FireLayer,
    IndirectLayer,
    LockLayer,
    KillLayer
};

/// How far a unit sees and senses a plain target, and its bubbles.
void addRings(std::vector<Mark>& marks, const Rules& rules, const Unit& unit, int owner);

/// Writes a fight into a log. Without one it does nothing.
class Recorder
{
public:
    explicit Recorder(Log* log = nullptr)
        : m_log(log)
    {
    }
    explicit operator bool() const { return m_log != nullptr; }

    void beginRound(const Battlefield& field, int round);
    /// Also records the gauges of the two units. Returns the event's number.
    template<typename Values>
    std::size_t note(const Battlefield& field, const Values& values, int depth, int actor, int target)
    {
        if (!m_log)
            return 0;
        flushHits(field);
        const std::size_t event = Events::add(*m_log, values, depth, actor, target);
        measure(field, actor);
        measure(field, target);
        return event;
    }

    // These need a log.
    void beginActivation(const Battlefield& field, int actor, Gait gait);
    /// For a unit that has moved after its attack.
    void noteLateMove(const Battlefield& field, int actor, Gait gait);
    /// Adds to the event of the move what followed it.
    void noteAction(Action action, int target = -1, double damage = 0);
    template<typename Values>
    void amend(const Battlefield& field, std::size_t event, const Values& values)
    {
        flushHits(field);
        Events::amend(*m_log, event, values);
    }
    /// The hits on one location become one event, before whatever happens next.
    void noteHit(int actor, int target, int part, bool isRear, double damage);
    /// For the next frame.
    void mark(const Mark& mark) { m_marks.push_back(mark); }

    /// Records a unit's gauges, unless `index` is negative.
    void measure(const Battlefield& field, int index);
    /// `awareness` is the enemy's, of each unit.
    void addFrame(const Battlefield& field, std::span<const Awareness> awareness, double time);

private:
    void flushHits(const Battlefield& field);

    Log* m_log;
    MoveEvent m_move;
    std::size_t m_moveNumber = 0;
    int m_hitter = 0; ///< the attacker and the target of `m_hits`
    int m_victim = 0;
    std::vector<HitEvent> m_hits;
    std::vector<Mark> m_marks;
};

} // namespace muster::battletech
