// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"

namespace muster::battletech {

/// Every unit in its place, with the ECM bubbles and auras between them. Charts and fights both use it.
class Board
{
public:
    /// The forces must outlive it.
    explicit Board(const Forces& forces);

    const Forces& forces() const { return *m_forces; }
    const Rules& rules() const { return m_forces->rules; }
    int size() const { return m_size; }
    Unit& operator[](int unit) { return m_units[unit]; }
    const Unit& operator[](int unit) const { return m_units[unit]; }
    std::span<Unit> units() { return m_units; }
    std::span<const Unit> units() const { return m_units; }
    /// The units of one side, in plan order.
    const std::vector<int>& of(Side side) const { return m_sides[indexOf(side)]; }

    /// Whether any unit began with an ECM bubble or an aura.
    bool hasBubbles() const { return !m_carriers.empty(); }
    bool carriesBubble(int unit) const { return std::ranges::find(m_carriers, unit) != m_carriers.end(); }
    /// Puts a unit under the bubbles and hit effects that are on it now. True if that changed anything.
    bool settle(int index);

    Approach approach(int attacker, int target, const Sighting& sighting, bool hasLock) const;

private:
    void applyAuras(const Unit& unit, Statistics& stats);
    /// The strongest bubble of a side that touches a line.
    Ecm ecmAlong(Side owner, Point from, Point to, Ecm only = Ecm::None) const;

    const Forces* m_forces;
    std::vector<Unit> m_units;
    int m_size = 0;
    std::array<std::vector<int>, 2> m_sides;
    std::vector<int> m_carriers;
    std::vector<const Effect*> m_felt; ///< a member only to save allocations
};

} // namespace muster::battletech
