// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/fight/sketch.h"

namespace muster::battletech {

/// What lies between one unit and each enemy, and what either makes of the other.
struct Outlook
{
    /// Of observers on targets.
    struct Reach
    {
        template<typename Number>
        Echo<Number> echo(int first) const
        {
            return {{gain, first}, {score, first}, {certain, first}};
        }

        PerSlot sight{};
        PerSlot gain{};
        PerSlot score{};
        PerSlot certain{};
    };

    template<typename Number>
    FlagOf<Number> isInSight(const Reach& reach, int first) const
    {
        return isWithin(Number(length, first), Number(reach.sight, first));
    }
    template<typename Number>
    FlagOf<Number> isBlocked(int first) const
    {
        return Number(length, first) >= noSight;
    }
    bool isBlocked(const Unit& enemy) const { return length[enemy.slot] >= noSight; }

    /// Under LowVisibility, whether the unit's check is good enough for its sensors to help a shot.
    static auto clearsCheck(const Unit& unit, const auto& score)
    {
        return score >= (unit.hasSensorsOn ? static_cast<float>(-unit.roll) : HUGE_VALF);
    }

    static constexpr float noSight = HUGE_VALF;

    alignas(Sketch) PerSlot distance{};
    PerSlot length{}; ///< of the sight line; `noSight` behind a hill
    PerSlot obstruction{}; ///< 1 where there is one
    Reach own; ///< on each enemy
    Reach theirs;
    PerSlot withLock{}; ///< what the enemy's gear and its own add to its shots
    PerSlot withoutLock{};
};

} // namespace muster::battletech
