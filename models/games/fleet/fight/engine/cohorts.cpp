// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/games/fleet/fight/engine/cohorts.h"

#include "models/games/fleet/fight/engine/draws.h"
#include "models/text/cancelling.h"

#include <bit>
#include <cmath>

namespace muster::fleet {
namespace {

/// Beyond this many deviations from its mean, a Poisson count has a chance below 1e-30.
constexpr double deviations = 12;

} // namespace

void Census::begin(std::size_t expected)
{
    m_cohorts.clear();
    resize(std::bit_ceil(std::max<std::size_t>(16, 4 * expected)));
}

void Census::add(Health health, std::int64_t units)
{
    std::uint32_t& slot = slotOf(health);
    if (slot != 0) {
        m_cohorts[slot - 1].units += units;
        return;
    }
    m_cohorts.push_back({health, units});
    slot = static_cast<std::uint32_t>(m_cohorts.size());
    if (2 * m_cohorts.size() > m_slots.size())
        resize(2 * m_slots.size());
}

std::uint32_t& Census::slotOf(Health health)
{
    std::size_t at = (std::bit_cast<std::uint64_t>(health) * Dice::stride) >> m_shift;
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
    m_cells.clear();
    m_lines.clear();
    std::int64_t dealt = 0;
    for (const Cohort& cohort : cohorts) {
        throwIfCancelled(stop);
        Line line{m_cells.size()};
        for (std::int64_t left = cohort.units; left > 0; ++line.size) {
            const std::int64_t here = binomial(dice, left, m_stopChances[line.size]);
            m_cells.push_back(here);
            line.hits += here * (m_firstHits + static_cast<std::int64_t>(line.size));
            left -= here;
        }
        dealt += line.hits;
        m_lines.push_back(line);
    }
    const std::int64_t work = drawWork * std::ssize(m_cells) + 4 * std::abs(shots - dealt);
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
    m_stopChances.resize(mean > 0 ? breadth(mean) : 1);
    // From the far end down, in ratios alone, so that nothing underflows.
    double tailOverHere = 1;
    for (auto cell = std::ssize(m_stopChances) - 1; cell >= 0; --cell) {
        m_stopChances[cell] = 1 / tailOverHere;
        tailOverHere = 1 + tailOverHere * (mean / static_cast<double>(std::max<std::int64_t>(1, m_firstHits + cell)));
    }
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
            const std::size_t moved = m_cells.size();
            m_cells.resize(moved + line.size + 1);
            std::copy_n(&m_cells[line.first], line.size++, &m_cells[moved]);
            line.first = moved;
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
