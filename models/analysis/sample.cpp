// SPDX-License-Identifier: GPL-3.0-or-later
#include "models/analysis/sample.h"

#include <cmath>
#include <tuple>

namespace muster {

void Sample::merge(const Sample& other)
{
    if (other.m_count == 0)
        return;
    widen(other.m_least, other.m_most);
    takeBins(other.bins());
    m_count += other.m_count;
    m_sum += other.m_sum;
    m_squares += other.m_squares;
}

double Sample::mean() const
{
    return m_count == 0 ? 0 : static_cast<double>(m_sum) / static_cast<double>(m_count);
}

double Sample::deviation() const
{
    if (m_count == 0)
        return 0;
    // Centring on the mean is exact modulo 2^128, so it does not matter if the squares wrapped round.
    const Wide centre = m_sum / m_count;
    const Wide rest = m_sum - centre * m_count;
    const UnsignedWide centred
        = m_squares - static_cast<UnsignedWide>(centre) * static_cast<UnsignedWide>(m_sum + rest);
    const auto count = static_cast<double>(m_count);
    const double offset = static_cast<double>(rest) / count;
    return std::sqrt(std::max(0.0, static_cast<double>(centred) / count - offset * offset));
}

std::vector<Sample::Bin> Sample::bins() const
{
    std::vector<Bin> result;
    if (m_count == 0)
        return result;
    for (auto index = m_least.value >> m_shift; index <= m_most.value >> m_shift; ++index) {
        const Slot& slot = m_slots[index & (slotCount - 1)];
        result.push_back({index * binWidth(), index * binWidth() + (binWidth() - 1), slot.count, slot.trial});
    }
    return result;
}

Sample::Bin Sample::binAt(double share) const
{
    std::int64_t passed = 0;
    for (const Bin& bin : bins()) {
        passed += bin.count;
        if (bin.count > 0 && static_cast<double>(passed) >= share * static_cast<double>(m_count))
            return bin;
    }
    return {};
}

void Sample::widen(Extreme least, Extreme most)
{
    const Extreme newLeast
        = std::tie(least.value, least.trial) < std::tie(m_least.value, m_least.trial) ? least : m_least;
    const Extreme newMost = std::tie(m_most.value, most.trial) < std::tie(most.value, m_most.trial) ? most : m_most;
    int shift = m_shift;
    while (static_cast<Wide>(newMost.value >> shift) - (newLeast.value >> shift) >= slotCount)
        ++shift;
    if (shift != m_shift) {
        const std::vector<Bin> narrower = bins();
        m_slots = {};
        m_shift = shift;
        takeBins(narrower);
    }
    m_least = newLeast;
    m_most = newMost;
}

void Sample::takeBins(const std::vector<Bin>& bins)
{
    for (const Bin& bin : bins) {
        Slot& slot = m_slots[(bin.from >> m_shift) & (slotCount - 1)];
        slot.count += bin.count;
        slot.trial = std::min(slot.trial, bin.trial);
    }
}

} // namespace muster
