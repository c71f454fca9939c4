// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/stack.h"
#include "models/plan/plan.h"

namespace muster::fleet {

/// The stacks of a battle: the attackers' in firing order, then the defenders'.
struct Lineup
{
    ShotRules rules;
    std::vector<CombatValues> values;
    std::vector<std::int64_t> counts;
    int attackerStacks = 0;
    std::vector<Blow> blows; ///< by shooter, then by target

    int size() const { return static_cast<int>(values.size()); }
    int first(Side side) const { return side == Side::Attacker ? 0 : attackerStacks; }
    int end(Side side) const { return side == Side::Attacker ? attackerStacks : size(); }
    Side sideOf(int stack) const { return stack < attackerStacks ? Side::Attacker : Side::Defender; }
    const Blow& blow(int shooter, int target) const { return blows[shooter * size() + target]; }
    /// A stack's most rapid fire against any enemy.
    std::uint32_t fastestFire(int shooter) const
    {
        std::uint32_t fastest = 1;
        const Side enemy = opposite(sideOf(shooter));
        for (int target = first(enemy); target < end(enemy); ++target)
            fastest = std::max(fastest, blow(shooter, target).rapidFire);
        return fastest;
    }
    /// Whether the shot does nothing while the target has any shield.
    bool bounces(int shooter, int target) const
    {
        return rules.bounces && blow(shooter, target).step == 0 && values[target].shield > 0;
    }
};

/// What happened in a round, for the log.
struct RoundRecord
{
    struct Volley
    {
        std::int64_t shots = 0;
        Tally tally;
    };

    struct Shot
    {
        int shooter = 0;
        int target = 0;
        int unit = 0; ///< its number within its stack, from 0
        Health before;
        Health after;
    };

    static RoundRecord blank(const Lineup& lineup) { return {std::vector<Volley>(lineup.blows.size())}; }

    std::vector<Volley> volleys; ///< by shooter, then by target
    std::vector<Shot> shots; ///< only in a small battle
};

} // namespace muster::fleet
