// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/means.h"

namespace muster {

/// A row with one item more, or one in place of another.
struct Fitting
{
    RowRef ref;
    Row row;
    Text change; ///< where the game puts it into words
};

struct Fittings
{
    std::vector<Fitting> best; ///< each row's most promising first, then each row's second, and so on
    std::size_t leftOut = 0;
};

/// At most so many, screened by the exact tables and never by lot. The plan is complete and has no obstacle.
Fittings promisingFittings(const Advisor& advisor, const Plan& plan, const Means& means, std::size_t most);

/// Whole other kits for a row, the strongest and the strongest for its cost. None where the game cannot rate kits.
std::vector<Row> otherKits(const Advisor& advisor, const Plan& plan, const Means& means, RowRef ref, double unitCost);

/// The items that are in one equipment and not in the other.
Text namesOnlyIn(const Equipment& one, const Equipment& other);

} // namespace muster
