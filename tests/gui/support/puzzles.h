// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/solver.h"

namespace muster::testing {

/// The advisor of a plan for its attackers, with the built-in catalogue.
Advisor advisorOf(const Plan& plan, std::uint64_t seed = 1);
/// The same with a twentieth of the effort.
Advisor quick(const Plan& plan, std::uint64_t seed = 1);

/// Ships whose shots bounce off nothing and who die to none, against one wall that does not fire.
/// In six rounds a Gnat deals 60 for a cost of 10, and a Hornet 210 for 31. A Barge carries 1,000 of the 4,000 on
/// offer.
Plan siege(int wallHull, const std::string& attackers = {});

/// The player defends against an unarmed hull of 4,200, with 35 Gnats at home and a Hornet among the allies.
Plan alliedDefence();

/// So many troops against a thousand, in a game with exact odds.
Plan landing(std::int64_t troops);
double exactWin(const Plan& plan);
/// The fewest troops that take the base at least this often.
std::int64_t troopsFor(double win);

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
