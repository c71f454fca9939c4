// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/engine.h"

// Rapid fire stops when no enemy is left alive. The shots that this saves could only have hit wrecks, so the engine
// fights as if they were fired, and they are taken out of the round's record here.

namespace muster::fleet {

/// One side's fire in a round that wiped out its enemy.
struct LastRound
{
    Workspace space;
    const Lineup& lineup;
    Dice dice; ///< the round's
    std::span<const std::int64_t> alive; ///< by stack, when the round began
    std::vector<Stack> stacks; ///< likewise
    Side side;
};

/// Leaves each shooter that had not finished by the last kill its one shot.
void ceaseRapidFire(LastRound round, RoundRecord& record);

/// The dice with which a stack takes a round's fire.
inline Dice diceOfTarget(const Dice& round, int target)
{
    return round.branch(2 * target + 1);
}

} // namespace muster::fleet
