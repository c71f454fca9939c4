// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/unit.h"
#include "models/games/battletech/rules/lanes.h"

namespace muster::battletech {

/// A set of the units of one side, with a bit for each slot.
using Slots = std::uint32_t;
constexpr Slots slotBit(int slot)
{
    return 1U << static_cast<unsigned>(slot);
}
constexpr bool has(Slots slots, int slot)
{
    return (slots >> static_cast<unsigned>(slot) & 1U) != 0;
}
constexpr void enter(Slots& slots, int slot, bool isIn)
{
    slots = (slots & ~slotBit(slot)) | (Slots{isIn} << static_cast<unsigned>(slot));
}

static_assert(mostUnitsASide % laneCount == 0 && mostUnitsASide <= 32);
using PerSlot = std::array<float, mostUnitsASide>;

/// The rough figures by which pilots judge the units of one side, laid out to be read eight at a time.
struct Sketch
{
    /// All there is of a unit.
    void draw(const Unit& unit);
    /// What changes with every move and every hit.
    void drawPose(const Unit& unit);
    void drawPlace(const Unit& unit)
    {
        east[unit.slot] = static_cast<float>(unit.at.x);
        south[unit.slot] = static_cast<float>(unit.at.y);
    }

    bool operator==(const Sketch&) const = default;

    alignas(laneCount * sizeof(float)) PerSlot east{};
    PerSlot south{};
    PerSlot facingEast{};
    PerSlot facingSouth{};
    PerSlot defence{}; ///< what it adds to a shot at it
    PerSlot pips{};
    PerSlot guard{}; ///< the share of a hit that it takes
    PerSlot worth{};
    PerSlot points{};

    PerSlot walk{};
    PerSlot bestRange{};
    PerSlot longest{};
    PerSlot peak{};
    PerSlot blow{};

    int count = 0;
    Slots fighting = 0;
    // Of those
    Slots armed = 0;
    Slots awake = 0;
    Slots down = 0; ///< prone or shut down
    Slots locked = 0;
    Slots cloaked = 0; ///< in the field of a stock ECM
    Slots immune = 0; ///< to indirect fire
    Slots advancing = 0; ///< that can walk, and lay no ambush
    Slots brawlers = 0;
    Slots shooters = 0; ///< for which a spotter can spot
    Slots escorts = 0; ///< behind which fire support can stay
};

} // namespace muster::battletech
