// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <algorithm>
#include <utility>

// What one shot does to one unit. Every path of the engine, and the damage table, go through this file.

namespace muster::fleet {

/// After research and bonuses.
struct CombatValues
{
    std::int32_t attack = 0;
    std::int32_t shield = 0;
    std::int32_t hull = 1;
};

/// The defaults are the Colony rules.
struct ShotRules
{
    bool shieldSteps = false; ///< shields fall in whole percents
    bool bounces = false;
    bool onePercentBounces = true;
    bool explosions = false;
    bool bouncesExplode = true;
    bool fireOutlastsEnemy = false; ///< rapid fire goes on when no enemy is left alive
};

/// The state of one unit. Its shield is in percent where shields fall in steps, and in points otherwise.
struct Health
{
    std::int32_t shield = 0;
    std::int32_t hull = 0; ///< 0 once it is dead

    bool operator==(const Health&) const = default;
};

Health fullHealth(const CombatValues& values, const ShotRules& rules);

/// One type's shot at another, with everything worked out that does not depend on the unit hit.
struct Blow
{
    Blow() = default;
    Blow(std::int32_t shooterAttack, const CombatValues& target, const ShotRules& rules,
        std::uint32_t shooterRapidFire = 1);

    /// What a shield of this state can still soak, rounded up.
    std::int32_t points(std::int32_t shield) const
    {
        return static_cast<std::int32_t>((static_cast<std::uint64_t>(shield) * pointsPerStep + 0xffffffffU) >> 32U);
    }

    /// The explosion roll, as the most hull with which the unit would not survive it.
    std::int32_t fatalHull(std::uint32_t roll) const
    {
        return std::min(static_cast<std::int32_t>(pick(roll, fullHull)), frail);
    }

    /// What is left of a shot that breaks a shield of this state: attack − points(), in fewer steps.
    std::int32_t beyond(std::int32_t shield) const
    {
        return static_cast<std::int32_t>(
            ((static_cast<std::uint64_t>(attack) << 32U) - static_cast<std::uint32_t>(shield) * pointsPerStep) >> 32U);
    }

    /// Without a branch, since none could be predicted.
    Health strike(Health health, std::int32_t fatal) const
    {
        const std::int32_t breaks = (health.shield - needed) >> 31;
        const std::int32_t hull = health.hull - (beyond(health.shield) & breaks);
        return {(health.shield - step) & ~breaks, hull > (fatal & (breaks | heldExplodes)) ? hull : 0};
    }

    /// The same in fewer steps, for a shot that no shield can hold.
    Health pierce(Health health, std::int32_t fatal) const
    {
        const std::int32_t hull = health.hull - beyond(health.shield);
        return {0, hull > fatal ? hull : 0};
    }

    /// The damage that a shot does to the hull of a living unit.
    std::int32_t damageTo(Health health) const { return health.shield >= needed ? 0 : beyond(health.shield); }
    /// How many of `hits` the shield stops whole.
    std::int64_t heldOf(Health health, std::int64_t hits) const
    {
        if (health.shield < needed)
            return 0;
        return hits * step <= health.shield ? hits : health.shield / step;
    }
    /// What a shield soaks by stopping `held` shots: the points it loses, and the whole points that are wasted.
    /// That is their attack but for rounding, which goes this way because real reports add up so.
    double soakedHolding(Health health, std::int64_t held) const
    {
        return points(health.shield) - points(static_cast<std::int32_t>(health.shield - held * step))
            + static_cast<double>(held) * (attack - points(step));
    }
    /// The chance to survive one hit that leaves this much hull.
    double survival(std::int32_t hull, bool held) const
    {
        return hull > (held ? frail & heldExplodes : frail) ? 1 : hull * perHull;
    }

    /// Whether no number of hits can change the unit.
    bool isLostOn(Health health) const
    {
        return health.hull == 0 || (step == 0 && health.shield >= needed && survival(health.hull, true) == 1);
    }

    struct Endured
    {
        Health health; ///< if it survives
        double survival = 1;
    };
    /// Many hits move a unit in a fixed way, and their explosion rolls multiply into one chance.
    Endured endure(Health health, std::int64_t hits) const;
    /// The same with one more hit.
    Endured endureNext(Endured before) const
    {
        const Health after = strike(before.health, 0);
        return {after, before.survival * survival(after.hull, before.health.shield >= needed)};
    }

    /// What the shields of `units` like units soak from `hits` hits each, given that `lost` of them did not survive.
    /// It draws when those died, so it must have dice that the battle does not use.
    double soakedBy(Health health, std::int64_t hits, std::int64_t units, std::int64_t lost, Dice& dice) const;

    std::int32_t attack = 0;
    std::int32_t step = 0; ///< what it takes from a shield that holds; 0 for a bounce
    std::int32_t needed = 1; ///< the least shield that holds
    std::int32_t frail = 0; ///< the most hull at which a unit may explode
    std::int32_t heldExplodes = -1; ///< all bits set if a shot that the shield holds rolls for an explosion too
    std::uint32_t fullHull = 1;
    std::uint32_t rapidFire = 1;
    bool pierces = false; ///< even a full shield
    bool kills = false; ///< in one hit, whatever the state
    bool fitsFloats = false; ///< sums of its values are exact in single precision
    std::uint64_t pointsPerStep = 0; ///< with 32 binary places
    double perHull = 1;
    double endsTurn = 1; ///< the chance that the shooter does not fire again
};

} // namespace muster::fleet
