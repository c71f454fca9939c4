// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/aim.h"

// A rough picture of what a unit's weapons do. Pilots and the search for fits choose by it; no shot is rolled by it.

namespace muster::battletech {

/// What a target commonly adds to a shot, by its size and its evasion.
constexpr double usualModifier = 4;

/// The weapons that reach one distance, taken together.
template<typename Number>
struct Fire
{
    Number damage{}; ///< if all of them hit
    Number heat{};
    Number steady{}; ///< the part of the damage that its cooling allows round after round
    Number modifier{}; ///< the mean of what range and accuracy add to their shots
    Number usual{}; ///< what it can expect of the steady damage, against the usual target

    /// The damage that so much room for heat allows.
    Number within(const Number& room) const { return damage * least((most(room, 0) + epsilon) / (heat + epsilon), 1); }
};

/// What the weapons that still work can do.
class Firepower
{
public:
    /// The weapons come with the longest medium range first.
    void assess(
        const Rules& rules, const UnitStatus& carrier, double cooling, std::span<const Ballistics* const> weapons);

    template<typename Number>
    Fire<Number> at(const Number& distance) const
    {
        const Number band = distance * static_cast<Number>(m_bandsToMetre) + 0.9999;
        const auto read = [&](const Bands& figure) -> Number {
            if constexpr (std::floating_point<Number>)
                return static_cast<Number>(figure[std::min(bandCount - 1, static_cast<int>(band))]);
            else
                return least(band, bandCount - 1).lookUp(figure);
        };
        return {read(m_damage), read(m_heat), read(m_steady), read(m_modifier), read(m_usual)};
    }

    double total = 0;
    double indirect = 0; ///< the share of it that needs no line of fire
    double support = 0; ///< the part of it that follows a blow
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
    using Bands = std::array<float, bandCount>;

    void chooseRanges(const Rules& rules, const Pilot& pilot, std::span<const Ballistics* const> weapons);
    template<typename Number>
    void fillBands(
        const Rules& rules, const UnitStatus& carrier, double room, std::span<const Ballistics* const> weapons);

    Bands m_damage{};
    Bands m_heat{};
    Bands m_steady{};
    Bands m_modifier{};
    Bands m_usual{};
    float m_bandsToMetre = 0;
};

/// The chance to hit, without its rounding.
template<typename Number>
Number roughChance(const AimRules& rules, const std::type_identity_t<Number>& base, const Number& modifier)
{
    return least(most(base - lossFor(rules, most(modifier, 0)), leastChance), mostChance);
}

} // namespace muster::battletech
