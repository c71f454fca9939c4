// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/planets4/plan/setup.h"

#include <span>

namespace muster::planets4 {

/// Shares out what a base has left among its rows, in proportion. A drafted drone stays in its row of colonists.
void shareAmongRows(const Setup& setup, int base, const Counts& alive, std::span<std::int64_t> survivors);

} // namespace muster::planets4
