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

class Contacts;

/// Writes a fight into a log. Without one it does nothing.
class Recorder
{
public:
    explicit Recorder(Log* log = nullptr)
        : m_log(log)
    {
    }
    explicit operator bool() const { return __builtin_expect(m_log != nullptr, 0) != 0; }

    void beginRound(const Battlefield& field, int round);
    /// Also records the gauges of the two units. Returns the event's number.
    template<typename Values>
    std::size_t note(const Battlefield& field, const Values& values, int depth, int actor, int target)
    {
        return *this ? write(field, values, depth, actor, target) : 0;
    }

    // These need a log.
    [[gnu::cold, gnu::noinline]] void beginActivation(const Battlefield& field, int actor, Gait gait);
    /// For a unit that has moved after its attack.
    [[gnu::cold, gnu::noinline]] void noteLateMove(const Battlefield& field, int actor, Gait gait);
    /// Adds to the event of the move what followed it.
    [[gnu::cold, gnu::noinline]] void noteAction(Action action, int target = -1, double damage = 0);
    template<typename Values>
    [[gnu::cold, gnu::noinline]] void amend(const Battlefield& field, std::size_t event, const Values& values)
    {
        flushHits(field);
        Events::amend(*m_log, event, values);
    }
    /// An empty list of them, for the next volley of a gun.
    [[gnu::noinline]] Modifiers& modifiersFor(int gun);
    /// `guard` is the level that its volleys meet.
    void beginAttack(const Battlefield& field, const AttackEvent& event, int actor, int target, int guard = 0);
    [[gnu::cold, gnu::noinline]] void endAttack(const Battlefield& field, double damage, MapLayer layer);
    [[gnu::cold, gnu::noinline]] void beginVolley(
        const Battlefield& field, int gun, int shots, double chance, bool streaks);
    [[gnu::cold, gnu::noinline]] void endVolley(const Battlefield& field, int hits, double damage);
    /// The hits on one location become one event, before whatever happens next.
    [[gnu::cold, gnu::noinline]] void noteHit(int actor, int target, int part, bool isRear, double damage);
    /// For the next frame.
    [[gnu::cold, gnu::noinline]] void mark(const Mark& mark);

    /// Records a unit's gauges, unless `index` is negative.
    [[gnu::cold, gnu::noinline]] void measure(const Battlefield& field, int index);
    void addFrame(const Battlefield& field, const Contacts& contacts, double time);

private:
    template<typename Values>
    [[gnu::cold, gnu::noinline]] std::size_t write(
        const Battlefield& field, const Values& values, int depth, int actor, int target)
    {
        flushHits(field);
        const std::size_t event = Events::add(*m_log, values, depth, actor, target);
        measure(field, actor);
        measure(field, target);
        return event;
    }
    void flushHits(const Battlefield& field);

    Log* m_log;
    MoveEvent m_move;
    std::size_t m_moveNumber = 0;
    AttackEvent m_attack;
    std::size_t m_attackNumber = 0;
    int m_attacker = 0;
    int m_target = 0;
    VolleyEvent m_volley;
    std::size_t m_volleyNumber = 0;
    int m_hitter = 0; ///< the attacker and the target of `m_hits`
    int m_victim = 0;
    std::vector<HitEvent> m_hits;
    std::vector<Mark> m_marks;
    std::map<int, Modifiers> m_modifiers; ///< by gun
};

} // namespace muster::battletech
