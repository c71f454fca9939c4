// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"

#include <span>

namespace muster::planets4 {

/// The number of equally likely ways in which a turn can go, if it is few enough to fight them all.
std::optional<std::int64_t> casesOf(const Setup& setup);

/// A turn's luck. It is rolled, or read from the number of one of casesOf(), as digits in a mixed base.
struct Luck
{
    Dice dice;
    std::optional<std::int64_t> digits;

    int below(int count);
};

enum class Fate : std::uint8_t { Standing, Taken, Abandoned };

/// A base in the course of a turn.
struct BaseState
{
    Counts alive{}; ///< once the base is taken: the prisoners and the spoils
    Fate fate = Fate::Standing;
    int captor = -1;
    bool hasRepelled = false; ///< an invasion from the other side
};

struct Meeting
{
    Pair pair{};
    bool isSkipped = false; ///< one of the two has fallen
    Parties parties;
    Initiative initiative;
    std::optional<Clash> clash;

    /// 0 for the attacker, 1 for the defender.
    int baseOn(int side) const { return pair[side ^ initiative.attacker]; }
    const Party& partyOn(int side) const { return parties[side ^ initiative.attacker]; }
};

/// The ground combat of one turn, pair by pair. It refers to the setup.
class State
{
public:
    explicit State(const Setup& setup);

    void begin(Luck luck);
    /// For the pairs that have not met yet.
    void changeLuck(Luck luck) { m_luck = luck; }
    bool isOver() const { return m_met == std::ssize(m_order); }
    const Meeting& meetNext();

    int met() const { return m_met; }
    const BaseState& baseState(int base) const { return m_bases[base]; }
    /// Units killed so far. Prisoners are alive.
    std::int64_t dead(int base) const;

private:
    void apply(const Clash& clash);
    /// No count has grown or gone below 0, and exactly the bases that are taken have a captor.
    bool isSound(int base) const;

    const Setup* m_setup;
    int m_coinSides;
    std::vector<BaseState> m_opening;
    std::vector<BaseState> m_bases;
    std::vector<Pair> m_order;
    int m_met = 0;
    Luck m_luck;
    Meeting m_meeting;
};

/// Shares out what a base has left among its rows, in proportion. A drafted drone stays in its row of colonists.
void shareAmongRows(const Setup& setup, int base, const Counts& alive, std::span<std::int64_t> survivors);

} // namespace muster::planets4
