// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/tactics.h"

// The spots that a pilot thinks of, and what each is worth. They are weighed four at a time and without a branch, on
// rough figures; the move that is then made, and every shot, follow the true rules.

namespace muster::battletech {

/// What a pilot wants of its move.
struct Intent
{
    int unit = 0;
    int focus = 0;
    Point goal; ///< where the enemy in focus was last known
    double distance = 0;
    Point ahead;
    bool hasContact = false;
    bool mayFire = false;
    bool hasFired = false;
    bool isSpotted = false; ///< its side may fire on that enemy, whether this unit sees it or not
    bool staysInCover = false;
    double trigger = 0; ///< the distance within which it opens fire
    double stake = 0; ///< the damage by which it measures what it wants

    // The distances from the goal that its doctrine wants, and the cost of a metre outside them.
    double nearest = 0;
    double furthest = 0;
    double stray = 0;
};

class Spots
{
public:
    /// Both must outlive it.
    Spots(const Situation& situation, const Intent& intent);

    /// A way in a direction of length 1, for `wanted` metres or as far as `reach` goes. `blow` is the worth of one that
    /// it strikes at the end.
    void add(Gait gait, Point direction, double reach, double wanted, double blow = 0)
    {
        if (m_count == mostSpots)
            return;
        m_gaits[m_count] = gait;
        m_directions[m_count] = direction;
        m_reaches[m_count] = reach;
        m_wanted[m_count] = wanted;
        m_rough.gait[m_count] = static_cast<float>(logged(gait));
        m_rough.east[m_count] = static_cast<float>(direction.x);
        m_rough.south[m_count] = static_cast<float>(direction.y);
        m_rough.reach[m_count] = static_cast<float>(reach);
        m_rough.wanted[m_count] = static_cast<float>(wanted);
        m_rough.blow[m_count++] = static_cast<float>(blow);
    }
    /// The first must be the spot where it stands.
    Move best();

    bool isFree(Point at) const;

private:
    static constexpr int lanes = 4;
    static constexpr int mostSpots = 24;
    static constexpr int mostThreats = 6;
    using Four = float __attribute__((vector_size(lanes * sizeof(float))));

    /// An enemy that can fire on the unit's next spot, after a walk of its own.
    struct Threat
    {
        const Firepower* arms;
        float east; ///< of the unit
        float south;
        float walk;
        float sight;
        float base;
        float blow;
        float share; ///< of its attention
    };
    struct Block;

    void sizeUpTarget();
    void sizeUpThreats();
    void walk(Block& block, int first) const;
    void look(Block& block) const;
    Four fireFrom(const Block& block) const;
    Four fireOn(const Block& block, Four guard) const;
    Four chanceAt(Four base, Four modifier) const;
    void weigh(int first);
    Move moveTo(int spot) const;

    const Situation& m_situation;
    const Intent& m_intent;
    const Rules& m_rules;
    const Unit& m_unit;
    const Unit& m_enemy;

    // Nothing beyond the counts is read, and clearing it all would cost more than the weighing.
    int m_count = 0;
    std::array<Gait, mostSpots> m_gaits;
    std::array<double, mostSpots> m_reaches;
    std::array<double, mostSpots> m_wanted;
    std::array<Point, mostSpots> m_directions;
    struct
    {
        std::array<float, mostSpots> gait, east, south, reach, wanted, blow;
    } m_rough;
    std::array<float, mostSpots> m_gives;
    std::array<float, mostSpots> m_takes;
    std::array<float, mostSpots> m_scores;
    int m_threatCount = 0;
    std::array<Threat, mostThreats> m_threats;

    float m_room = 0;
    float m_modifier = 0; ///< of its own shots
    float m_unseenModifier = 0;
    float m_heatPrice = 0;
    float m_caution = 0;
};

} // namespace muster::battletech
