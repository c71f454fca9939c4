// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/chance.h"
#include "models/random/dice.h"

#include <algorithm>
#include <array>
#include <vector>

namespace muster {

/// The values that one figure took over many trials. Whatever order they come in, every total ends up the same.
class Sample
{
public:
    struct Bin
    {
        std::int64_t from = 0;
        std::int64_t to = 0;
        std::int64_t count = 0;
        std::int64_t trial = 0; ///< the first that fell in it
    };

    struct Extreme
    {
        std::int64_t value = 0;
        std::int64_t trial = 0;
    };

    /// One sample must get its trials in rising order.
    void add(std::int64_t value, std::int64_t trial)
    {
        if (value < m_least.value || value > m_most.value) [[unlikely]]
            widen({value, trial}, {value, trial});
        ++m_count;
        m_sum += value;
        m_squares += static_cast<UnsignedWide>(static_cast<Wide>(value) * value);
        Slot& slot = m_slots[(value >> m_shift) & (slotCount - 1)];
        ++slot.count;
        slot.trial = std::min(slot.trial, trial);
    }
    void merge(const Sample& other);

    std::int64_t count() const { return m_count; }
    double mean() const;
    /// The standard deviation of the values.
    double deviation() const;
    Extreme least() const { return m_least; }
    Extreme most() const { return m_most; }
    /// Bins of equal width from the least value to the most, empty ones included.
    std::vector<Bin> bins() const;
    std::int64_t binWidth() const { return std::int64_t{1} << m_shift; }
    /// The bin that holds the given share of the trials, counted from the least.
    Bin binAt(double share) const;

private:
    static constexpr std::int64_t slotCount = 64;
    static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::max();

    struct Slot
    {
        std::int64_t count = 0;
        std::int64_t trial = none;
    };

    void widen(Extreme least, Extreme most);
    void takeBins(const std::vector<Bin>& bins);

    std::int64_t m_count = 0;
    Extreme m_least{none, none};
    Extreme m_most{-none, none};
    Wide m_sum = 0;
    UnsignedWide m_squares = 0;
    int m_shift = 0;
    std::array<Slot, slotCount> m_slots{};
};

} // namespace muster
