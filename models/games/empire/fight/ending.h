// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/empire/fight/state.h"

namespace muster::empire {

struct Close
{
    enum class Way : std::uint8_t { Destroyed, Captured, Held, Outscored, Forfeit, Escaped, Mutual, Tie, TimeUp };

    Way way = Way::TimeUp;
    Side side = Side::Attacker; ///< that wins, or that gets away

    bool operator==(const Close&) const = default;
};

/// Every way in which this battle can end.
std::vector<Close> closesOf(const Scenario& scenario);
Ending endingOf(Close close);

/// Whether it is decided, and nothing that is under way could still sink a survivor.
bool hasEnded(const Galaxy& galaxy);
/// How it stands, if it were to end now.
Close closeOf(const Galaxy& galaxy);
/// The best of a side's players who are still in a match.
std::optional<std::int64_t> bestScoreOf(const Galaxy& galaxy, Side side);

} // namespace muster::empire
