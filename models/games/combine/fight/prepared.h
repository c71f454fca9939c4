// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"

namespace muster::combine {

enum class Status : std::uint8_t { Able, Dead, Stunned, Disabled };
constexpr int statusCount = static_cast<int>(Status::Disabled) + 1;

/// One unit during a trial.
struct Unit
{
    Pools pools;
    int row = 0;
    int dodge = 0;
    Status status = Status::Able;
    bool isDroid = false;
    int outAt = 0;
    int disabledUntil = 0; ///< minutes into the battle

    /// A disabled droid can still be shot at.
    bool isTarget() const { return status == Status::Able || status == Status::Disabled; }
};

/// How a gun's damage is scaled against one row, and the least that it leaves in the pool.
struct Effect
{
    double factor = 0;
    int floor = 0;
};

/// A gun that fires at a given range.
struct Aim
{
    int gun = 0; ///< among its row's
    int effects = 0; ///< where its effects start
    int hits = 0;
    int pool = 0;
    bool earnsExperience = true;
    DamageDie die;
    std::array<double, highestSkill + 1> chance{}; ///< by the target's Dodge
};

/// The setup, with everything worked out that no trial changes.
class Prepared
{
public:
    struct Span
    {
        int first = 0;
        int end = 0;
    };

    explicit Prepared(Setup setup);

    const Setup& setup() const { return m_setup; }
    const Conditions& conditions() const { return m_setup.conditions; }
    const std::vector<Unit>& units() const { return m_units; }
    Span unitsOf(int party) const { return m_parties[party]; }
    const UnitRow& rowOf(int unit) const { return m_setup.rows[m_units[unit].row]; }

    /// Rounds count from 1.
    int rangeIn(int round) const
    {
        return conditions().ranges[std::min<std::size_t>(round, conditions().ranges.size()) - 1];
    }
    int minutesAt(int round) const { return (round - 1) / (conditions().defendersAttack ? 2 : 1) * attackDelayMinutes; }
    std::span<const Aim> aims(int row, int range) const { return m_aims[range][row]; }
    /// By the target's row.
    const Effect* effects(const Aim& aim) const { return &m_effects[aim.effects]; }

private:
    Setup m_setup;
    std::vector<Unit> m_units;
    std::vector<Span> m_parties;
    std::vector<std::vector<std::vector<Aim>>> m_aims;
    std::vector<Effect> m_effects;
};

} // namespace muster::combine
