// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/cohorts.h"

#include "models/games/fleet/fight/engine/draws.h"
#include "models/games/fleet/fight/engine/kernels.h"
#include "models/text/cancelling.h"

#include <cmath>
#include <numeric>

namespace muster::fleet {
namespace {

/// Beyond this many deviations from its mean, a Poisson count has a chance below 1e-30.
constexpr double deviations = 12;

} // namespace

void Census::begin(std::size_t expected)
{
    m_cohorts.clear();
    m_waitingCount = 0;
    resize(std::bit_ceil(std::max<std::size_t>(16, 4 * expected)));
}

void Census::takeWaiting()
{
    const std::span waiting(m_waiting.data(), std::exchange(m_waitingCount, 0));
    constexpr std::size_t cached = 8192;
    if (m_slots.size() > cached) {
        for (const Cohort& cohort : waiting)
            __builtin_prefetch(&m_slots[homeOf(cohort.health)]);
        for (const Cohort& cohort : waiting)
            __builtin_prefetch(m_cohorts.data() + std::max(1U, m_slots[homeOf(cohort.health)]) - 1);
    }
    for (const Cohort& cohort : waiting) {
        std::uint32_t& slot = slotOf(cohort.health);
        if (slot != 0) {
            m_cohorts[slot - 1].units += cohort.units;
            continue;
        }
        m_cohorts.push_back(cohort);
        slot = static_cast<std::uint32_t>(m_cohorts.size());
        if (2 * m_cohorts.size() > m_slots.size())
            resize(2 * m_slots.size());
    }
}

inline std::uint32_t& Census::slotOf(Health health)
{
    std::size_t at = homeOf(health);
    while (m_slots[at] != 0 && m_cohorts[m_slots[at] - 1].health != health)
        at = (at + 1) & (m_slots.size() - 1);
    return m_slots[at];
}

void Census::resize(std::size_t slotCount)
{
    m_slots.assign(slotCount, 0);
    m_shift = std::countl_zero(std::uint64_t{slotCount}) + 1;
    for (std::uint32_t place = 0; place < m_cohorts.size(); ++place)
        slotOf(m_cohorts[place].health) = place + 1;
}

std::int64_t Spread::fewestHits(double meanHits)
{
    return static_cast<std::int64_t>(std::max(0.0, meanHits - deviations * std::sqrt(meanHits)));
}

std::int64_t Spread::breadth(double meanHits)
{
    constexpr double skew = 20;
    return static_cast<std::int64_t>(meanHits + deviations * std::sqrt(meanHits) + skew) - fewestHits(meanHits);
}

std::int64_t Spread::deal(
    Dice& dice, std::span<const Cohort> cohorts, std::int64_t units, std::int64_t shots, const std::stop_token& stop)
{
    // A few shots among many cohorts are cheaper to throw one by one.
    constexpr std::int64_t shotsPerDraw = 3;
    const double mean = static_cast<double>(shots) / static_cast<double>(units);
    tabulatePoisson(shots < shotsPerDraw * std::ssize(cohorts) && mean < 1 ? 0 : mean);
    std::fill_n(m_cells.begin(), std::exchange(m_cellsInUse, 0), 0);
    m_lines.clear();
    std::int64_t dealt = 0;
    for (const Cohort& cohort : cohorts) {
        throwIfCancelled(stop);
        m_lines.push_back(drawLine(dice, cohort.units));
        dealt += m_lines.back().hits;
    }
    const std::int64_t work = drawWork * static_cast<std::int64_t>(m_cellsInUse) + 4 * std::abs(shots - dealt);
    constexpr std::int64_t batch = 50'000;
    for (std::int64_t lacking = shots - dealt; lacking != 0; lacking -= std::clamp(lacking, -batch, batch)) {
        throwIfCancelled(stop);
        if (lacking > 0)
            addHits(dice, cohorts, std::min(lacking, batch));
        else
            removeHits(dice, std::min(-lacking, batch));
    }
    return work;
}

void Spread::tabulatePoisson(double mean)
{
    m_firstHits = fewestHits(mean);
    const auto cells = static_cast<std::size_t>(mean > 0 ? breadth(mean) : 1);
    m_exactly.resize(cells);
    m_atLeast.resize(cells);
    // In ratios to the first, whose own chance might underflow.
    double weight = 1;
    for (std::int64_t hits = m_firstHits; double& cell : m_exactly)
        cell = std::exchange(weight, weight * (mean / static_cast<double>(++hits)));
    std::partial_sum(m_exactly.rbegin(), m_exactly.rend(), m_atLeast.rbegin());
}

std::int64_t* Spread::spareCells(std::size_t count)
{
    if (m_cellsInUse + count > m_cells.size())
        m_cells.resize(m_cellsInUse + count);
    return &m_cells[m_cellsInUse];
}

Spread::Line Spread::drawLine(Dice& dice, std::int64_t units)
{
    std::int64_t* const cells = spareCells(m_exactly.size());
    Line line{m_cellsInUse};
    // Rolling for each unit pays only where a few cells take them all.
    constexpr std::size_t fewCells = 100;
    const std::int64_t mostRolled = m_exactly.size() < fewCells ? Kernels::mostDealt : 0;
    for (; units > mostRolled; ++line.size) {
        cells[line.size] = binomial(dice, units, m_exactly[line.size] / m_atLeast[line.size]);
        units -= cells[line.size];
    }
    if (units > 0)
        line.size += Kernels::best().deal(
            Rolls(dice), units, std::span(m_exactly).subspan(line.size), m_atLeast[line.size], cells + line.size);
    while (cells[line.size - 1] == 0)
        --line.size;
    for (std::size_t cell = 0; cell < line.size; ++cell)
        line.hits += cells[cell] * (m_firstHits + static_cast<std::int64_t>(cell));
    m_cellsInUse += line.size;
    return line;
}

void Spread::addHits(Dice& dice, std::span<const Cohort> cohorts, std::int64_t hits)
{
    m_ends.assign(1, 0);
    for (const Cohort& cohort : cohorts)
        m_ends.push_back(m_ends.back() + cohort.units);
    index();
    for (; hits > 0; --hits) {
        auto [cohort, unit] = locate(dice());
        Line& line = m_lines[cohort];
        std::size_t cell = 0;
        while (unit >= m_cells[line.first + cell])
            unit -= m_cells[line.first + cell++];
        if (cell + 1 == line.size) {
            std::int64_t* const moved = spareCells(line.size + 1);
            std::copy_n(&m_cells[line.first], line.size++, moved);
            line.first = std::exchange(m_cellsInUse, m_cellsInUse + line.size);
        }
        --m_cells[line.first + cell];
        ++m_cells[line.first + cell + 1];
        ++line.hits;
    }
}

void Spread::removeHits(Dice& dice, std::int64_t hits)
{
    m_ends.assign(1, 0);
    for (const Line& line : m_lines)
        m_ends.push_back(m_ends.back() + line.hits);
    index();
    while (hits > 0) {
        auto [cohort, hit] = locate(dice());
        Line& line = m_lines[cohort];
        // The totals still count the hits that have been taken away; one of those is drawn again.
        if (hit >= line.hits)
            continue;
        std::size_t cell = 0;
        for (std::int64_t each = m_firstHits; hit >= each * m_cells[line.first + cell]; ++each)
            hit -= each * m_cells[line.first + cell++];
        if (cell == 0)
            continue;
        --m_cells[line.first + cell];
        ++m_cells[line.first + cell - 1];
        --line.hits;
        --hits;
    }
}

void Spread::index()
{
    m_guide.resize(m_lines.size());
    const double width = static_cast<double>(m_ends.back()) / static_cast<double>(m_guide.size());
    std::uint32_t cohort = 0;
    for (std::size_t part = 0; part < m_guide.size(); ++part) {
        const auto start = static_cast<std::int64_t>(static_cast<double>(part) * width) - 1;
        while (m_ends[cohort + 1] <= start)
            ++cohort;
        m_guide[part] = cohort;
    }
}

std::pair<std::size_t, std::int64_t> Spread::locate(std::uint64_t word) const
{
    const auto scaled = [word](std::uint64_t count) {
        return static_cast<std::int64_t>((static_cast<UnsignedWide>(word) * count) >> 64U);
    };
    const std::int64_t number = scaled(m_ends.back());
    std::size_t cohort = m_guide[scaled(m_guide.size())];
    while (m_ends[cohort + 1] <= number)
        ++cohort;
    return {cohort, number - m_ends[cohort]};
}

} // namespace muster::fleet
