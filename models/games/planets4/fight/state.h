// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/rules/clash.h"

namespace muster::planets4 {

/// The number of equally likely ways in which a turn can go, if it is few enough to fight them all.
std::optional<std::int64_t> casesOf(const Planet& planet);

/// A turn's luck: the digits of one case, or draws of the dice.
class Fortune
{
public:
    Fortune() = default;
    explicit Fortune(std::int64_t numberedCase)
        : m_digits(numberedCase)
    {
    }
    explicit Fortune(Dice dice)
        : m_dice(dice)
    {
    }

    int below(int count);

private:
    Dice m_dice;
    std::optional<std::int64_t> m_digits;
};

enum class Fate : std::uint8_t { Standing, Taken, Abandoned };

/// A base in the course of a turn.
struct Holding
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

/// The ground combat of one turn, pair by pair. It refers to the planet.
class Turn
{
public:
    explicit Turn(const Planet& planet);

    void begin(Fortune fortune);
    /// For the pairs that have not met yet.
    void changeFortune(Fortune fortune) { m_fortune = fortune; }
    bool isOver() const { return m_met == std::ssize(m_order); }
    const Meeting& meetNext();

    int met() const { return m_met; }
    const Holding& holding(int base) const { return m_holdings[base]; }
    /// Units killed so far. Prisoners are alive.
    std::int64_t dead(int base) const;

private:
    void apply(const Clash& clash);

    const Planet* m_planet;
    int m_coinSides;
    std::vector<Holding> m_opening;
    std::vector<Holding> m_holdings;
    std::vector<Pair> m_order;
    int m_met = 0;
    Fortune m_fortune;
    Meeting m_meeting;
};

} // namespace muster::planets4
