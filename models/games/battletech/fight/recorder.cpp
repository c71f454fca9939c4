// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/recorder.h"

#include "models/games/battletech/fight/contacts.h"

#include <utility>

namespace muster::battletech {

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
        if (aura->statistic == Statistic::EcmShield || aura->statistic == Statistic::EcmJammed
            || aura->statistic == Statistic::StealthCharges)
            ring(EcmLayer, aura->range);
    }
}

void Recorder::beginRound(const Battlefield& field, int round)
{
    if (m_log)
        m_log->setRound(round);
    note(field, RoundEvent{}, 0, -1, -1);
}

void Recorder::beginActivation(const Battlefield& field, int actor, Gait gait)
{
    const Unit& unit = field[actor];
    m_move = {.other = -1, .gait = gait, .metres = unit.moved, .pips = unit.pips, .stoodUp = unit.hasStoodUp};
    m_moveNumber = note(field, m_move, activationDepth, actor, -1);
}

void Recorder::noteLateMove(const Battlefield& field, int actor, Gait gait)
{
    m_move.gait = gait;
    m_move.metres = field[actor].moved;
    m_move.pips = field[actor].pips;
    m_move.firedFirst = true;
    Events::amend(*m_log, m_moveNumber, m_move);
}

void Recorder::noteAction(Action action, int target, double damage)
{
    m_move.deed = action;
    m_move.other = target;
    m_move.damage = damage;
    Events::amend(*m_log, m_moveNumber, m_move);
}

Modifiers& Recorder::modifiersFor(int gun)
{
    return m_modifiers[gun] = {};
}

void Recorder::beginAttack(const Battlefield& field, const AttackEvent& event, int actor, int target, int guard)
{
    m_attack = event;
    m_attacker = actor;
    m_target = target;
    m_volley.guard = guard;
    m_attackNumber = note(field, event, actionDepth, actor, target);
}

void Recorder::endAttack(const Battlefield& field, double damage, MapLayer layer)
{
    m_attack.damage = damage;
    amend(field, m_attackNumber, m_attack);
    measure(field, m_target);
    mark({.layer = layer, .owner = m_attacker, .at = field[m_attacker].at, .to = field[m_target].at});
}

void Recorder::beginVolley(const Battlefield& field, int gun, int shots, double chance, bool streaks)
{
    m_volley = {{.gun = gun,
                    .distance = m_attack.distance,
                    .chance = chance,
                    .shots = shots,
                    .guard = m_volley.guard,
                    .streak = streaks},
        m_modifiers[gun]};
    m_volleyNumber = note(field, m_volley, volleyDepth, m_attacker, m_target);
}

void Recorder::endVolley(const Battlefield& field, int hits, double damage)
{
    m_volley.hits = hits;
    m_volley.damage = damage;
    amend(field, m_volleyNumber, m_volley);
}

void Recorder::noteHit(int actor, int target, int part, bool isRear, double damage)
{
    m_hitter = actor;
    m_victim = target;
    auto same = std::ranges::find(m_hits, part, &HitEvent::location);
    if (same == m_hits.end())
        same = m_hits.insert(same, {.location = part, .rear = isRear});
    ++same->hits;
    same->damage += damage;
}

void Recorder::flushHits(const Battlefield& field)
{
    for (HitEvent hit : std::exchange(m_hits, {})) {
        const Plating& left = field[m_victim].plating;
        hit.armorLeft = (hit.rear ? left.rearArmor : left.armor)[hit.location];
        hit.structureLeft = left.structure[hit.location];
        Events::add(*m_log, hit, harmDepth, m_hitter, m_victim);
        measure(field, m_victim);
    }
}

void Recorder::mark(const Mark& mark)
{
    m_marks.push_back(mark);
}

void Recorder::measure(const Battlefield& field, int index)
{
    if (!m_log || index < 0)
        return;
    const Unit& unit = field[index];
    m_log->change(index, PointsGauge, unit.plating.total());
    m_log->change(index, HeatGauge, unit.heat);
    m_log->change(index, InstabilityGauge, unit.instability);
    for (int part = 0; part < std::ssize(partsOf(unit.chassis)); ++part) {
        m_log->change(index, gaugeOf(part, ArmorGauge), unit.plating.armor[part]);
        m_log->change(index, gaugeOf(part, RearArmorGauge), unit.plating.rearArmor[part]);
        m_log->change(index, gaugeOf(part, StructureGauge), unit.plating.structure[part]);
    }
    m_log->change(index, Change::state, static_cast<int>(unit.fate));
}

void Recorder::addFrame(const Battlefield& field, const Contacts& contacts, double time)
{
    if (!m_log)
        return;
    Frame frame{.time = time, .marks = std::exchange(m_marks, {})};
    for (int index = 0; index < field.size(); ++index) {
        const Unit& unit = field[index];
        frame.poses.push_back({.at = unit.at,
            .heading = headingBetween({}, unit.facing),
            .isVeiled = unit.isProne || unit.isShutDown,
            .toEnemy = unit.fights() ? contacts.awareness(unit) : Awareness::Seen});
        if (unit.fights())
            addRings(frame.marks, field.rules(), unit, index);
    }
    m_log->addFrame(std::move(frame));
}

} // namespace muster::battletech
