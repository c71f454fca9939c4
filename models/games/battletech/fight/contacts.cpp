// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/state.h"

namespace muster::battletech {

constexpr int observationWork = 3;

void Engagement::measureLines(int index)
{
    const std::vector<Patch>& patches = m_arena->forces.patches;
    for (const int enemy : m_board.of(opposite(m_board[index].side))) {
        if (!m_board[enemy].fights())
            continue;
        m_lines[pair(index, enemy)] = m_lines[pair(enemy, index)]
            = lineBetween(patches, m_board[index].at, m_board[enemy].at);
        m_work += 1 + std::ssize(patches) / 4;
    }
}

void Engagement::observe(int observer, int target, News news)
{
    const Unit& one = m_board[observer];
    const Unit& other = m_board[target];
    const std::size_t place = pair(observer, target);
    if (one.fights() && other.fights()) {
        if (news == News::Moved)
            relocate(*m_rules, one, other, m_lines[place], m_sightings[place]);
        else
            m_sightings[place] = sightingOf(*m_rules, one, other, m_lines[place], false);
        m_work += news == News::Moved ? 1 : observationWork;
    }
    readSensors(observer, target);
}

void Engagement::readSensors(int observer, int target)
{
    const Unit& unit = m_board[observer];
    Contact contact;
    if (unit.fights() && m_board[target].fights()) {
        Sighting& found = m_sightings[pair(observer, target)];
        found.allowance = allowanceFor(*m_rules, m_awareness[target] != Awareness::Unknown);
        contact = contactOf(*m_rules, unit, found, unit.roll);
        ++m_work;
    }
    if (std::exchange(m_contacts[pair(observer, target)], contact) != contact)
        m_isStale[target] = true;
}

void Engagement::refresh(int index, News news)
{
    std::bitset<2 * mostUnitsASide> changed;
    const bool movesBubble = m_board.carriesBubble(index);
    for (int unit = 0; unit < m_board.size(); ++unit) {
        if (unit == index ? news == News::Changed || m_board.hasBubbles() : movesBubble && m_board[unit].fights()) {
            changed[unit] = m_board.settle(unit) || (unit == index && news == News::Changed);
            m_work += observationWork;
        }
    }
    m_isStale.set(index);
    for (int unit = 0; unit < m_board.size(); ++unit) {
        if (unit != index && !changed[unit])
            continue;
        for (const int enemy : m_board.of(opposite(m_board[unit].side))) {
            if (!m_board[enemy].fights())
                continue;
            observe(unit, enemy, changed[unit] ? News::Changed : News::Moved);
            observe(enemy, unit, changed[unit] ? News::Changed : News::Moved);
        }
    }
    shareContacts(actionDepth);
}

void Engagement::refreshForRound()
{
    for (int observer = 0; observer < m_board.size(); ++observer) {
        if (!m_board[observer].fights())
            continue;
        for (const int target : m_board.of(opposite(m_board[observer].side))) {
            if (m_round == 1)
                observe(observer, target, News::Changed);
            else
                readSensors(observer, target);
        }
    }
    m_isStale.set();
    shareContacts(activationDepth);
}

void Engagement::shareContacts(int depth)
{
    const auto stale = std::exchange(m_isStale, {});
    for (int target = 0; target < m_board.size(); ++target) {
        const Unit& unit = m_board[target];
        if (!stale[target] || !unit.fights())
            continue;
        const Side watching = opposite(unit.side);
        m_work += 1 + m_board.size() / 16;
        int best = -1;
        int bestRank = 0;
        for (const int observer : m_board.of(watching)) {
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
        Account& account = m_accounts[indexOf(watching)];
        account.firstContact = std::min(account.firstContact, m_step);
        account.contactRound = std::min(account.contactRound, m_round);
        // A Sensor Lock has an event of its own.
        if (m_chronicle && !unit.isLocked) {
            const Sighting& found = sighting(best, target);
            const ContactEvent event{.distance = found.line.distance,
                .seen = now == Awareness::Seen,
                .wasSeen = before == Awareness::Seen,
                .level = m_contacts[pair(best, target)].level,
                .roll = m_board[best].roll,
                .sightLine = sightLength(m_rules->ground, found.line),
                .sightRange = found.sightReach,
                .sensorRange = sensorReach(*m_rules, m_board[best], found, m_board[best].roll),
                .modifier = m_rules->detection == Detection::Book ? found.scan.modifier : found.score.total()};
            note(event, depth, best, target);
        }
    }
}

bool Engagement::mayFireOn(int target) const
{
    const Awareness awareness = m_awareness[target];
    return m_board[target].fights()
        && allowsFire(*m_rules, {awareness == Awareness::Seen, awareness == Awareness::Blip});
}

bool Engagement::isSpottedByOthers(int index, int target) const
{
    return m_board[target].isLocked || std::ranges::any_of(m_board.of(m_board[index].side), [&](int mate) {
        return mate != index && allowsFire(*m_rules, m_contacts[pair(mate, target)]);
    });
}

} // namespace muster::battletech
