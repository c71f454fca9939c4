// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/aim.h"

// A rough picture of what a unit's weapons do. Pilots and the search for fits choose by it; no shot is rolled by it.

namespace muster::battletech {

/// The weapons that reach one distance, taken together.
struct Fire
{
    float damage = 0; ///< if all of them hit
    float heat = 0;
    float steady = 0; ///< the part of the damage that its cooling allows round after round
    float modifier = 0; ///< the mean of what range and accuracy add to their shots

    /// The damage that so much room for heat allows.
    double within(double room) const
    {
        const auto all = static_cast<double>(heat);
        return static_cast<double>(damage) * (all <= room || all == 0 ? 1 : positivePart(room) / all);
    }
};

/// What the weapons that still work can do.
class Firepower
{
public:
    Firepower() = default;
    /// The weapons come with the longest medium range first.
    Firepower(
        const Rules& rules, const UnitStatus& carrier, double cooling, std::span<const Ballistics* const> weapons);

    const Fire& at(float distance) const
    {
        return m_bands[std::min(bandCount - 1, static_cast<int>(distance * m_bandsToMetre + 0.9999F))];
    }
    const Fire& at(double distance) const { return at(static_cast<float>(distance)); }

    double total = 0;
    double indirect = 0; ///< the part of it that needs no line of fire
    double support = 0; ///< the part that follows a blow
    double close = 0; ///< the part that is at its best within a brawl
    double heat = 0;
    double longest = 0;
    double brawlRange = 0;
    double holdRange = 0;
    double minRange = 0; ///< of the weapons that set the range to hold
    double bestRange = 0; ///< the longest at which it can expect most
    double peak = 0; ///< the steady damage there

private:
    static constexpr int bandCount = 32;

    void chooseRanges(const Rules& rules, const Pilot& pilot, std::span<const Ballistics* const> weapons);

    std::array<Fire, bandCount> m_bands{};
    float m_bandsToMetre = 0;
};

/// The chance to hit, without its rounding.
inline double roughChance(const AimRules& rules, double base, double modifier)
{
    return std::clamp(base - lossFor(rules, positivePart(modifier)), leastChance, mostChance);
}

} // namespace muster::battletech
