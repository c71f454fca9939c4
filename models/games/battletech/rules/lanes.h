// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/registers.h"

#include <array>
#include <bit>
#include <concepts>
#include <span>

// Eight numbers that are worked on at once, with the same results on every processor.

namespace muster::battletech {

constexpr int laneCount = 8;

/// Does something to each of the one or two registers that hold eight lanes.
template<typename Register>
void forEachPart(const auto& step)
{
    step(0);
    if constexpr (Register::width < laneCount)
        step(1);
}

/// A yes or no in each lane.
template<typename Register>
struct Flags
{
    using Ints = typename Register::Ints;

    // Each register is set by itself. The compiler would fill or copy the whole in halves, which stalls the next read.
    Flags()
        : Flags(false)
    {
    }
    Flags(const Flags& other) { *this = other; }
    Flags& operator=(const Flags& other) // NOLINT(bugprone-unhandled-self-assignment): numbers
    {
        forEachPart<Register>([&](int part) { parts[part] = other.parts[part]; });
        return *this;
    }
    Flags(bool all) // it stands where a rule has a bool
    {
        forEachPart<Register>([&](int part) { Register::fill(parts[part], all ? -1 : 0); });
    }
    /// From eight bits of a set.
    static Flags of(std::uint32_t set, int first)
    {
        Flags flags;
        forEachPart<Register>([&](int part) {
            Ints own;
            Register::fillWithBits(own);
            Register::fill(flags.parts[part], static_cast<std::int32_t>(set >> (first + part * Register::width)));
            flags.parts[part] = (flags.parts[part] & own) == own;
        });
        return flags;
    }
    std::uint32_t asSet(int first) const
    {
        std::uint32_t set = 0;
        forEachPart<Register>([&](int part) { set |= Register::bitsOf(parts[part]) << (part * Register::width); });
        return set << first;
    }
    /// Puts a member into each lane's own set, or takes it out. Returns the lanes whose set is then empty.
    Flags enter(std::uint32_t member, std::span<std::uint32_t> sets, int first) const
    {
        Flags isEmpty;
        forEachPart<Register>([&](int part) {
            std::uint32_t* place = &sets[first + part * Register::width];
            Ints bit;
            Ints set;
            Register::fill(bit, static_cast<std::int32_t>(member));
            Register::load(set, place);
            set = (set & ~bit) | (parts[part] & bit);
            Register::store(set, place);
            isEmpty.parts[part] = set == Ints{};
        });
        return isEmpty;
    }

    friend Flags operator&&(Flags one, const Flags& other)
    {
        forEachPart<Register>([&](int part) { one.parts[part] &= other.parts[part]; });
        return one;
    }
    friend Flags operator||(Flags one, const Flags& other)
    {
        forEachPart<Register>([&](int part) { one.parts[part] |= other.parts[part]; });
        return one;
    }
    friend Flags operator!(Flags flags)
    {
        forEachPart<Register>([&](int part) { flags.parts[part] = ~flags.parts[part]; });
        return flags;
    }

    Ints parts[laneCount / Register::width];
};

template<typename Register>
class Lanes
{
public:
    using Flag = Flags<Register>;

    /// Where a loop over so many units ends.
    static constexpr int upTo(int count) { return Register::isOnce ? laneCount : count; }

    // As in Flags.
    Lanes()
        : Lanes(0)
    {
    }
    Lanes(const Lanes& other) { *this = other; }
    Lanes& operator=(const Lanes& other) // NOLINT(bugprone-unhandled-self-assignment): numbers
    {
        forEachPart<Register>([&](int part) { m_parts[part] = other.m_parts[part]; });
        return *this;
    }
    template<typename Plain>
        requires std::is_arithmetic_v<Plain>
    Lanes(Plain all) // it stands where a rule has a number
    {
        forEachPart<Register>([&](int part) { Register::fill(m_parts[part], static_cast<float>(all)); });
    }
    Lanes(std::span<const float> numbers, int first)
    {
        forEachPart<Register>(
            [&](int part) { Register::load(m_parts[part], &numbers[first + part * Register::width]); });
    }
    void store(std::span<float> numbers, int first) const
    {
        forEachPart<Register>(
            [&](int part) { Register::store(m_parts[part], &numbers[first + part * Register::width]); });
    }
    /// The entries that the lanes' whole parts name.
    Lanes lookUp(const Lookup& table) const
    {
        Lanes found = *this;
        forEachPart<Register>([&](int part) { Register::lookUp(found.m_parts[part], table); });
        return found;
    }
    float highest() const
    {
        return fold([](const Lanes& one, const Lanes& other) { return most(one, other); });
    }
    float sum() const
    {
        return fold([](const Lanes& one, const Lanes& other) { return one + other; });
    }

    friend Lanes operator+(Lanes one, const Lanes& other) { return one += other; }
    friend Lanes operator-(Lanes one, const Lanes& other) { return one -= other; }
    friend Lanes operator*(Lanes one, const Lanes& other)
    {
        forEachPart<Register>([&](int part) { one.m_parts[part] *= other.m_parts[part]; });
        return one;
    }
    friend Lanes operator/(Lanes one, const Lanes& other)
    {
        forEachPart<Register>([&](int part) { one.m_parts[part] /= other.m_parts[part]; });
        return one;
    }
    Lanes& operator+=(const Lanes& other)
    {
        forEachPart<Register>([&](int part) { m_parts[part] += other.m_parts[part]; });
        return *this;
    }
    Lanes& operator-=(const Lanes& other)
    {
        forEachPart<Register>([&](int part) { m_parts[part] -= other.m_parts[part]; });
        return *this;
    }
    friend Flag operator<(const Lanes& one, const Lanes& other)
    {
        Flag flags;
        forEachPart<Register>([&](int part) { flags.parts[part] = one.m_parts[part] < other.m_parts[part]; });
        return flags;
    }
    friend Flag operator<=(const Lanes& one, const Lanes& other)
    {
        Flag flags;
        forEachPart<Register>([&](int part) { flags.parts[part] = one.m_parts[part] <= other.m_parts[part]; });
        return flags;
    }
    friend Flag operator>(const Lanes& one, const Lanes& other) { return other < one; }
    friend Flag operator>=(const Lanes& one, const Lanes& other) { return other <= one; }
    /// To the millimetre, as their precision allows.
    friend Flag isWithin(const Lanes& distance, const Lanes& limit) { return distance <= limit + 1e-3; }

    friend Lanes least(Lanes one, const Lanes& other)
    {
        forEachPart<Register>([&](int part) { Register::lower(one.m_parts[part], other.m_parts[part]); });
        return one;
    }
    friend Lanes most(Lanes one, const Lanes& other)
    {
        forEachPart<Register>([&](int part) { Register::raise(one.m_parts[part], other.m_parts[part]); });
        return one;
    }
    friend Lanes rootOf(Lanes squares)
    {
        forEachPart<Register>([&](int part) { Register::takeRoot(squares.m_parts[part]); });
        return squares;
    }
    static Lanes blend(const Flag& condition, Lanes ifSo, const Lanes& ifNot)
    {
        forEachPart<Register>([&](int part) {
            ifSo.m_parts[part] = condition.parts[part] < 0 ? ifSo.m_parts[part] : ifNot.m_parts[part];
        });
        return ifSo;
    }

private:
    using Floats = typename Register::Floats;

    /// In one order at either width, since a sum depends on it.
    float fold(const auto& join) const
    {
        Lanes all = *this;
        const auto joinAcross = [&](int step) {
            Lanes other = all;
            forEachPart<Register>([&](int part) {
                other.m_parts[part] = all.m_parts[part ^ step / Register::width];
                Register::swap(other.m_parts[part], step);
            });
            all = join(all, other);
        };
        joinAcross(4);
        joinAcross(2);
        joinAcross(1);
        return all.m_parts[0][0];
    }

    Floats m_parts[laneCount / Register::width];
};

template<typename Register>
Lanes<Register> choose(const Flags<Register>& condition, const std::type_identity_t<Lanes<Register>>& ifSo,
    const std::type_identity_t<Lanes<Register>>& ifNot)
{
    return Lanes<Register>::blend(condition, ifSo, ifNot);
}

/// The lane with the highest of all the scores that it is offered; of equals, the first.
struct Highest
{
    void offer(const auto& scores, int first)
    {
        const auto numbers = most(scores, -HUGE_VALF); // and nothing that is not one
        const float top = numbers.highest();
        const int lane = std::countr_zero((numbers >= top).asSet(first));
        place = first == 0 || top > score ? lane : place;
        score = first == 0 || top > score ? top : score;
    }

    float score = 0;
    int place = 0;
};

template<typename Work>
[[gnu::flatten, gnu::noinline]] auto onNarrowLanes(const Work& work)
{
    return work.template operator()<Lanes<NarrowRegister>>();
}

#ifndef __x86_64__
inline bool usesWideLanes = false;
#else
/// A test clears it to try the other width.
inline bool usesWideLanes = (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"));

template<bool once, typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten, gnu::noinline]] auto onWideLanes(const Work& work)
{
    return work.template operator()<Lanes<WideRegister<once>>>();
}
#endif

/// Calls a lambda's template with the lanes that suit the processor, and sides of up to so many units. All that the
/// lambda calls is compiled into it, once for each kind of lanes, unless that is marked `noinline`.
template<typename Work>
auto onLanes([[maybe_unused]] int count, const Work& work)
{
#ifdef __x86_64__
    if (usesWideLanes) [[likely]]
        return count <= laneCount ? onWideLanes<true>(work) : onWideLanes<false>(work);
#endif
    return onNarrowLanes(work);
}

} // namespace muster::battletech
