// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/solver.h"

namespace muster::testing {

/// The advisor of a plan for its attackers, with the built-in catalogue.
Advisor advisorOf(const Plan& plan, std::uint64_t seed = 1);

/// A small problem: every offer is a type of unit, with a stock.
struct Puzzle
{
    std::string name;
    Plan plan;
    SolveRequest request;
};

std::vector<Puzzle> smallPuzzles();

struct Exhaustion
{
    double cheapest = 0; ///< infinite if nothing wins often enough
    std::int64_t mixes = 0;
    std::int64_t trials = 0;
};

/// Fights every mix within the stock `runs` times, and sees which is the cheapest to win often enough.
Exhaustion solveExhaustively(const Puzzle& puzzle, std::int64_t runs);

} // namespace muster::testing
