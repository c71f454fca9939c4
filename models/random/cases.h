// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/random/dice.h"

#include <optional>

namespace muster {

/// The dice of one trial. Where a battle has N equally likely cases, trials 0 to N − 1 meet each of them once, in an
/// order that the seed shuffles, and so do the next N. Any shorter run of trials is a fair sample.
Dice diceFor(std::uint64_t seed, std::int64_t trial, std::optional<std::int64_t> cases);

} // namespace muster
