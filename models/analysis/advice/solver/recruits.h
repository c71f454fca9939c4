// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/means.h"
#include "models/analysis/advice/solver/request.h"

namespace muster {

constexpr int mostRecruits = 40;

/// A row that a force may have any number of.
struct Recruit
{
    Row row; ///< with the count that the plan has now
    int group = 0;
    std::size_t origin = 0; ///< the recruit whose stock it draws on
    std::optional<std::int64_t> stock;
};

struct Recruits
{
    std::vector<int> groups; ///< those that are rebuilt, in plan order
    std::vector<Recruit> all;
    bool hasKits = false; ///< some are others with another kit
};

/// Whether a solver may buy items from the catalogue. Named offers are all that is allowed, unless it is told
/// otherwise.
bool buysItems(const Advisor& advisor, const SolveRequest& request);

/// The side has a group. Lifts the means' limit where an offer has its own. Throws BadInput for an unknown name.
Recruits recruitsFor(const Advisor& advisor, const Plan& plan, const SolveRequest& request, Means& means);

/// The types of unit among `entries` that could take part in a group's battle.
std::vector<const Entry*> typesThatTakePart(
    const Advisor& advisor, const Plan& plan, int group, std::vector<const Entry*> entries);

/// -1 if the side has none.
int firstGroupOf(const Plan& plan, Side side);

} // namespace muster
