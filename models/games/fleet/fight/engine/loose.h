// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/kernels.h"

#include <vector>

namespace muster::fleet {

/// Units with a state each, in an array with room for a whole vector past its end.
class LooseUnits
{
public:
    std::span<Health> units() { return {m_storage.data(), m_size}; }
    std::int64_t size() const { return static_cast<std::int64_t>(m_size); }
    /// How many it has had memory for.
    std::int64_t room() const { return std::ssize(m_storage); }

    void clear() { m_size = 0; }

    /// Gives back memory that is far more than it needs, keeping room for `slack` more units.
    void trim(std::size_t slack)
    {
        if (m_storage.size() > m_size + m_size / 2 + 2 * slack)
            m_storage = std::vector(m_storage.begin(), m_storage.begin() + static_cast<std::ptrdiff_t>(m_size + slack));
    }

    void append(Health health, std::size_t count)
    {
        if (const std::size_t needed = m_size + count + widestVector; needed > m_storage.size())
            m_storage.resize(needed + std::min<std::size_t>(needed, 4096));
        m_kernels->fill({m_storage.data() + m_size, count}, health);
        m_size += count;
    }

    /// Keeps, in their order, those whose hull is from 1 to `mostHull`, and gives them at least `shield`.
    /// Returns how many had more hull than that.
    std::int64_t sweep(std::int32_t mostHull, std::int32_t shield)
    {
        const auto [kept, above] = m_kernels->sweep(units(), mostHull, shield);
        m_size = kept;
        return above;
    }

private:
    const Kernels* m_kernels = &Kernels::best();
    std::vector<Health> m_storage;
    std::size_t m_size = 0;
};

} // namespace muster::fleet
