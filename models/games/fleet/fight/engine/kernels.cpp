// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/kernels.h"

#include <array>
#include <bit>
#include <cmath>

// Highway compiles this file once for each instruction set, by including it again.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "models/games/fleet/fight/engine/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace muster::fleet::HWY_NAMESPACE {

namespace simd = hwy::HWY_NAMESPACE;
static_assert(std::endian::native == std::endian::little, "a lane holds two fields, the second in its high half");

using Ints = simd::CappedTag<std::int32_t, widestVector>;
using Halves = simd::RebindToUnsigned<Ints>;
using Floats = simd::Rebind<float, Ints>;
constexpr Ints ints;
constexpr Halves halves;
constexpr Floats floats;

/// A chance is tested on the upper 31 bits of a roll, since vectors compare with a sign.
constexpr double faces = 0x1p31;

/// What such a roll exceeds with this chance.
HWY_INLINE std::int32_t limitFor(double chance)
{
    return static_cast<std::int32_t>(static_cast<std::int64_t>(faces + 0.5 - chance * faces) - 1);
}

/// The rolls from the given one on.
HWY_INLINE simd::Vec<Halves> rollsFrom(Rolls rolls, std::size_t first)
{
    auto roll = simd::Add(simd::Set(halves, rolls.start + static_cast<std::uint32_t>(first) * rolls.step),
        simd::Mul(simd::Iota(halves, 0), simd::Set(halves, rolls.step)));
    roll = simd::Mul(simd::Xor(roll, simd::ShiftRight<16>(roll)), simd::Set(halves, Rolls::firstMultiplier));
    return simd::Mul(simd::Xor(roll, simd::ShiftRight<15>(roll)), simd::Set(halves, Rolls::secondMultiplier));
}

HWY_INLINE simd::Vec<Ints> facesFrom(Rolls rolls, std::size_t first)
{
    return simd::BitCast(ints, simd::ShiftRight<1>(rollsFrom(rolls, first)));
}

/// Lanes from `end` on exceed no limit.
HWY_INLINE simd::Vec<Ints> facesBetween(Rolls rolls, std::size_t first, std::size_t end)
{
    return simd::Or(facesFrom(rolls, first), simd::VecFromMask(ints, simd::Not(simd::FirstN(ints, end - first))));
}

HWY_INLINE simd::Vec<Ints> countAbove(simd::Vec<Ints> counts, simd::Vec<Ints> values, std::int32_t limit)
{
    return simd::Sub(counts, simd::VecFromMask(ints, simd::Gt(values, simd::Set(ints, limit))));
}

HWY_INLINE std::int64_t sumOf(simd::Vec<Ints> counts)
{
    return simd::GetLane(simd::SumOfLanes(ints, counts));
}

std::int64_t succeed(Rolls rolls, std::int64_t tries, double chance)
{
    const std::int32_t limit = limitFor(chance);
    const auto end = static_cast<std::size_t>(tries);
    auto successes = simd::Zero(ints);
    for (std::size_t index = 0; index < end; index += simd::Lanes(ints))
        successes = countAbove(successes, facesBetween(rolls, index, end), limit);
    return sumOf(successes);
}

std::size_t deal(Rolls rolls, std::int64_t total, std::span<const double> weights, double sum, std::int64_t* counts)
{
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it would take longer than most deals
    alignas(64) std::array<std::int32_t, Kernels::mostDealt> rolled;
    const auto end = static_cast<std::size_t>(total);
    for (std::size_t index = 0; index < end; index += simd::Lanes(ints))
        simd::Store(facesBetween(rolls, index, end), ints, &rolled[index]);
    const double perSum = 1 / sum;
    const std::size_t last = weights.size() - 1;
    // Three counts at a time share one sum across the lanes.
    constexpr int bits = std::bit_width(std::uint64_t{Kernels::mostDealt});
    for (std::size_t cell = 0; cell <= last;) {
        const auto limitAfter = [&](std::size_t next) {
            sum = next < last ? sum - weights[next] : 0;
            return limitFor(sum * perSum);
        };
        const std::array limits{limitAfter(cell), limitAfter(cell + 1), limitAfter(cell + 2)};
        auto first = simd::Zero(ints);
        auto second = first;
        auto third = first;
        for (std::size_t index = 0; index < end; index += simd::Lanes(ints)) {
            const auto some = simd::Load(ints, &rolled[index]);
            first = countAbove(first, some, limits[0]);
            second = countAbove(second, some, limits[1]);
            third = countAbove(third, some, limits[2]);
        }
        const std::int64_t beyond
            = sumOf(simd::Add(first, simd::ShiftLeft<bits>(simd::Add(second, simd::ShiftLeft<bits>(third)))));
        for (const std::int64_t left : {beyond % (1 << bits), (beyond >> bits) % (1 << bits), beyond >> 2 * bits})
            counts[std::min(cell++, last)] += std::exchange(total, left) - left;
        if (cell == last)
            break;
        if (total == 0)
            return std::min(cell, last + 1);
    }
    counts[last] += total;
    return last + 1;
}

std::int64_t drawHits(Rolls rolls, double mean, std::span<std::int32_t> hits)
{
    // A roll is compared with the limits four at a time: always with those that are often passed, then as needed.
    constexpr double seldom = 0.002;
    constexpr std::size_t mostLimits = 2 * static_cast<std::size_t>(Kernels::highestMean);
    std::array<std::array<std::int32_t, 4>, mostLimits / 4> limits; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t usual = 0;
    std::int32_t passed = 0;
    double mass = std::exp(-mean);
    double more = 1;
    const auto nextLimit = [&] {
        more -= mass;
        mass *= mean / ++passed;
        return limitFor(more);
    };
    while (limitFor(more - mass) < 0)
        nextLimit();
    const auto fewest = simd::Set(ints, passed);
    for (std::size_t group = 0; more * faces >= 0.25; ++group) {
        limits[group] = {nextLimit(), nextLimit(), nextLimit(), nextLimit()};
        usual += more > seldom ? 1 : 0;
    }

    auto sum = simd::Zero(ints);
    for (std::size_t index = 0; index < hits.size(); index += simd::Lanes(ints)) {
        const auto rolled = facesFrom(rolls, index);
        auto count = fewest;
        for (std::size_t group = 0;; ++group) {
            const auto [first, second, third, last] = limits[group];
            count = countAbove(
                countAbove(countAbove(countAbove(count, rolled, first), rolled, second), rolled, third), rolled, last);
            if (group >= usual && simd::AllFalse(ints, simd::Gt(rolled, simd::Set(ints, last))))
                break;
        }
        count = simd::IfThenElseZero(simd::FirstN(ints, hits.size() - index), count);
        simd::StoreU(count, ints, &hits[index]);
        sum = simd::Add(sum, count);
    }
    return sumOf(sum);
}

HWY_INLINE simd::Vec<Floats> all(double value)
{
    return simd::Set(floats, static_cast<float>(value));
}

/// Some units after their hits, and before their rolls for an explosion.
struct Battered
{
    static constexpr std::size_t most = 16 * widestVector;
    alignas(64) std::array<float, most> hullBefore, hull, shield;
    alignas(64) std::array<float, most> risks; ///< how many of the last hits left it frail
};

// Floats hold these whole numbers exactly, and unlike integers they can be divided and cannot overflow.
HWY_INLINE void batter(const Blow& blow, const std::int32_t* hits, std::span<const Health> units, Battered& out)
{
    // Any shield holds any number of bounces.
    constexpr double nearlyNothing = 0x1p-20;
    const auto perStep = all(std::max<double>(blow.step, nearlyNothing));
    const auto perAttack = all(std::max<double>(blow.attack, nearlyNothing));
    const auto wholePoints = all(highRoll(blow.pointsPerStep));
    const auto partPoints = all((lowRoll(blow.pointsPerStep) >> 16U) * 0x1p-16);
    const auto step = all(blow.step);
    const auto attack = all(blow.attack);
    const auto frail = all(blow.frail);
    const auto heldRisk = all(-blow.heldExplodes);
    for (std::size_t index = 0; index < units.size(); index += simd::Lanes(ints)) {
        simd::Vec<Ints> shields;
        simd::Vec<Ints> hulls;
        simd::LoadInterleaved2(ints, reinterpret_cast<const std::int32_t*>(&units[index]), shields, hulls);
        const auto before = simd::ConvertTo(floats, hulls);
        const auto taken = simd::ConvertTo(floats, simd::LoadU(ints, hits + index));
        auto shield = simd::ConvertTo(floats, shields);

        const auto held = simd::Min(taken, simd::Floor(simd::Div(shield, perStep)));
        shield = simd::Sub(shield, simd::Mul(held, step));
        const auto through = simd::Sub(taken, held);
        const auto breaks = simd::Gt(through, all(0));
        const auto points = simd::Add(simd::Mul(shield, wholePoints), simd::Ceil(simd::Mul(shield, partPoints)));
        const auto damage = simd::IfThenElseZero(breaks, simd::Sub(simd::Mul(through, attack), points));
        const auto hull = simd::Max(all(0), simd::Sub(before, damage));
        const auto risks = simd::IfThenElse(simd::Gt(before, frail),
            simd::Add(all(1), simd::Floor(simd::Div(simd::Sub(frail, hull), perAttack))),
            simd::Add(through, simd::Mul(held, heldRisk)));
        simd::Store(before, floats, &out.hullBefore[index]);
        simd::Store(hull, floats, &out.hull[index]);
        simd::Store(simd::IfThenZeroElse(breaks, shield), floats, &out.shield[index]);
        simd::Store(risks, floats, &out.risks[index]);
    }
}

HWY_INLINE void explode(Rolls rolls, const Blow& blow, const Battered& battered, std::span<Health> units)
{
    const auto perHull = all(blow.perHull);
    const auto rise = all(blow.attack * blow.perHull);
    for (std::size_t index = 0; index < units.size(); index += simd::Lanes(ints)) {
        const auto hull = simd::Load(floats, &battered.hull[index]);
        const auto mostShare = simd::Mul(simd::Load(floats, &battered.hullBefore[index]), perHull);
        auto risks = simd::Load(floats, &battered.risks[index]);
        auto share = simd::Mul(hull, perHull);
        // The chance to survive one hit, going back from the last.
        const auto next = [&]() HWY_ATTR {
            const auto chance = simd::IfThenElse(simd::Gt(risks, all(0)), simd::Min(share, mostShare), all(1));
            share = simd::Add(share, rise);
            risks = simd::Sub(risks, all(1));
            return chance;
        };
        const auto nextTwo = [&]() HWY_ATTR { return simd::Mul(next(), next()); };
        const auto rolled = simd::ConvertTo(floats, simd::Or(facesFrom(rolls, index), simd::Set(ints, 1)));
        auto survival = all(faces);
        do {
            survival = simd::Mul(survival, simd::Mul(nextTwo(), nextTwo()));
        } while (!simd::AllFalse(floats, simd::And(simd::Gt(risks, all(0)), simd::Le(rolled, survival))));
        simd::StoreInterleaved2(simd::NearestInt(simd::Load(floats, &battered.shield[index])),
            simd::NearestInt(simd::IfThenElseZero(simd::Le(rolled, survival), hull)), ints,
            reinterpret_cast<std::int32_t*>(&units[index]));
    }
}

// As one loop, its steps would wait on each other for longer than the processor looks ahead.
void endure(Rolls rolls, const Blow& blow, const std::int32_t* hits, std::span<Health> units)
{
    Battered battered; // NOLINT(cppcoreguidelines-pro-type-member-init): written before it is read
    for (std::size_t first = 0; first < units.size(); first += Battered::most) {
        const std::span<Health> some = units.subspan(first, std::min(Battered::most, units.size() - first));
        batter(blow, hits + first, some, battered);
        explode(rolls, blow, battered, some);
        rolls.start += std::uint32_t{Battered::most} * rolls.step;
    }
}

// Vectors of fewer than four units or shots lose to the plain loops.
#if HWY_MAX_BYTES >= 32 && !HWY_HAVE_SCALABLE

using Words = simd::Repartition<std::uint64_t, Ints>;
constexpr Words words;

void aim(Rolls rolls, std::uint32_t units, const Blow& blow, std::span<Aimed> shots)
{
    const auto unitCount = simd::Set(halves, units);
    const auto fullHull = simd::Set(halves, blow.fullHull);
    const auto frail = simd::Set(halves, static_cast<std::uint32_t>(blow.frail));
    for (std::size_t index = 0; index < shots.size(); index += simd::Lanes(words)) {
        const auto rolled = rollsFrom(rolls, 2 * index);
        const auto unit = simd::MulEven(simd::DupOdd(rolled), unitCount);
        const auto hull = simd::ShiftRight<32>(simd::MulEven(rolled, fullHull));
        simd::StoreU(simd::OddEven(simd::BitCast(halves, unit), simd::Min(simd::BitCast(halves, hull), frail)), halves,
            reinterpret_cast<std::uint32_t*>(&shots[index]));
    }
}

void fill(std::span<Health> units, Health health)
{
    const auto same = simd::BitCast(ints, simd::Set(words, std::bit_cast<std::uint64_t>(health)));
    for (std::size_t index = 0; index < units.size(); index += simd::Lanes(words))
        simd::StoreU(same, ints, reinterpret_cast<std::int32_t*>(&units[index]));
}

#else

void aim(Rolls rolls, std::uint32_t units, const Blow& blow, std::span<Aimed> shots)
{
    for (std::uint32_t index = 0; index < shots.size(); ++index)
        shots[index] = {blow.fatalHull(rolls[2 * index]), pick(rolls[2 * index + 1], units)};
}

void fill(std::span<Health> units, Health health)
{
    std::ranges::fill(units, health);
}

#endif

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

/// Stores the units that stay, side by side, and returns their number.
HWY_INLINE std::size_t storeKept(simd::Vec<Ints> units, simd::Mask<Ints> stays, Health* to)
{
#if HWY_TARGET == HWY_AVX2
    // Only AVX-512 compacts a vector in one instruction, and Highway's stand-in is slower than this table.
    alignas(32) static constexpr auto orders = [] {
        std::array<std::array<std::int32_t, 8>, 16> table{};
        for (std::size_t bits = 0; bits < table.size(); ++bits) {
            for (std::int32_t lane = 0, kept = 0; lane < 8; ++lane) {
                if ((bits >> (lane / 2) & 1U) != 0)
                    table[bits][kept++] = lane;
            }
        }
        return table;
    }();
    std::array<std::uint8_t, 8> bits{};
    simd::StoreMaskBits(words, simd::MaskFromVec(simd::BitCast(words, simd::VecFromMask(ints, stays))), bits.data());
    simd::StoreU(simd::TableLookupLanes(units, simd::SetTableIndices(ints, orders[bits[0]].data())), ints,
        reinterpret_cast<std::int32_t*>(to));
    return std::popcount(bits[0]);
#else
    simd::StoreU(simd::Compress(units, stays), ints, reinterpret_cast<std::int32_t*>(to));
    return simd::CountTrue(ints, stays) / 2;
#endif
}

std::pair<std::size_t, std::int64_t> sweep(std::span<Health> units, std::int32_t mostHull, std::int32_t shield)
{
    const auto refill = simd::BitCast(ints, simd::Set(words, static_cast<std::uint64_t>(shield)));
    std::size_t kept = 0;
    auto above = simd::Zero(ints);
    const auto sweepFrom = [&](std::size_t index, simd::Mask<Ints> inUse) HWY_ATTR {
        const auto health
            = simd::Max(refill, simd::LoadU(ints, reinterpret_cast<const std::int32_t*>(units.data() + index)));
        const auto hull = simd::IfThenElseZero(inUse, simd::DupOdd(health));
        const auto isAbove = simd::Gt(hull, simd::Set(ints, mostHull));
        kept += storeKept(health, simd::AndNot(isAbove, simd::Gt(hull, simd::Zero(ints))), units.data() + kept);
        above = countAbove(above, hull, mostHull);
    };
    std::size_t index = 0;
    for (; index + simd::Lanes(words) < units.size(); index += simd::Lanes(words))
        sweepFrom(index, simd::FirstN(ints, simd::Lanes(ints)));
    if (index < units.size())
        sweepFrom(index, simd::FirstN(ints, 2 * (units.size() - index)));
    return {kept, sumOf(above) / 2};
}

#else

std::pair<std::size_t, std::int64_t> sweep(std::span<Health> units, std::int32_t mostHull, std::int32_t shield)
{
    std::size_t kept = 0;
    std::int64_t above = 0;
    for (const Health health : units) {
        units[kept] = {std::max(shield, health.shield), health.hull};
        kept += static_cast<std::uint32_t>(health.hull - 1) < static_cast<std::uint32_t>(mostHull) ? 1 : 0;
        above += health.hull > mostHull ? 1 : 0;
    }
    return {kept, above};
}

#endif

const Kernels* kernels()
{
    static constexpr Kernels all{aim, succeed, deal, drawHits, endure, fill, sweep};
    return &all;
}

} // namespace muster::fleet::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace muster::fleet {

HWY_EXPORT(kernels);

const Kernels& Kernels::best()
{
    return *HWY_DYNAMIC_DISPATCH(kernels)();
}

} // namespace muster::fleet
#endif
