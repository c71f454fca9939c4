// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/search.h"

namespace muster {

/// One way to rebuild some of the side's groups.
struct Force
{
    std::vector<Detachment> detachments;
    double cost = 0; ///< of those groups
    Chance win;
    std::int64_t runs = 0;
    bool isExact = false;
    Estimate losses; ///< in the same terms as the cost
    std::optional<Estimate> profit;
    std::optional<Estimate> profitWithDebris;
    double lootLeft = 0; ///< on average
    std::vector<Text> warnings;
    Text description; ///< its rows in words

    /// Of every group.
    std::vector<Row> rows() const;
    /// What a goal other than the cost goes by, as the player reads it.
    const Estimate& figureFor(Goal goal) const;
};

/// Without any figures but the cost. `plan` is that of the mix, or a refit of it.
Force forceOf(const Search& search, const Mix& mix, const Plan& plan);
/// Fills in what the variant's trials say.
void takeFigures(Force& force, const Search& search, const Variant& variant);

/// Puts a force in place of the groups that it rebuilds. Rows of the player's own making that it leaves out stay on the
/// bench if `keepsRows`. The plan then needs completing.
void applyForce(Plan& plan, Side side, const Force& force, bool keepsRows);

} // namespace muster
