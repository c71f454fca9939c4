// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/empire/fight/state.h"

namespace muster::empire {

/// How a battle ends.
struct End
{
    enum class Way : std::uint8_t { Destroyed, Captured, Held, Outscored, Forfeit, Escaped, Mutual, Tie, TimeUp };

    Way way = Way::TimeUp;
    Side side = Side::Attacker; ///< that wins, or that gets away

    bool operator==(const End&) const = default;
};

/// Every way in which this battle can end.
std::vector<End> possibleEnds(const Setup& setup);
Ending endingOf(End end);

/// Whether it is decided, and nothing that is under way could still sink a survivor.
bool hasEnded(const State& state);
/// How it would end if it stopped now.
End endOf(const State& state);
std::int64_t matchScoreOf(const State& state, const Ship& player);
/// The best of a side's players who are still in a match.
std::optional<std::int64_t> bestScoreOf(const State& state, Side side);

} // namespace muster::empire
