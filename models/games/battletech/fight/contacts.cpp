// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

namespace muster::battletech {

constexpr int observationWork = 3;

void State::measureLines(int index)
{
    const std::vector<Patch>& patches = m_prepared->setup.patches;
    for (const int enemy : m_field.of(opposite(m_field[index].side))) {
        if (!m_field[enemy].fights())
            continue;
        m_lines[pair(index, enemy)] = m_lines[pair(enemy, index)]
            = lineBetween(patches, m_field[index].at, m_field[enemy].at);
        m_work += 1 + std::ssize(patches) / 4;
    }
}

void State::observe(int observer, int target, Update update)
{
    const Unit& one = m_field[observer];
    const Unit& other = m_field[target];
    const std::size_t place = pair(observer, target);
    if (one.fights() && other.fights()) {
        if (update == Update::Moved)
            relocate(*m_rules, one, other, m_lines[place], m_sightings[place]);
        else
            m_sightings[place] = sightingOf(*m_rules, one, other, m_lines[place], false);
        m_work += update == Update::Moved ? 1 : observationWork;
    }
    readSensors(observer, target);
}

void State::readSensors(int observer, int target)
{
    const Unit& unit = m_field[observer];
    Contact contact;
    if (unit.fights() && m_field[target].fights()) {
        Sighting& found = m_sightings[pair(observer, target)];
        found.allowance = allowanceFor(*m_rules, m_awareness[target] != Awareness::Unknown);
        contact = contactOf(*m_rules, unit, found, unit.roll);
        ++m_work;
    }
    if (std::exchange(m_contacts[pair(observer, target)], contact) != contact)
        m_isStale[target] = true;
}

void State::refresh(int index, Update update)
{
    std::bitset<2 * mostUnitsASide> changed;
    const bool movesBubble = m_field.carriesBubble(index);
    for (int unit = 0; unit < m_field.size(); ++unit) {
        if (unit == index ? update == Update::Changed || m_field.hasBubbles() : movesBubble && m_field[unit].fights()) {
            changed[unit] = m_field.settle(unit) || (unit == index && update == Update::Changed);
            m_work += observationWork;
        }
    }
    m_isStale.set(index);
    for (int unit = 0; unit < m_field.size(); ++unit) {
        if (unit != index && !changed[unit])
            continue;
        for (const int enemy : m_field.of(opposite(m_field[unit].side))) {
            if (!m_field[enemy].fights())
                continue;
            observe(unit, enemy, changed[unit] ? Update::Changed : Update::Moved);
            observe(enemy, unit, changed[unit] ? Update::Changed : Update::Moved);
        }
    }
    shareContacts(actionDepth);
}

void State::refreshForRound()
{
    for (int observer = 0; observer < m_field.size(); ++observer) {
        if (!m_field[observer].fights())
            continue;
        for (const int target : m_field.of(opposite(m_field[observer].side))) {
            if (m_round == 1)
                observe(observer, target, Update::Changed);
            else
                readSensors(observer, target);
        }
    }
    m_isStale.set();
    shareContacts(activationDepth);
}

void State::shareContacts(int depth)
{
    const auto stale = std::exchange(m_isStale, {});
    for (int target = 0; target < m_field.size(); ++target) {
        const Unit& unit = m_field[target];
        if (!stale[target] || !unit.fights())
            continue;
        const Side watching = opposite(unit.side);
        m_work += 1 + m_field.size() / 16;
        int best = -1;
        int bestRank = 0;
        for (const int observer : m_field.of(watching)) {
            const Contact& contact = m_contacts[pair(observer, target)];
            const int rank = contact.level + (contact.isSeen ? Contact::fullLevel + 1 : 0);
            best = rank > bestRank ? observer : best;
            bestRank = std::max(rank, bestRank);
        }
        Awareness now = best < 0 ? Awareness::Unknown : Awareness::Blip;
        if (unit.isLocked || bestRank > Contact::fullLevel)
            now = Awareness::Seen;
        if (now != Awareness::Unknown)
            m_lastKnown[target] = unit.at;
        const Awareness before = std::exchange(m_awareness[target], now);
        if (now == before)
            continue;
        if (now == Awareness::Unknown) {
            note(ContactLostEvent{}, depth, -1, target);
            continue;
        }
        SideTally& own = m_tallies[indexOf(watching)];
        own.firstContact = std::min(own.firstContact, m_step);
        own.contactRound = std::min(own.contactRound, m_round);
        // A Sensor Lock has an event of its own.
        if (m_recorder && !unit.isLocked) {
            const Sighting& found = sighting(best, target);
            const ContactEvent event{.distance = found.line.distance,
                .seen = now == Awareness::Seen,
                .wasSeen = before == Awareness::Seen,
                .level = m_contacts[pair(best, target)].level,
                .roll = m_field[best].roll,
                .sightLine = sightLength(m_rules->ground, found.line),
                .sightRange = found.sightReach,
                .sensorRange = sensorReach(*m_rules, m_field[best], found, m_field[best].roll),
                .modifier = m_rules->detection == Detection::Book ? found.scan.modifier : found.score.total()};
            note(event, depth, best, target);
        }
    }
}

bool State::mayFireOn(int target) const
{
    const Awareness awareness = m_awareness[target];
    return m_field[target].fights()
        && allowsFire(*m_rules, {awareness == Awareness::Seen, awareness == Awareness::Blip});
}

bool State::isSpottedByOthers(int index, int target) const
{
    return m_field[target].isLocked || std::ranges::any_of(m_field.of(m_field[index].side), [&](int mate) {
        return mate != index && allowsFire(*m_rules, m_contacts[pair(mate, target)]);
    });
}

} // namespace muster::battletech
