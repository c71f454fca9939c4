// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/contacts.h"

#include <bit>
#include <utility>

namespace muster::battletech {

void Contacts::start(const Battlefield& field)
{
    m_count = field.size();
    m_pairs.resize(m_count * m_count);
    m_awareness.assign(m_count, Awareness::Unknown);
    m_lastKnown.clear();
    for (const Unit& unit : field.units())
        m_lastKnown.push_back(unit.at);
    m_lastMeasured = m_lastKnown;
    m_seers = m_finders = m_spotters = {};
    m_targetable = 0;
    m_hasFound = {};
    for (const int attacker : field.of(Side::Attacker)) {
        for (const int defender : field.of(Side::Defender))
            measure(field, attacker, defender);
    }
}

inline void Contacts::measure(const Battlefield& field, int one, int other)
{
    const Line line = lineBetween(field.setup().patches, field[one].at, field[other].at);
    m_pairs[placeOf(one, other)].sighting.line = line;
    m_pairs[placeOf(other, one)].sighting.line = line;
}

void Contacts::observe(const Battlefield& field, int observer, int target)
{
    Pair& pair = m_pairs[placeOf(observer, target)];
    pair.sighting = sightingOf(field.rules(), field[observer], field[target], pair.sighting.line, false);
    pair.coverage = coverageOf(field.rules(), field[observer], pair.sighting, field[observer].roll);
}

inline void Contacts::read(const Rules& rules, int observer, int target)
{
    Pair& pair = m_pairs[placeOf(observer, target)];
    const Contact contact = contactOf(rules, pair.coverage, pair.sighting.line, allowanceFor(rules, isKnown(target)));
    pair.contact = contact;
    pair.sighting.isSeen = contact.isSeen;
    const auto enter = [observer](UnitSet& set, bool isIn) {
        set = (set & ~setOf(observer)) | (UnitSet{isIn} << static_cast<unsigned>(observer));
    };
    enter(m_seers[target], contact.isSeen);
    enter(m_finders[target], contact.exists());
    enter(m_spotters[target], allowsFire(rules, contact));
}

void Contacts::beginRound(Battlefield& field, Recorder& recorder, int round)
{
    const Rules& rules = field.rules();
    for (int observer = 0; observer < field.size(); ++observer) {
        const Unit& unit = field[observer];
        if (!unit.fights())
            continue;
        for (const int target : field.fighting(opposite(unit.side))) {
            Pair& pair = m_pairs[placeOf(observer, target)];
            if (round == 1)
                observe(field, observer, target);
            else if (rules.detection != Detection::Vanilla)
                pair.coverage = coverageOf(rules, unit, pair.sighting, unit.roll);
            read(rules, observer, target);
        }
    }
    share(field, recorder, activationDepth);
}

void Contacts::refresh(Battlefield& field, Recorder& recorder, int index, Update update)
{
    const Rules& rules = field.rules();
    const Unit& unit = field[index];
    const bool hasMoved = update == Update::Moved;
    if (!hasMoved)
        field.settle(index);
    const bool hasChanged = !hasMoved || field.resettle(index);
    const bool hasGone = unit.at.x != m_lastMeasured[index].x || unit.at.y != m_lastMeasured[index].y;
    m_lastMeasured[index] = unit.at;
    for (const int enemy : field.fighting(opposite(unit.side))) {
        if (!unit.fights()) {
            for (UnitSet* observers : {&m_seers[enemy], &m_finders[enemy], &m_spotters[enemy]})
                *observers &= ~setOf(index);
        } else {
            if (hasGone)
                measure(field, index, enemy);
            if (hasChanged) {
                observe(field, index, enemy);
                observe(field, enemy, index);
            }
            read(rules, index, enemy);
            read(rules, enemy, index);
        }
    }
    for (int other = 0; field.hasBubbles() && field.carriesBubble(index) && other < field.size(); ++other) {
        if (other == index || !field[other].fights() || !field.resettle(other))
            continue;
        for (const int enemy : field.fighting(opposite(field[other].side))) {
            for (const auto& [observer, target] : {std::pair(other, enemy), {enemy, other}}) {
                observe(field, observer, target);
                read(rules, observer, target);
            }
        }
    }
    share(field, recorder);
}

void Contacts::share(Battlefield& field, Recorder& recorder, int depth)
{
    m_targetable = 0;
    for (int target = 0; target < field.size(); ++target) {
        Unit& unit = field[target];
        if (!unit.fights())
            continue;
        bool isHidden = false;
        if (unit.stats[Statistic::StealthCharges] > 0) [[unlikely]] {
            unit.watchers = 0;
            for (UnitSet seers = m_seers[target]; seers != 0; seers &= seers - 1)
                unit.watchers += field[std::countr_zero(seers)].stats[Statistic::StripsCharges] != 0 ? 1 : 0;
            isHidden = unit.isHidden();
        }
        Awareness now = m_finders[target] != 0 ? Awareness::Blip : Awareness::Unknown;
        if (unit.isLocked || (m_seers[target] != 0 && !isHidden))
            now = Awareness::Seen;
        m_targetable |= unit.isLocked || (m_spotters[target] != 0 && !isHidden) ? setOf(target) : 0;
        if (now != Awareness::Unknown) {
            m_lastKnown[target] = unit.at;
            m_hasFound[indexOf(opposite(unit.side))] = true;
        }
        // A Sensor Lock has an event of its own.
        if (const Awareness before = std::exchange(m_awareness[target], now);
            recorder && now != before && !unit.isLocked)
            tell(field, recorder, target, before, depth);
    }
}

void Contacts::tell(const Battlefield& field, Recorder& recorder, int target, Awareness before, int depth) const
{
    if (!isKnown(target)) {
        recorder.note(field, ContactLostEvent{}, depth, -1, target);
        return;
    }
    const int best = std::ranges::max(field.of(opposite(field[target].side)), {}, [&](int observer) {
        const Contact& its = contact(observer, target);
        return field[observer].fights() ? its.level + (its.isSeen ? Contact::fullLevel + 1 : 0) : -1;
    });
    const Rules& rules = field.rules();
    const Sighting& found = sighting(best, target);
    const bool isSeen = m_awareness[target] == Awareness::Seen;
    const ContactEvent event{.distance = found.line.distance,
        .seen = isSeen,
        .wasSeen = before == Awareness::Seen,
        .level = field[target].isHidden() ? 1 : contact(best, target).level,
        .roll = field[best].roll,
        .sightLine = sightLength(rules.ground, found.line),
        .sightRange = found.sightReach,
        .sensorRange = battletech::sensorReach(rules, field[best], found, field[best].roll)
            + allowanceFor(rules, before != Awareness::Unknown),
        .modifier = rules.detection == Detection::Book ? found.scan.modifier : found.score.total()};
    recorder.note(field, event, depth, best, target);
}

bool Contacts::mayLock(int observer, int target) const
{
    const Pair& pair = m_pairs[placeOf(observer, target)];
    return pair.contact.isOnSensors
        && isWithin(pair.sighting.line.distance, std::max(pair.coverage.furthest, pair.coverage.certain));
}

} // namespace muster::battletech
