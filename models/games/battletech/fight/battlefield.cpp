// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/battlefield.h"

#include <utility>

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
            unit.slot = static_cast<int>(of(design.side).size());
            m_sides[indexOf(design.side)].push_back(index);
            if (!unit.bubbles.empty() || unit.suite.ecm != Ecm::None)
                m_carriers.push_back(index);
        }
    }
    findCarried();
    for (int unit = 0; unit < size(); ++unit)
        settle(unit);
    m_fighting = m_sides;
}

void Battlefield::putOut(int unit, Fate fate)
{
    m_units[unit].fate = fate;
    std::erase(m_fighting[indexOf(m_units[unit].side)], unit);
}

void Battlefield::applyEffects(int index)
{
    Unit& unit = m_units[index];
    unit.stats = unit.ownStats;
    for (const HitEffect& hit : unit.hitEffects)
        unit.stats.apply(*hit.effect);
    if (!unit.auras.empty()) {
        std::array<std::uint8_t, statisticCount> counting{};
        for (const Effect* aura : unit.auras) {
            std::uint8_t& others = counting[ordinal(aura->statistic)];
            if (aura->stacksOn(others)) {
                unit.stats.apply(*aura);
                ++others;
            }
        }
    }
    unit.stats[Statistic::Stability] = std::max(1.0, unit.stats[Statistic::Stability]);
    unit.instability = std::min(unit.instability, unit.stats[Statistic::Stability]);
}

void Battlefield::settle(int index)
{
    if (hasBubbles())
        findBubbles(m_units[index]);
    applyEffects(index);
    m_units[index].reckon();
}

UnitChange Battlefield::resettle(int index)
{
    const UnitChange change = hasBubbles() ? findBubbles(m_units[index]) : UnitChange();
    if (change.has(UnitChange::Stats))
        applyEffects(index);
    if (change.has(UnitChange::Traits))
        m_units[index].reckon();
    return change;
}

void Battlefield::findCarried()
{
    m_bubbles.clear();
    for (const int index : m_carriers) {
        const Unit& carrier = m_units[index];
        if (!carrier.fights())
            continue;
        for (const Effect* aura : carrier.bubbles) {
            const auto place = std::ranges::upper_bound(m_bubbles, strengthOf(aura), std::greater(),
                [](const Bubble& bubble) { return bubble.aura ? strengthOf(bubble.aura) : -1; });
            m_bubbles.insert(place, {.carrier = index, .side = carrier.side, .aura = aura, .radius = aura->range});
        }
        for (const Ecm kind : {Ecm::Guardian, Ecm::Angel, Ecm::Nova}) {
            if (const double radius = carrier.suite.bubbles[ordinal(kind)]; radius > 0)
                m_bubbles.push_back({.carrier = index, .side = carrier.side, .ecm = kind, .radius = radius});
        }
    }
}

UnitSet Battlefield::listBubbles()
{
    findCarried();
    for (const int carrier : m_carriers)
        crossEdges(carrier);
    return (UnitSet{1} << m_size) - 1;
}

UnitSet Battlefield::crossEdges(int index)
{
    UnitSet crossed = 0;
    for (Bubble& bubble : m_bubbles) {
        const Point centre = m_units[bubble.carrier].at;
        const auto holds = [&](int unit) { return UnitSet{isInside(m_units[unit].at, centre, bubble.radius)} << unit; };
        UnitSet inside = (bubble.inside & ~(UnitSet{1} << index)) | holds(index);
        if (bubble.carrier == index) {
            inside = 0;
            for (int unit = 0; unit < m_size; ++unit)
                inside |= holds(unit);
        }
        crossed |= std::exchange(bubble.inside, inside) ^ inside;
    }
    return crossed;
}

UnitChange Battlefield::findBubbles(Unit& unit)
{
    Ecm hostile = unit.suite.hasStealth ? unit.suite.ecm : Ecm::None;
    Ecm friendly = Ecm::None;
    std::size_t felt = 0;
    UnitChange change;
    for (const Bubble& bubble : m_bubbles) {
        const Unit& carrier = m_units[bubble.carrier];
        if (!bubble.aura) {
            Ecm& strongest = bubble.side == unit.side ? friendly : hostile;
            strongest = std::max(strongest, isInside(unit.at, carrier.at, bubble.radius) ? bubble.ecm : Ecm::None);
        } else if (reaches(*bubble.aura, carrier, unit)) {
            unit.auras.resize(std::max(unit.auras.size(), ++felt));
            if (const Effect* before = std::exchange(unit.auras[felt - 1], bubble.aura); before != bubble.aura) {
                change.addEffect(bubble.aura->statistic);
                change.addEffect((before ? before : bubble.aura)->statistic);
            }
        }
    }
    for (; unit.auras.size() > felt; unit.auras.pop_back())
        change.addEffect(unit.auras.back()->statistic);
    change.add(UnitChange::AsObserver, std::exchange(unit.hostileEcm, hostile) != hostile);
    change.add(UnitChange::AsTarget, std::exchange(unit.friendlyEcm, friendly) != friendly);
    return change;
}

Ecm Battlefield::ecmAlong(Side owner, Point from, Point to, Ecm only) const
{
    Ecm strongest = Ecm::None;
    for (const Bubble& bubble : m_bubbles) {
        if (bubble.side == owner && bubble.ecm > strongest && (only == Ecm::None || only == bubble.ecm)
            && touches(from, to, m_units[bubble.carrier].at, bubble.radius))
            strongest = bubble.ecm;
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
    for (const int index : fighting(shooter.side)) {
        const Unit& mate = m_units[index];
        const bool isLinked = index != attacker && mate.suite.link == shooter.suite.link
            && mate.design->ref.group == shooter.design->ref.group && mate.hostileEcm == Ecm::None;
        if (isLinked && isInside(mate.at, victim.at, targeting.linkedDistance)
            && ecmAlong(enemy, shooter.at, mate.at) == Ecm::None)
            targeting.linkedDistance = std::min(targeting.linkedDistance, lengthOf(victim.at - mate.at));
    }
    return targeting;
}

} // namespace muster::battletech
