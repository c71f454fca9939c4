// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/fight/recorder.h"
#include "models/games/empire/fight/ship.h"

namespace muster::empire {

struct Planet
{
    const PlanetPlan* plan = nullptr;
    Side owner = Side::Defender;
    Stock stock{};
    bool holdsBoosts = true;

    bool isTaken() const { return owner != plan->side; }
};

struct Mine
{
    Point at;
    int fuse = 0;
    int layer = nobody;
    int row = nobody; ///< if the plan placed it
};

/// One battle at one moment. The systems in this folder are functions over it.
struct State
{
    explicit State(const Setup& fought)
        : setup(fought)
        , rules(fought.rules)
        , edition(fought.rules.edition)
        , bbs(fought.rules.bbs)
    {
    }

    const Setup& setup;
    const Rules& rules;
    const Edition& edition;
    const BbsSettings& bbs;

    std::vector<Ship> ships; ///< in plan order
    std::vector<Planet> planets;
    std::vector<Mine> mines;
    std::vector<int> slotOrder; ///< the ships, players first

    int now = 0; ///< seconds
    int nextTickAt = 0;
    int ticks = 0; ///< as the host counts them
    int movePhase = 0;
    Dice dice; ///< for what is no ship's luck
    Dice nebulaDice;
    Sector target; ///< of the arena's mode King
    std::array<int, 2> firstLossAt{};
    int uncreditedKills = 0;
    bool mayBeOver = false; ///< something has happened between ticks that can end the battle
    Recorder* recorder = nullptr;

    /// Where nobody may fight.
    bool shelters(Point at) const { return isInSectorZero(at) && (!edition.isMatch || now < setup.staging); }
    /// Whether it can still earn credit: a player who waits to respawn can.
    bool isAround(int ship) const
    {
        return ship != nobody && (ships[ship].isInPlay() || ships[ship].returnsAt != nobody);
    }
    /// The second, from this one on, in which the ship in a slot moves.
    int nextMoveOf(int slot) const
    {
        return now + (slot + moveSeconds - (now + movePhase) % moveSeconds) % moveSeconds;
    }
    int pieceOf(int planet) const { return static_cast<int>(ships.size()) + planet; }

    /// An event in its own right.
    void note(Deed deed, int actor, int victim = nobody, std::initializer_list<double> values = {}) const
    {
        if (recorder)
            recorder->add(*this, deed, 1, actor, victim, values);
    }
    /// A consequence of the last such event.
    void noteEffect(Deed deed, int actor, int victim = nobody, std::initializer_list<double> values = {}) const
    {
        if (recorder)
            recorder->add(*this, deed, 2, actor, victim, values);
    }
    void notice(Notice what, int actor, int other = nobody, double first = 0, double second = 0) const
    {
        note(Deed::Notice, actor, other, {logged(what), first, second});
    }
    void noticeEffect(Notice what, int actor, int other = nobody, double first = 0, double second = 0) const
    {
        noteEffect(Deed::Notice, actor, other, {logged(what), first, second});
    }
};

} // namespace muster::empire
