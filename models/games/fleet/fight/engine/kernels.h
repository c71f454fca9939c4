// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/blow.h"

#include <array>
#include <span>
#include <vector>

// The loops that use the widest vectors that the processor has. Each gives the same result at every width.

namespace muster::fleet {

/// One shot's luck.
struct Aimed
{
    std::int32_t fatalHull = 0;
    std::uint32_t unit = 0;
};

/// Makes the draws of a volley in bulk. They are the very draws that the dice would have made one by one.
class Rolls
{
public:
    static constexpr std::size_t capacity = 512;

    /// At most `capacity` shots at `units` units. The result lasts until the next call.
    std::span<const Aimed> aim(Dice& dice, std::size_t shots, std::uint32_t units, const Blow& blow);

private:
    alignas(64) std::array<Aimed, capacity> m_shots{};
};

/// Units with a state each, in an array with room for a whole vector past its end.
class LooseUnits
{
public:
    std::span<Health> units() { return {m_storage.data(), m_size}; }
    std::int64_t size() const { return static_cast<std::int64_t>(m_size); }

    void clear() { m_size = 0; }
    /// Gives back memory that is far more than it needs, keeping room for `slack` more units.
    void trim(std::size_t slack);
    void append(Health health, std::size_t count);
    /// Keeps, in their order, those whose hull is from 1 to `mostHull`, and gives them at least `shield`.
    /// Returns how many had more hull than that.
    std::int64_t sweep(std::int32_t mostHull, std::int32_t shield);

private:
    std::vector<Health> m_storage;
    std::size_t m_size = 0;
};

} // namespace muster::fleet
