// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/archive.h"
#include "models/games/fleet/fight/engine/loose.h"

#include <array>

namespace muster::fleet {

/// Where the engine changes from one method to another. All give the same distribution; the tests force each in turn.
struct Tuning
{
    std::int64_t singleShotsUpTo = 64; ///< units in the battle
    std::int64_t smallestCohort = 400;
    std::int64_t denseAbove = 100; ///< shots for each loose unit
    std::int64_t mostLoose = 2'000'000; ///< in the whole battle
    std::int64_t mostCells = 200'000; ///< of one spread
    std::int64_t mostInStack = 300'000; ///< cohorts; beyond that, it takes its fire in parts
    std::int64_t mostInBattle = 400'000; ///< cohorts; beyond that, they wait for the next round in an archive
    std::int64_t mostArchived = 24'000'000; ///< bytes
    std::int64_t timesSmallest = 3; ///< how many of the smallest cohorts a stack's must add up to
    double countedAbove = 0.75; ///< shots for each loose unit
};

/// What a volley came to. It is only worked out for the log.
struct Tally
{
    std::int64_t destroyed = 0;
    double soaked = 0;

    void count(const Blow& blow, Health before, Health after)
    {
        if (before.hull > 0)
            soaked += before.shield >= blow.needed ? blow.soakedHolding(before, 1) : blow.points(before.shield);
        destroyed += before.hull > 0 && after.hull == 0 ? 1 : 0;
    }
};

/// What the stacks of one engine share while they take fire.
struct Workspace
{
    Tuning tuning;
    std::size_t slack = 0; ///< the spare room for loose units that each stack may keep
    std::int64_t work = 0;
    std::int64_t loose = 0;
    std::int64_t room = 0; ///< the loose units that the stacks have taken memory for
    std::int64_t cohorts = 0;
    std::int64_t archived = 0;
    const std::stop_token* stop = nullptr;
    Tally* tally = nullptr;
    Dice logDice;
    const Kernels* kernels = &Kernels::best();
    alignas(64) std::array<Aimed, 512> aimed{};
    std::vector<std::int32_t> hits; ///< by unit of a block
    Spread spread;
    Census census;
};

/// All units of one row. Those in a common state are counted in cohorts; the rest are loose, each with a state of its
/// own.
class Stack
{
public:
    void start(Health fresh, std::int64_t units, Workspace& space);
    /// `shots` fall on the units that began the round, the dead included.
    void takeVolley(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space);
    /// Clears away the dead, refills the shields, and returns how many are left.
    std::int64_t endRound(Dice& dice, Workspace& space);

private:
    struct Volley
    {
        const Blow* blow = nullptr;
        std::int64_t shots = 0;
        Tally* tally = nullptr;
    };

    /// Units that take the rest of their round's fire later, by themselves.
    struct Part
    {
        Archive cohorts;
        std::vector<Volley> volleys;
    };

    void hitCohorts(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space);
    void hitLoose(const Blow& blow, std::int64_t shots, Dice& dice, Workspace& space);
    /// LooseUnits::sweep(), with the bookkeeping.
    std::int64_t sweep(std::int32_t mostHull, std::int32_t shield, Workspace& space);
    /// Takes the cohorts of the census, setting loose those smaller than `smallest`.
    void adopt(std::span<const Cohort> cohorts, std::int64_t smallest, Workspace& space);

    /// Memory is slow to get back, so it is only given up when the battle holds too much.
    void trim(Workspace& space);
    /// Adds the cohorts to the census, with their shields refilled.
    void countCohorts(Workspace& space) const;
    /// Moves the loose units to the census.
    void countLoose(Workspace& space);

    // In stack_parts.cpp.
    void setAside(std::span<const Cohort> cohorts, std::vector<Volley> volleys, const Workspace& space);
    void openArchive(Workspace& space);
    /// Returns the shots that are left for the units in no part.
    std::int64_t shareWithParts(const Blow& blow, std::int64_t shots, Dice& dice, const Workspace& space);
    void finishParts(Dice& dice, Workspace& space);
    void putAway(std::span<const Cohort> cohorts, Workspace& space);

    Health m_fresh;
    std::int64_t m_pool = 0; ///< those that began the round, less the parts
    LooseUnits m_loose;
    std::vector<Cohort> m_cohorts;
    std::int64_t m_inCohorts = 0;
    std::int64_t m_shotsSinceSweep = 0;
    bool m_wasHit = false;
    std::vector<Part> m_parts;
    Archive m_archive;
};

} // namespace muster::fleet
