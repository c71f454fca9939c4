// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"

namespace muster {

/// One trial, fought again with a log. Its last event is the ending.
class Replay
{
public:
    /// For a battle too long to hold, `onPart` sees its events some thousand at a time, and only the last part stays.
    Replay(const Plan& plan, const std::shared_ptr<const Battle>& battle, std::uint64_t seed, std::int64_t trial,
        const std::stop_token& stop = {}, const std::function<void(const Replay&)>& onPart = {});

    std::uint64_t seed() const { return m_seed; }
    std::int64_t trial() const { return m_trial; }
    /// The values that this trial drew for the plan's unknowns; empty if it has none.
    const Draw& drawn() const { return m_drawn; }
    const Cast& cast() const { return m_cast; }
    Side sideOf(int piece) const { return m_groupSides[m_cast.pieces[piece].row.group]; }
    const std::string& groupOf(int piece) const { return m_groupNames[m_cast.pieces[piece].row.group]; }
    const Result& result() const { return m_result; }
    const Ending& ending() const { return m_drawn.battle->layout().endings[m_result.ending]; }

    int size() const { return static_cast<int>(m_log.events().size()) + (m_isOver ? 1 : 0); }
    const Event& event(int index) const { return isLast(index) ? m_last : m_log.events()[index]; }
    const EventKind& kind(int index) const { return m_cast.kinds[event(index).kind]; }
    std::span<const double> values(int index) const { return m_log.values(event(index)); }
    /// What an event did to the pieces.
    std::span<const Change> changes(int index) const;
    EventText describe(int index) const;
    std::vector<Step> explain(int index) const;
    /// The last event that belongs to this one, or itself.
    int lastWithin(int index) const;

    const std::vector<Frame>& frames() const { return m_log.frames(); }
    /// The first frame that comes after an event.
    int frameAfter(int index) const;
    /// The last event before a frame; the ending for the last frame.
    int eventBefore(int frame) const;
    /// A frame's time, on the game's clock or as a round.
    Text timeText(double time) const;
    /// The game's clock runs so long in a round; 0 if it has none.
    double secondsPerRound() const { return m_drawn.battle->layout().secondsPerRound; }

    /// Takes a scene from just after one event to just after another, either way. -1 is the start.
    void move(Scene& scene, int from, int to) const;

private:
    bool isLast(int index) const { return m_isOver && index == size() - 1; }

    Draw m_drawn;
    std::uint64_t m_seed;
    std::int64_t m_trial;
    Cast m_cast;
    Log m_log;
    Result m_result;
    Event m_last;
    bool m_isOver = false;
    std::vector<Side> m_groupSides;
    std::vector<std::string> m_groupNames;
};

} // namespace muster
