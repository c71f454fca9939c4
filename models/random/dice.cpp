// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/random/dice.h"

#include <bit>

namespace muster {
namespace {

/// Where a shuffle of [0, count) puts `index`: a Feistel network, applied until it lands in range.
std::uint64_t shuffled(std::uint64_t index, std::uint64_t count, std::uint64_t key)
{
    constexpr std::uint64_t rounds = 6;
    const auto halfBits = static_cast<unsigned>(std::bit_width(count) + 1) / 2;
    const std::uint64_t mask = (std::uint64_t{1} << halfBits) - 1;
    do {
        for (std::uint64_t round = 0; round < rounds; ++round) {
            const std::uint64_t low = index & mask;
            const std::uint64_t noise = Dice::scramble(key + (low * rounds + round) * Dice::stride);
            index = low << halfBits | ((index >> halfBits ^ noise) & mask);
        }
    } while (index >= count);
    return index;
}

/// Modulo 2^64, by Newton's method.
constexpr std::uint64_t inverseOf(std::uint64_t odd)
{
    std::uint64_t inverse = odd;
    while (inverse * odd != 1)
        inverse *= 2 - odd * inverse;
    return inverse;
}

constexpr std::uint64_t unscramble(std::uint64_t word)
{
    constexpr std::uint64_t firstInverse = inverseOf(Dice::firstMultiplier);
    constexpr std::uint64_t secondInverse = inverseOf(Dice::secondMultiplier);
    word = (word ^ word >> 31U ^ word >> 62U) * secondInverse;
    word = (word ^ word >> 27U ^ word >> 54U) * firstInverse;
    return word ^ word >> 30U ^ word >> 60U;
}
static_assert(unscramble(Dice::scramble(Dice::stride)) == Dice::stride);

/// Dice whose first below(count) is `face`, so that a fight need not know whether its luck is drawn or dealt.
Dice loaded(std::uint64_t face, std::uint64_t count)
{
    const auto draw = static_cast<std::uint64_t>((static_cast<UnsignedWide>(2 * face + 1) << 63U) / count);
    return Dice(unscramble(draw) - Dice::stride);
}

} // namespace

Dice diceFor(std::uint64_t seed, std::int64_t trial, std::optional<std::int64_t> cases)
{
    if (cases.value_or(1) == 1)
        return Dice::forTrial(seed, trial);
    return loaded(shuffled(trial % *cases, *cases, Dice::forTrial(seed, trial / *cases)()), *cases);
}

} // namespace muster
