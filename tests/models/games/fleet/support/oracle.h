// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/engine.h"

namespace muster::testing {

/// The six rounds as a plain loop over an array of units: whole numbers, a fast generator, and nothing clever.
/// It takes the lineup's values, rules and rapid fire, and none of the engine's arithmetic.
class FleetOracle
{
public:
    explicit FleetOracle(const fleet::Lineup& lineup);

    /// Returns the number of rounds.
    int fight();
    /// By stack.
    const std::vector<std::int64_t>& survivors() const { return m_survivors; }
    /// What the shields of each side soaked in the last battle.
    const std::array<std::int64_t, 2>& soaked() const { return m_soaked; }
    /// The shots that each side fired in it.
    const std::array<std::int64_t, 2>& shots() const { return m_shots; }

private:
    struct Ship
    {
        int stack = 0;
        int shield = 0;
        int hull = 0;
    };

    int fullShield(int stack) const;
    void hit(Ship& target, std::int64_t attack);

    const fleet::Lineup& m_lineup;
    std::vector<std::uint32_t> m_rapidFire;
    Dice m_dice{1};
    std::array<std::vector<Ship>, 2> m_sides;
    std::vector<std::int64_t> m_survivors;
    std::array<std::int64_t, 2> m_soaked{};
    std::array<std::int64_t, 2> m_shots{};
};

} // namespace muster::testing
