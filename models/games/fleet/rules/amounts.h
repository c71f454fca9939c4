// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <cmath>

namespace muster::fleet {

/// A share that a player has typed, such as 0.3, applied without the error of its binary form.
class Share
{
public:
    Share() = default;
    explicit Share(double fraction)
        : m_parts(std::llround(fraction * whole))
    {
    }

    /// Rounded down.
    std::int64_t of(std::int64_t amount) const { return amount / whole * m_parts + amount % whole * m_parts / whole; }

    std::int64_t ofRoundedUp(std::int64_t amount) const
    {
        return of(amount) + (amount % whole * m_parts % whole > 0 ? 1 : 0);
    }

private:
    static constexpr std::int64_t whole = 1'000'000;
    std::int64_t m_parts = 0;
};

/// amount × part ÷ whole, rounded down, for any sizes.
inline std::int64_t proportion(std::int64_t amount, std::int64_t part, std::int64_t whole)
{
    return whole == 0 ? 0 : static_cast<std::int64_t>(static_cast<Wide>(amount) * part / whole);
}

/// The ships of this hold that it takes to carry an amount.
inline std::int64_t shipsFor(std::int64_t amount, std::int64_t hold)
{
    return hold > 0 ? (amount + hold - 1) / hold : 0;
}

} // namespace muster::fleet
