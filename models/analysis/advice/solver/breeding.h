// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

// Searches among forces of many units, where proportions matter and single units do not. They begin on a small
// miniature with a glance at each mix, and end on a larger one with a closer look. Nothing that they find is confirmed.

namespace muster {

/// The first and roughest look.
Rigour firstGlance(const Search& search);

/// Proportions that win more cheaply than those of `start`, at about the price at which the real battle is won.
Mix breedCheapest(Search& search, const Mix& start);

/// The mix within the budget that does best by the goal, among those that win.
Mix breedBestScore(Search& search, const std::vector<Mix>& starts, double budget);

} // namespace muster
