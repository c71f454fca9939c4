// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <cstdint>

namespace muster::planets4 {

/// The kinds of event, in the order of the cast, which names their values. The first value of each is a base.
enum class Deed : std::uint8_t {
    SitOut,
    Draft,
    Meeting,
    Skip,
    Marshal,
    Marchers,
    Initiative,
    Block,
    RushBack,
    Volley,
    Fire,
    Losses,
    Strength,
    Outcome,
    Prisoners,
    Spoils,
    Abandon,
};

} // namespace muster::planets4
