// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/battlefield.h"
#include "models/presentation/log.h"

namespace muster::battletech {

/// The kinds of event. Their values are named in castOf().
enum class Happening : std::uint8_t {
    Round,
    Contact,
    ContactLost,
    Move,
    Attack,
    Volley,
    Hit,
    Critical,
    PartLost,
    Injury,
    Marked,
    Unsteady,
    Fall,
    Overheat,
    ShutDown,
    SensorLock,
    Out,
};

/// A round holds activations, which hold deeds such as an attack, which holds volleys and what they do.
constexpr int turnDepth = 1;
constexpr int deedDepth = 2;
constexpr int volleyDepth = 3;
constexpr int harmDepth = 4;

enum class Gait : std::uint8_t { Still, Walk, Jump, Sprint, Restart };
/// What follows a move.
enum class Deed : std::uint8_t { None, Attack, SensorLock, Brace };
enum class CriticalResult : std::uint8_t { Damaged, Destroyed, Exploded };
enum class InjuryCause : std::uint8_t { HeadHit, Knockdown, TorsoLost, Explosion };

/// Every piece has these, and then armor, rear armor and structure for each location.
enum UnitGauge : std::uint8_t { PointsGauge, HeatGauge, InstabilityGauge, FirstPartGauge };
constexpr int gaugeOf(int part, int layer)
{
    return FirstPartGauge + 3 * part + layer;
}

/// One weapon's part of an attack.
struct VolleyRecord
{
    int gun = 0;
    double distance = 0;
    double chance = 0;
    int shots = 0;
    int hits = 0;
    double damage = 0;
    int guard = 0;
    bool isStreak = false;
};
constexpr std::size_t volleyValues = 8;

/// Writes a fight into a log. Without one it does nothing.
class Chronicle
{
public:
    void open(Log* log);
    explicit operator bool() const { return m_log != nullptr; }

    void beginRound(int round);
    /// Also records the gauges of the two units. Returns the event's number.
    std::size_t note(
        const Board& board, Happening what, int depth, int actor, int target, std::initializer_list<double> values = {})
    {
        return m_log ? write(board, what, depth, actor, target, values) : 0;
    }
    void beginTurn(const Board& board, int actor, Gait gait)
    {
        const Unit& unit = board[actor];
        m_turn = note(board, Happening::Move, turnDepth, actor, -1,
            {0, -1, 0, logged(gait), unit.moved, logged(unit.pips), logged(unit.hasStoodUp)});
    }
    /// Adds to the line of the move what came of the turn.
    void sumUpTurn(Deed deed, int target = -1, double damage = 0)
    {
        if (m_log)
            amend(m_turn, {logged(deed), logged(target), damage});
    }
    std::size_t beginVolley(const Board& board, int actor, int target, const Modifiers& modifiers);
    void endVolley(const Board& board, std::size_t event, const VolleyRecord& volley);
    /// The hits on one location are told together, before whatever happens next.
    void noteHit(int actor, int target, int part, bool isRear, double damage);
    void amend(std::size_t event, std::initializer_list<double> values) { m_log->amend(event, values); }
    void measure(const Board& board, int index);

    /// For the next frame.
    void mark(const Mark& mark) { m_marks.push_back(mark); }
    /// `awareness` is the enemy's, of each unit.
    void addFrame(const Board& board, std::span<const Awareness> awareness, double time);

private:
    struct Hits
    {
        int actor = 0;
        int target = 0;
        int part = 0;
        bool isRear = false;
        int count = 0;
        double damage = 0;
    };

    std::size_t write(
        const Board& board, Happening what, int depth, int actor, int target, std::initializer_list<double> values);
    void tellHits(const Board& board);

    Log* m_log = nullptr;
    std::size_t m_turn = 0;
    std::vector<Hits> m_hits;
    std::vector<Mark> m_marks;
};

} // namespace muster::battletech
