// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/kernels.h"

#include <bit>

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/games/fleet/fight/engine/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace muster::fleet::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little, "a lane holds two fields, the second in its high half");

// Vectors of fewer than four words have to piece their products together, and lose to the plain loops.
#if HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE

using Words = simd::CappedTag<std::uint64_t, 8>;
using Halves = simd::Repartition<std::uint32_t, Words>;
using SignedHalves = simd::Repartition<std::int32_t, Words>;

void aimShots(std::uint64_t state, std::size_t shots, std::uint32_t units, const Blow* blow, Aimed* out)
{
    const Words words;
    const Halves halves;
    const std::size_t lanes = simd::Lanes(words);
    const auto unitCount = simd::Set(halves, units);
    const auto fullHull = simd::Set(halves, blow->fullHull);
    const auto highHalves = simd::Set(words, 0xffffffff00000000ULL);
    const auto ceiling
        = simd::BitCast(halves, simd::Or(highHalves, simd::Set(words, static_cast<std::uint64_t>(blow->frail))));
    auto states = simd::Add(simd::Set(words, state), simd::Mul(simd::Iota(words, 1), simd::Set(words, Dice::stride)));
    for (std::size_t index = 0; index < shots; index += lanes) {
        auto word = simd::Mul(simd::Xor(states, simd::ShiftRight<30>(states)), simd::Set(words, Dice::firstMultiplier));
        word = simd::Mul(simd::Xor(word, simd::ShiftRight<27>(word)), simd::Set(words, Dice::secondMultiplier));
        word = simd::Xor(word, simd::ShiftRight<31>(word));
        const auto unit
            = simd::And(highHalves, simd::MulEven(simd::BitCast(halves, simd::ShiftRight<32>(word)), unitCount));
        const auto hull = simd::ShiftRight<32>(simd::MulEven(simd::BitCast(halves, word), fullHull));
        simd::StoreU(simd::Min(simd::BitCast(halves, simd::Or(unit, hull)), ceiling), halves,
            reinterpret_cast<std::uint32_t*>(out + index));
        states = simd::Add(states, simd::Set(words, lanes * Dice::stride));
    }
}

void fillCraft(Health* first, std::size_t count, Health health)
{
    const auto same = simd::BitCast(SignedHalves(), simd::Set(Words(), std::bit_cast<std::uint64_t>(health)));
    for (std::size_t index = 0; index < count; index += simd::Lanes(Words()))
        simd::StoreU(same, SignedHalves(), reinterpret_cast<std::int32_t*>(first + index));
}

#else

void aimShots(std::uint64_t state, std::size_t shots, std::uint32_t units, const Blow* blow, Aimed* out)
{
    Dice dice(state);
    for (Aimed& shot : std::span(out, shots)) {
        const std::uint64_t word = dice();
        shot = {blow->fatalHull(lowRoll(word)), pick(highRoll(word), units)};
    }
}

void fillCraft(Health* first, std::size_t count, Health health)
{
    std::fill_n(first, count, health);
}

#endif

// Only AVX-512 compacts a vector in one instruction, and Highway uses that only for 32-bit lanes.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

std::size_t sweepCraft(
    Health* first, std::size_t count, std::int32_t mostHull, std::int32_t shield, std::int64_t* above)
{
    const SignedHalves halves;
    const std::size_t lanes = simd::Lanes(Words());
    const auto refill = simd::BitCast(halves, simd::Set(Words(), static_cast<std::uint64_t>(shield)));
    std::size_t kept = 0;
    std::size_t stronger = 0;
    for (std::size_t index = 0; index < count; index += lanes) {
        const auto health
            = simd::Max(refill, simd::LoadU(halves, reinterpret_cast<const std::int32_t*>(first + index)));
        const auto hull
            = simd::IfThenElseZero(simd::FirstN(halves, 2 * std::min(lanes, count - index)), simd::DupOdd(health));
        const auto isAbove = simd::Gt(hull, simd::Set(halves, mostHull));
        const auto stays = simd::AndNot(isAbove, simd::Gt(hull, simd::Zero(halves)));
        simd::StoreU(simd::Compress(health, stays), halves, reinterpret_cast<std::int32_t*>(first + kept));
        kept += simd::CountTrue(halves, stays) / 2;
        stronger += simd::CountTrue(halves, isAbove);
    }
    *above = static_cast<std::int64_t>(stronger / 2);
    return kept;
}

#else

std::size_t sweepCraft(
    Health* first, std::size_t count, std::int32_t mostHull, std::int32_t shield, std::int64_t* above)
{
    std::size_t kept = 0;
    for (const Health health : std::span(first, count)) {
        first[kept] = {std::max(shield, health.shield), health.hull};
        kept += static_cast<std::uint32_t>(health.hull - 1) < static_cast<std::uint32_t>(mostHull) ? 1 : 0;
        *above += health.hull > mostHull ? 1 : 0;
    }
    return kept;
}

#endif

} // namespace muster::fleet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace muster::fleet {

HWY_EXPORT(aimShots);
HWY_EXPORT(fillCraft);
HWY_EXPORT(sweepCraft);

std::span<const Aimed> Rolls::aim(Dice& dice, std::size_t shots, std::uint32_t units, const Blow& blow)
{
    HWY_DYNAMIC_DISPATCH(aimShots)(dice.skip(shots), shots, units, &blow, m_shots.data());
    return {m_shots.data(), shots};
}

void LooseUnits::append(Health health, std::size_t count)
{
    constexpr std::size_t widestVector = 8;
    if (const std::size_t needed = m_size + count + widestVector; needed > m_storage.size())
        m_storage.resize(needed + needed / 4);
    HWY_DYNAMIC_DISPATCH(fillCraft)(m_storage.data() + m_size, count, health);
    m_size += count;
}

void LooseUnits::trim(std::size_t slack)
{
    if (m_storage.size() > m_size + m_size / 2 + 2 * slack)
        m_storage = std::vector(m_storage.begin(), m_storage.begin() + static_cast<std::ptrdiff_t>(m_size + slack));
}

std::int64_t LooseUnits::sweep(std::int32_t mostHull, std::int32_t shield)
{
    std::int64_t above = 0;
    m_size = HWY_DYNAMIC_DISPATCH(sweepCraft)(m_storage.data(), m_size, mostHull, shield, &above);
    return above;
}

} // namespace muster::fleet
#endif
