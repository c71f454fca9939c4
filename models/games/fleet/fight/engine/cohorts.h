// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/blow.h"

#include <array>
#include <bit>
#include <span>
#include <stop_token>
#include <vector>

namespace muster::fleet {

/// Units in the same state, which are interchangeable and so only counted.
struct Cohort
{
    Health health;
    std::int64_t units = 0;
};

/// Gathers units into one cohort for each state, in the order that the states first come.
class Census
{
public:
    void begin(std::size_t expected);
    void add(Health health, std::int64_t units)
    {
        m_waiting[m_waitingCount++] = {health, units};
        if (m_waitingCount == m_waiting.size())
            takeWaiting();
    }
    const std::vector<Cohort>& cohorts()
    {
        takeWaiting();
        return m_cohorts;
    }

private:
    void takeWaiting();
    std::size_t homeOf(Health health) const { return (std::bit_cast<std::uint64_t>(health) * Dice::stride) >> m_shift; }
    std::uint32_t& slotOf(Health health);
    void resize(std::size_t slotCount);

    std::vector<Cohort> m_cohorts;
    std::vector<std::uint32_t> m_slots; ///< 0, or a cohort's place plus one
    int m_shift = 0;
    std::array<Cohort, 64> m_waiting; ///< so that their reads from memory overlap
    std::size_t m_waitingCount = 0;
};

/// Spreads shots uniformly over the units of some cohorts, at a cost that depends on the cohorts and not on the units.
///
/// Each unit first gets an independent Poisson number of hits, which for a cohort is one multinomial draw. Given their
/// total, such hits are exactly a uniform spread, and stay one when single hits are added or taken away at random until
/// the total is right.
class Spread
{
public:
    /// How many different numbers of hits a unit might take, at this mean.
    static std::int64_t breadth(double meanHits);
    /// No unit will take fewer.
    static std::int64_t fewestHits(double meanHits);

    /// Returns the work done.
    std::int64_t deal(Dice& dice, std::span<const Cohort> cohorts, std::int64_t units, std::int64_t shots,
        const std::stop_token& stop);

    std::int64_t firstHits() const { return m_firstHits; }
    /// How many of a cohort's units took firstHits(), one more, two more, and so on.
    std::span<const std::int64_t> unitsByHits(std::size_t cohort) const
    {
        return {&m_cells[m_lines[cohort].first], m_lines[cohort].size};
    }

private:
    struct Line
    {
        std::size_t first = 0;
        std::size_t size = 0;
        std::int64_t hits = 0;
    };

    void tabulatePoisson(double mean);
    /// Returns the first of so many empty cells after those in use.
    std::int64_t* spareCells(std::size_t count);
    Line drawLine(Dice& dice, std::int64_t units);
    void addHits(Dice& dice, std::span<const Cohort> cohorts, std::int64_t hits);
    void removeHits(Dice& dice, std::int64_t hits);
    /// Prepares locate() for the running totals in m_ends.
    void index();
    /// The cohort that a number below the last total falls in, and how far into it.
    std::pair<std::size_t, std::int64_t> locate(std::uint64_t word) const;

    std::int64_t m_firstHits = 0;
    std::vector<double> m_exactly; ///< the weight of so many hits
    std::vector<double> m_atLeast;
    std::vector<std::int64_t> m_cells; ///< 0 beyond those in use
    std::size_t m_cellsInUse = 0;
    std::vector<Line> m_lines;
    std::vector<std::int64_t> m_ends;
    std::vector<std::uint32_t> m_guide;
};

} // namespace muster::fleet
