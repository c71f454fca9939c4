// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/plan.h"

namespace muster::testing {

/// A Combine plan with made-up entries. Each side is a list of rows; `settings` and `entries` are JSON to add.
/// Rifle: 3 shots of 10–20, firepower 20, optimum 7, drop-off 5. Pistol: 2 of 6–14, firepower 10, optimum 2,
/// drop-off 1. Veteran and Recruit both carry the rifle and a vest of armour 10.
Plan squads(const std::string& attackers, const std::string& defenders, const std::string& settings = "'range': 7",
    const std::string& entries = {});

/// Any mix of the built-in catalogue, with any settings. Call it inside a RapidCheck property.
Plan arbitrarySquads();

/// Twelve riflemen against twelve, evenly matched, for the benchmarks.
Plan fullSquads();

} // namespace muster::testing
