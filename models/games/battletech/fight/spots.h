// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/intent.h"

namespace muster::battletech {

constexpr double anyLength = 1e6;

/// A move that comes as near as it can to some range from a place.
struct Spot
{
    Gait gait = Gait::Walk;
    Point place; ///< as seen from the unit
    double range = 0; ///< with none, the move ends there
    double hand = 1; ///< its sign is the side on which it passes, and its size the cosine of its least turn aside
    double wanted = anyLength; ///< metres, if its gait allows so many
};

/// The spots that a pilot thinks of, laid out to be weighed eight at a time.
struct Spots
{
    using Figure = std::array<float, 2 * laneCount>;
    static constexpr int mostPatches = 16;
    /// The usual spots have lanes of their own, which others take where they are not used.
    enum Lane : std::uint8_t { Stay, ToOneHand, ToOtherHand, Closer, JumpToRange, JumpCloser };

    /// Makes every lane a move to that range from that place. Only `Stay` is used as yet.
    template<typename Number>
    void begin(Point place, double itsRange, double itsHand)
    {
        constexpr auto walks = static_cast<float>(ordinal(Gait::Walk));
        constexpr auto jumps = static_cast<float>(ordinal(Gait::Jump));
        static constexpr std::array<float, laneCount> gaits{0, walks, walks, walks, jumps, jumps};
        static constexpr std::array<float, laneCount> hands{1, 1, -1, 1, -1, 1};
        const auto fill = [](Figure& figure, const Number& usual) {
            usual.store(figure, 0);
            usual.store(figure, laneCount);
        };
        fill(gait, {gaits, 0});
        fill(east, place.x);
        fill(south, place.y);
        fill(range, itsRange);
        fill(hand, Number(hands, 0) * itsHand);
        fill(wanted, anyLength);
        fill(blow, 0);
    }
    void use(int lane, bool isUsed = true) { used |= std::uint32_t{isUsed} << lane; }
    void set(int lane, const Spot& spot)
    {
        gait[lane] = static_cast<float>(ordinal(spot.gait));
        east[lane] = static_cast<float>(spot.place.x);
        south[lane] = static_cast<float>(spot.place.y);
        range[lane] = static_cast<float>(spot.range);
        hand[lane] = static_cast<float>(spot.hand);
        wanted[lane] = static_cast<float>(spot.wanted);
        use(lane);
    }
    /// In a free lane, if there is one. `worth` is that of a blow at its end.
    void add(const Spot& spot, double worth = 0)
    {
        if (const int lane = std::countr_one(used); lane < 2 * laneCount) {
            set(lane, spot);
            blow[lane] = static_cast<float>(worth);
        }
    }
    std::span<const Patch* const> near() const { return std::span(patches).first(patchCount); }

    alignas(Sketch) Figure gait;
    Figure east;
    Figure south;
    Figure range;
    Figure hand;
    Figure wanted;
    Figure blow;
    std::uint32_t used = 1;

    bool isNearEdge = false; ///< of the field
    int patchCount = 0;
    std::array<const Patch*, mostPatches + 1> patches; ///< within its reach, but for hills
};

/// Whether a unit may end its move there, with room from every other.
template<typename Number>
bool isFree(const Intent& intent, Point at)
{
    constexpr double elbowRoom = 20;
    Slots crowd = 0;
    const auto look = [&](const Sketch& units, Slots others) {
        for (int first = 0; first < Number::upTo(units.count); first += laneCount) {
            const Number east = Number(units.east, first) - at.x;
            const Number south = Number(units.south, first) - at.y;
            crowd |= (east * east + south * south <= elbowRoom * elbowRoom).asSet(first) & others;
        }
    };
    const Sketch& mates = intent.situation.contacts.sketch(intent.unit.side);
    look(mates, mates.fighting & ~slotBit(intent.unit.slot));
    look(intent.enemies, intent.enemies.fighting);
    return crowd == 0;
}

/// Once the spots are begun, with the range that it aims for.
void thinkOfSpots(const Intent& intent, double hand, Spots& spots);

} // namespace muster::battletech
