// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"

namespace muster::battletech {

/// A set of the units of a fight, by their numbers.
using UnitSet = std::uint64_t;
static_assert(2 * mostUnitsASide < 64);

/// What has to be worked out anew after something has happened to a unit.
class UnitChange
{
public:
    enum Part : std::uint8_t { Stats = 1, Traits = 2, AsObserver = 4, AsTarget = 8, Whole = 15 };

    constexpr UnitChange() = default;
    constexpr explicit UnitChange(unsigned parts)
        : m_parts(parts)
    {
    }

    explicit operator bool() const { return m_parts != 0; }
    bool has(unsigned anyOf) const { return (m_parts & anyOf) != 0; }
    void add(unsigned parts, bool applies = true) { m_parts |= applies ? parts : 0; }
    /// For an effect that begins or ends.
    void addEffect(Statistic statistic)
    {
        const bool isSensed = bearsOnContacts(statistic);
        add(Stats);
        add(Traits, statistic == Statistic::StealthCharges || !(isSensed || statistic == Statistic::Accuracy));
        add(AsObserver, isSensed && !isOfTargets(statistic));
        add(AsTarget, isSensed && !isOfObservers(statistic));
    }

private:
    unsigned m_parts = 0;
};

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
    [[gnu::noinline]] void settle(int index);
    /// The same, where its bubbles are as they were, and its traits will be.
    [[gnu::noinline]] void applyEffects(int index);
    /// The same where only places have changed. No change means that it stands in the same bubbles as before.
    [[gnu::noinline]] UnitChange resettle(int index);
    /// After a unit's move in a fight: those that may have entered or left a bubble by it.
    UnitSet crossEdges(int index);
    /// Before that, and after a carrier's loss or harm. Returns those that may have lost or gained one.
    [[gnu::noinline]] UnitSet listBubbles();

    Targeting targeting(int attacker, int target, const Sighting& sighting, bool hasLock) const;

private:
    struct Bubble
    {
        int carrier = 0;
        Side side = Side::Attacker;
        Ecm ecm = Ecm::None; ///< or else
        const Effect* aura = nullptr;
        double radius = 0;
        UnitSet inside = 0; ///< in a fight
    };

    void findCarried();
    UnitChange findBubbles(Unit& unit);
    /// The strongest bubble of a side that touches a line.
    Ecm ecmAlong(Side owner, Point from, Point to, Ecm only = Ecm::None) const;

    const Setup* m_setup;
    std::vector<Unit> m_units;
    int m_size = 0;
    std::array<std::vector<int>, 2> m_sides;
    std::array<std::vector<int>, 2> m_fighting;
    std::vector<int> m_carriers;
    std::vector<Bubble> m_bubbles; ///< that work, the strongest aura first
};

} // namespace muster::battletech
