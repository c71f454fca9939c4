// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/core/dice.h"

#include <span>

namespace muster::fleet {

/// The successes in `tries`. A chance outside 0 to 1 counts as the nearer end.
std::int64_t binomial(Dice& dice, std::int64_t tries, double chance);

/// The failures before the given number of successes.
std::int64_t negativeBinomial(Dice& dice, std::int64_t successes, double chance);

/// Deals `total` out in proportion to the weights, whose sum is given, adding to `counts`.
void multinomial(
    Dice& dice, std::int64_t total, std::span<const double> weights, double sum, std::span<std::int64_t> counts);

} // namespace muster::fleet
