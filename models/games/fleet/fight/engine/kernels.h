// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/blow.h"

#include <span>

// The loops that use the widest vectors that the processor has. Each gives the same result at every width.

namespace muster::fleet {

/// Arrays that a kernel writes need room for so many more elements.
constexpr std::size_t widestVector = 16;

/// A few thousand 32-bit rolls from one draw of the dice, whose own 64-bit products few vector units have. The draw
/// gives the start and the step of a sequence, which makes any two rolls independent, and each is then hashed.
struct Rolls
{
    static constexpr std::uint32_t firstMultiplier = 0x21f0aaadU;
    static constexpr std::uint32_t secondMultiplier = 0x735a2d97U;

    explicit Rolls(Dice& dice)
        : Rolls(dice())
    {
    }
    explicit Rolls(std::uint64_t draw)
        : start(lowRoll(draw))
        , step(highRoll(draw) | 1U)
    {
    }

    std::uint32_t operator[](std::uint32_t index) const
    {
        std::uint32_t roll = start + index * step;
        roll = (roll ^ roll >> 16U) * firstMultiplier;
        return (roll ^ roll >> 15U) * secondMultiplier;
    }

    std::uint32_t start;
    std::uint32_t step;
};

/// One shot's luck.
struct Aimed
{
    std::int32_t fatalHull = 0;
    std::uint32_t unit = 0;
};

struct Kernels
{
    static constexpr std::int64_t mostDealt = 512;
    static constexpr double highestMean = 100;

    /// Those for this processor.
    static const Kernels& best();

    /// Each shot takes two rolls.
    void (*aim)(Rolls rolls, std::uint32_t units, const Blow& blow, std::span<Aimed> shots);
    /// The successes in `tries`, at a roll each.
    std::int64_t (*succeed)(Rolls rolls, std::int64_t tries, double chance);
    /// multinomial() for a total of at most `mostDealt`, at a roll each. Returns how many counts it may have raised.
    std::size_t (*deal)(
        Rolls rolls, std::int64_t total, std::span<const double> weights, double sum, std::int64_t* counts);
    /// Independent Poisson numbers, with a mean of at most `highestMean`. Returns their sum.
    std::int64_t (*drawHits)(Rolls rolls, double mean, std::span<std::int32_t> hits);
    /// Blow::endure() and one roll for each unit, for a blow that fitsFloats.
    void (*endure)(Rolls rolls, const Blow& blow, const std::int32_t* hits, std::span<Health> units);
    void (*fill)(std::span<Health> units, Health health);
    /// As LooseUnits::sweep(). Returns how many it kept, and how many had more hull.
    std::pair<std::size_t, std::int64_t> (*sweep)(std::span<Health> units, std::int32_t mostHull, std::int32_t shield);
};

} // namespace muster::fleet
