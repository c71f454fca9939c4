// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

namespace muster::battletech {

/// The rolls of one activation: the high halves of a Lehmer sequence that one draw starts. Each costs a fifth of a
/// draw.
class Rolls
{
public:
    Rolls() = default;
    /// From the draw of that number. The dice do not advance.
    Rolls(Dice dice, int number)
    {
        dice.skip(number);
        m_state = dice() | 1U;
    }

    std::uint32_t operator()() { return highRoll(m_state *= multiplier); }
    double fraction() { return asFraction((*this)()); }

private:
    /// One that Steele and Vigna found to score well in the spectral test.
    static constexpr std::uint64_t multiplier = 0xf1357aea2e62a9c5ULL;

    std::uint64_t m_state = 1;
};

} // namespace muster::battletech
