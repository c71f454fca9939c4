// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/dice.h"

#include <array>
#include <span>

namespace muster::fleet {

/// Makes draws in bulk with the widest vectors that the processor has. They are the very draws that the dice would
/// have made one by one.
class Rolls
{
public:
    static constexpr std::size_t capacity = 512;

    /// At most `capacity`. The result lasts until the next call.
    std::span<const std::uint64_t> draw(Dice& dice, std::size_t count);

private:
    alignas(64) std::array<std::uint64_t, capacity> m_words{};
};

} // namespace muster::fleet
