// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/fight/engine/blow.h"

#include <vector>

namespace muster::fleet {

/// The hits of one kind that an undamaged unit takes within one round. Infinite where no number would do.
struct Toll
{
    Blow blow;
    Health fresh;

    double toBreak() const;
    /// The hits that it is sure to survive, and then the chance that it dies of each further one.
    std::pair<std::int64_t, std::vector<double>> deaths() const;
    double toKill() const;
};

} // namespace muster::fleet
