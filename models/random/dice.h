// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

namespace muster {

/// A SplitMix64 stream. Its whole state is one word, so a stream for each trial, round and unit costs next to nothing,
/// and two variants of a plan share their luck.
class Dice
{
public:
    using result_type = std::uint64_t;
    static constexpr std::uint64_t stride = 0x9e3779b97f4a7c15ULL;
    static constexpr std::uint64_t firstMultiplier = 0xbf58476d1ce4e5b9ULL;
    static constexpr std::uint64_t secondMultiplier = 0x94d049bb133111ebULL;

    Dice() = default;
    explicit Dice(std::uint64_t key)
        : m_state(key)
    {
    }

    static Dice forTrial(std::uint64_t seed, std::int64_t trial)
    {
        return Dice(scramble(seed + stride)).branch(static_cast<std::uint64_t>(trial));
    }

    /// An independent stream, named by `label`. This one does not advance.
    Dice branch(std::uint64_t label) const
    {
        return Dice(scramble(scramble(m_state ^ 0xd1b54a32d192ed03ULL) + label * stride));
    }

    std::uint64_t operator()() { return scramble(m_state += stride); }
    static constexpr std::uint64_t min() { return 0; }
    static constexpr std::uint64_t max() { return std::numeric_limits<std::uint64_t>::max(); }

    /// Passes over draws, and returns the state before them, from which they can be made in bulk.
    std::uint64_t skip(std::uint64_t draws)
    {
        m_state += draws * stride;
        return m_state - draws * stride;
    }

    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>((*this)() >> 11U) * 0x1p-53; }
    /// Uniform in [0, count).
    std::uint64_t below(std::uint64_t count);

    static constexpr std::uint64_t scramble(std::uint64_t word)
    {
        word = (word ^ (word >> 30U)) * firstMultiplier;
        word = (word ^ (word >> 27U)) * secondMultiplier;
        return word ^ (word >> 31U);
    }

private:
    std::uint64_t m_state = 0;
};

// GCC and Clang have these on every 64-bit platform, MinGW included.
__extension__ using Wide = __int128;
__extension__ using UnsignedWide = unsigned __int128;

inline std::uint64_t Dice::below(std::uint64_t count)
{
    return static_cast<std::uint64_t>((static_cast<UnsignedWide>((*this)()) * count) >> 64U);
}

/// A draw makes two 32-bit rolls.
constexpr std::uint32_t highRoll(std::uint64_t word)
{
    return static_cast<std::uint32_t>(word >> 32U);
}
constexpr std::uint32_t lowRoll(std::uint64_t word)
{
    return static_cast<std::uint32_t>(word);
}

/// Spreads a roll over [0, count).
constexpr std::uint32_t pick(std::uint32_t roll, std::uint32_t count)
{
    return highRoll(std::uint64_t{roll} * count);
}

/// Spreads a roll over (0, 1).
constexpr double asFraction(std::uint32_t roll)
{
    return (roll + 0.5) * 0x1p-32;
}

/// The dice of one trial. Where a battle has N equally likely cases, trials 0 to N − 1 meet each of them once, in an
/// order that the seed shuffles, and so do the next N. Any shorter run of trials is a fair sample.
Dice diceFor(std::uint64_t seed, std::int64_t trial, std::optional<std::int64_t> cases);

} // namespace muster
