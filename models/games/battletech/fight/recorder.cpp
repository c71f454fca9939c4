// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/battletech/fight/recorder.h"

#include "models/games/battletech/fight/map.h"
#include "models/plan/positions.h"

#include <tuple>
#include <utility>

namespace muster::battletech {

void Chronicle::open(Log* log)
{
    m_log = log;
    m_hits.clear();
    m_marks.clear();
}

void Chronicle::beginRound(int round)
{
    if (m_log)
        m_log->setRound(round);
}

std::size_t Chronicle::write(
    const Board& board, Happening what, int depth, int actor, int target, std::initializer_list<double> values)
{
    tellHits(board);
    const std::size_t event = m_log->add(what, depth, actor, target, values);
    for (const int unit : {actor, target}) {
        if (unit >= 0)
            measure(board, unit);
    }
    return event;
}

std::size_t Chronicle::beginVolley(const Board& board, int actor, int target, const Modifiers& modifiers)
{
    std::array<double, volleyValues + causeCount> values{};
    std::ranges::copy(modifiers, values.begin() + volleyValues);
    return std::apply(
        [&](auto... each) { return write(board, Happening::Volley, volleyDepth, actor, target, {each...}); }, values);
}

void Chronicle::endVolley(const Board& board, std::size_t event, const VolleyRecord& volley)
{
    tellHits(board);
    amend(event,
        {logged(volley.gun), volley.distance, volley.chance, logged(volley.shots), logged(volley.hits), volley.damage,
            logged(volley.guard), logged(volley.isStreak)});
}

void Chronicle::noteHit(int actor, int target, int part, bool isRear, double damage)
{
    auto same = std::ranges::find(m_hits, part, &Hits::part);
    if (same == m_hits.end())
        same = m_hits.insert(same, {actor, target, part, isRear});
    ++same->count;
    same->damage += damage;
}

void Chronicle::tellHits(const Board& board)
{
    for (const Hits& hits : std::exchange(m_hits, {})) {
        const Plating& left = board[hits.target].plating;
        m_log->add(Happening::Hit, harmDepth, hits.actor, hits.target,
            {logged(hits.part), logged(hits.isRear), logged(hits.count), hits.damage,
                (hits.isRear ? left.rearArmor : left.armor)[hits.part], left.structure[hits.part]});
        measure(board, hits.target);
    }
}

void Chronicle::measure(const Board& board, int index)
{
    if (!m_log)
        return;
    const Unit& unit = board[index];
    m_log->change(index, PointsGauge, unit.plating.total());
    m_log->change(index, HeatGauge, unit.heat);
    m_log->change(index, InstabilityGauge, unit.instability);
    for (int part = 0; part < std::ssize(partKeys(unit.chassis)); ++part) {
        m_log->change(index, gaugeOf(part, 0), unit.plating.armor[part]);
        m_log->change(index, gaugeOf(part, 1), unit.plating.rearArmor[part]);
        m_log->change(index, gaugeOf(part, 2), unit.plating.structure[part]);
    }
    m_log->change(index, Change::state, static_cast<int>(unit.fate));
}

void Chronicle::addFrame(const Board& board, std::span<const Awareness> awareness, double time)
{
    if (!m_log)
        return;
    Frame frame{.time = time, .marks = std::exchange(m_marks, {})};
    for (int index = 0; index < board.size(); ++index) {
        const Unit& unit = board[index];
        frame.poses.push_back({.at = unit.at,
            .heading = headingBetween({}, unit.facing),
            .isVeiled = unit.isProne || unit.isShutDown,
            .toEnemy = unit.fights() ? awareness[index] : Awareness::Seen});
        if (unit.fights())
            addRings(frame.marks, board.rules(), unit, index);
    }
    m_log->addFrame(std::move(frame));
}

} // namespace muster::battletech
