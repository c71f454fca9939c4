// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/engine/rolls.h"

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/games/fleet/engine/rolls.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace muster::fleet::HWY_NAMESPACE {

/// May write on to the end of the last vector.
void fillRolls(std::uint64_t state, std::size_t count, std::uint64_t* words)
{
    namespace simd = hwy::HWY_NAMESPACE;
    const simd::CappedTag<std::uint64_t, 8> tag;
    const std::size_t lanes = simd::Lanes(tag);
    // Narrow vectors have to piece a 64-bit product together, and lose to the plain loop.
    if (lanes < 4) {
        Dice dice(state);
        for (std::size_t index = 0; index < count; ++index)
            words[index] = dice();
        return;
    }
    auto states = simd::Add(simd::Set(tag, state), simd::Mul(simd::Iota(tag, 1), simd::Set(tag, Dice::stride)));
    for (std::size_t index = 0; index < count; index += lanes) {
        auto word = simd::Mul(simd::Xor(states, simd::ShiftRight<30>(states)), simd::Set(tag, Dice::firstMultiplier));
        word = simd::Mul(simd::Xor(word, simd::ShiftRight<27>(word)), simd::Set(tag, Dice::secondMultiplier));
        simd::StoreU(simd::Xor(word, simd::ShiftRight<31>(word)), tag, words + index);
        states = simd::Add(states, simd::Set(tag, lanes * Dice::stride));
    }
}

} // namespace muster::fleet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace muster::fleet {

HWY_EXPORT(fillRolls);

std::span<const std::uint64_t> Rolls::draw(Dice& dice, std::size_t count)
{
    HWY_DYNAMIC_DISPATCH(fillRolls)(dice.skip(count), count, m_words.data());
    return {m_words.data(), count};
}

} // namespace muster::fleet
#endif
