// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/fight/events.h"
#include "models/random/dice.h"

namespace muster::combine {

/// The state of one trial, and the procedure of its rounds.
class State
{
public:
    struct SideTotals
    {
        int able = 0;
        int dead = 0;
        int stunned = 0;
        std::int64_t experience = 0;
    };

    explicit State(const Prepared& prepared);

    void start(Dice dice, Log* log);
    /// Goes on from this moment with other luck and no log.
    void reroll(Dice dice);
    bool isOver() const;
    void fightRound();
    /// Whether anyone could still hurt anyone, at any range that is yet to come.
    bool canProgress() const;

    int round() const { return m_round; }
    bool isStalemate() const { return m_stalemate; }
    std::int64_t work() const { return m_work; }
    const std::vector<Unit>& units() const { return m_units; }
    const SideTotals& totals(Side side) const { return m_totals[indexOf(side)]; }

private:
    /// A party's part in the trial. Its valid targets stand in m_targets, from its first unit's place on.
    struct PartyState
    {
        int able = 0;
        int targets = 0;
        int guards = 0; ///< members who keep the leader from being shot at
        bool leaderHidden = false;
    };

    struct Volley : events::Volley
    {
        int shooter = 0;
        int enemy = 0;
    };

    /// The counts agree with the units, every pool is within its bounds, and nobody who is out can be shot at.
    bool isSound() const;
    /// Counts each party and lists its targets anew.
    void regroup();
    void recover(int minutes);
    int firstStanding(Side side) const;
    bool canHurt(int party, int enemy, int range) const;
    bool guards(Status status) const;

    template<bool isLogged>
    void exchange(int party, int enemy);
    template<bool isLogged>
    void fire(int shooter, int party, int enemy, Dice dice);
    template<bool isLogged>
    void shoot(Volley& volley, const Aim& aim, int target, std::uint32_t hitRoll, std::uint64_t luck);
    void putOut(const Volley& volley, int target);

    const Prepared* m_prepared;
    Dice m_dice;
    Log* m_log = nullptr;
    int m_round = 0;
    int m_range = 0;
    bool m_progressed = false;
    bool m_stalemate = false;
    std::int64_t m_work = 0;
    std::uint64_t m_exchanges = 0; ///< in this round
    std::array<SideTotals, 2> m_totals;
    std::vector<Unit> m_units;
    std::vector<PartyState> m_parties;
    std::vector<int> m_targets;
    std::vector<int> m_shooters;
    int m_aimed = 0; ///< how many of the enemy's targets, from the first, the weapon now firing has aimed at
};

} // namespace muster::combine
