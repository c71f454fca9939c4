// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/battlefield.h"

namespace muster::battletech {
namespace {

bool reaches(const Effect& aura, const Unit& carrier, const Unit& unit)
{
    if (aura.reach == Reach::Lance)
        return carrier.design->ref.group == unit.design->ref.group;
    const bool isMeant = aura.reach == Reach::Enemies
        ? carrier.side != unit.side
        : carrier.side == unit.side && (aura.reach == Reach::Allies || &carrier != &unit);
    return isMeant && isInside(unit.at, carrier.at, aura.range);
}

void applyEffects(Unit& unit)
{
    unit.stats = unit.ownStats;
    for (const HitEffect& hit : unit.hitEffects)
        unit.stats.apply(*hit.effect);
    std::array<std::uint8_t, statisticCount> counting{};
    for (const Effect* aura : unit.auras) {
        std::uint8_t& others = counting[ordinal(aura->statistic)];
        if (aura->stacksOn(others)) {
            unit.stats.apply(*aura);
            ++others;
        }
    }
    unit.stats[Statistic::Stability] = std::max(1.0, unit.stats[Statistic::Stability]);
    unit.instability = std::min(unit.instability, unit.stats[Statistic::Stability]);
}

double strengthOf(const Effect* aura)
{
    return std::abs(aura->figures[0] - (aura->operation == Operation::FloatMultiply ? 1 : 0));
}

} // namespace

Battlefield::Battlefield(const Setup& setup)
    : m_setup(&setup)
{
    for (const UnitDesign& design : setup.designs) {
        for (const Point place : design.places) {
            const int index = m_size++;
            Unit& unit = m_units.emplace_back(setup.rules, design, place);
            unit.footing = footingAt(setup.patches, place);
            m_sides[indexOf(design.side)].push_back(index);
            if (!unit.bubbles.empty() || unit.suite.ecm != Ecm::None)
                m_carriers.push_back(index);
        }
    }
    for (int unit = 0; unit < size(); ++unit)
        settle(unit);
    m_fighting = m_sides;
}

void Battlefield::putOut(int unit, Fate fate)
{
    m_units[unit].fate = fate;
    std::erase(m_fighting[indexOf(m_units[unit].side)], unit);
}

void Battlefield::settle(int index)
{
    if (hasBubbles())
        findBubbles(m_units[index]);
    applyEffects(m_units[index]);
}

bool Battlefield::resettle(int index)
{
    const bool hasChanged = hasBubbles() && findBubbles(m_units[index]);
    if (hasChanged)
        applyEffects(m_units[index]);
    return hasChanged;
}

bool Battlefield::findBubbles(Unit& unit)
{
    m_felt.clear();
    for (const int index : m_carriers) {
        const Unit& carrier = m_units[index];
        for (const Effect* aura : carrier.bubbles) {
            if (carrier.fights() && reaches(*aura, carrier, unit))
                m_felt.insert(std::ranges::upper_bound(m_felt, strengthOf(aura), std::greater(), strengthOf), aura);
        }
    }
    Ecm hostile = Ecm::None;
    Ecm friendly = Ecm::None;
    if (rules().detection == Detection::Book) {
        hostile = std::max(
            ecmAlong(opposite(unit.side), unit.at, unit.at), unit.suite.hasStealth ? unit.suite.ecm : Ecm::None);
        friendly = ecmAlong(unit.side, unit.at, unit.at);
    }
    if (m_felt == unit.auras && hostile == unit.hostileEcm && friendly == unit.friendlyEcm)
        return false;
    unit.auras = m_felt;
    unit.hostileEcm = hostile;
    unit.friendlyEcm = friendly;
    return true;
}

Ecm Battlefield::ecmAlong(Side owner, Point from, Point to, Ecm only) const
{
    Ecm strongest = Ecm::None;
    for (const int index : m_carriers) {
        const Unit& carrier = m_units[index];
        if (carrier.side != owner || !carrier.fights())
            continue;
        for (const Ecm kind : {Ecm::Guardian, Ecm::Angel, Ecm::Nova}) {
            const double radius = carrier.suite.bubbles[ordinal(kind)];
            if (radius > 0 && kind > strongest && (only == Ecm::None || only == kind)
                && touches(from, to, carrier.at, radius))
                strongest = kind;
        }
    }
    return strongest;
}

Targeting Battlefield::targeting(int attacker, int target, const Sighting& sighting, bool hasLock) const
{
    const Unit& shooter = m_units[attacker];
    const Unit& victim = m_units[target];
    Targeting targeting{shooter, victim, sighting, hasLock, sighting.line.distance};
    if (rules().detection != Detection::Book)
        return targeting;
    const Side enemy = victim.side;
    targeting.ecmOnLine = std::max(shooter.hostileEcm, ecmAlong(enemy, shooter.at, victim.at));
    targeting.meetsAngel = targeting.ecmOnLine >= Ecm::Angel
        && (shooter.hostileEcm == Ecm::Angel || ecmAlong(enemy, shooter.at, victim.at, Ecm::Angel) != Ecm::None);
    if (shooter.suite.link == FireControl::None || shooter.hostileEcm != Ecm::None)
        return targeting;
    for (const int index : of(shooter.side)) {
        const Unit& mate = m_units[index];
        const bool isLinked = index != attacker && mate.fights() && mate.suite.link == shooter.suite.link
            && mate.design->ref.group == shooter.design->ref.group && mate.hostileEcm == Ecm::None;
        if (isLinked && ecmAlong(enemy, shooter.at, mate.at) == Ecm::None)
            targeting.linkedDistance = std::min(targeting.linkedDistance, lengthOf(victim.at - mate.at));
    }
    return targeting;
}

} // namespace muster::battletech
