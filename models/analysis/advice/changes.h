// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/means.h"

#include <cmath>

namespace muster {

/// One thing that a player could do to a plan.
struct Proposal
{
    Text subject; ///< the row or group; empty for a setting
    Text deed;
    /// For the plan that it was listed for, which then needs completing.
    std::function<void(Plan&)> apply;
    double weight = HUGE_VAL; ///< the worth of the row that it changes

    Text label() const { return Text::join({subject, deed}, ": "); }
};

struct ChangeList
{
    std::vector<Proposal> changes;
    std::size_t leftOut = 0; ///< those of a large plan or catalogue that promised least
};

/// More units, other equipment, and a step of each field that the game marks as a lever, for the advisor's side.
/// Some may be against the rules, or beyond the player's means. Items from the catalogue come only `withItems`.
ChangeList listChanges(
    const Advisor& advisor, const Plan& plan, const Means& means, std::size_t most, bool withItems = true);

} // namespace muster
