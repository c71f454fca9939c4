// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"

namespace muster::battletech {

/// Every unit in its place, with the ECM bubbles and auras between them. Charts and fights both use it.
class Battlefield
{
public:
    /// The setup must outlive it.
    explicit Battlefield(const Setup& setup);

    const Setup& setup() const { return *m_setup; }
    const Rules& rules() const { return m_setup->rules; }
    int size() const { return m_size; }
    Unit& operator[](int unit) { return m_units[unit]; }
    const Unit& operator[](int unit) const { return m_units[unit]; }
    std::span<Unit> units() { return m_units; }
    std::span<const Unit> units() const { return m_units; }
    /// The units of one side, in plan order.
    const std::vector<int>& of(Side side) const { return m_sides[indexOf(side)]; }
    /// Those of them that are still in the fight.
    const std::vector<int>& fighting(Side side) const { return m_fighting[indexOf(side)]; }
    void putOut(int unit, Fate fate);

    /// Whether any unit began with an ECM bubble or an aura.
    bool hasBubbles() const { return !m_carriers.empty(); }
    bool carriesBubble(int unit) const { return std::ranges::find(m_carriers, unit) != m_carriers.end(); }
    /// Puts a unit under the bubbles and hit effects that are on it now.
    void settle(int index);
    /// The same where only places have changed. False if it stands in the same bubbles as before.
    bool resettle(int index);

    Targeting targeting(int attacker, int target, const Sighting& sighting, bool hasLock) const;

private:
    /// False if they are as they were.
    bool findBubbles(Unit& unit);
    /// The strongest bubble of a side that touches a line.
    Ecm ecmAlong(Side owner, Point from, Point to, Ecm only = Ecm::None) const;

    const Setup* m_setup;
    std::vector<Unit> m_units;
    int m_size = 0;
    std::array<std::vector<int>, 2> m_sides;
    std::array<std::vector<int>, 2> m_fighting;
    std::vector<int> m_carriers;
    std::vector<const Effect*> m_felt; ///< a member only to save allocations
};

} // namespace muster::battletech
