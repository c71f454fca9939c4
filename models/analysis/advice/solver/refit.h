// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/analysis/advice/solver/judge.h"

namespace muster {

/// A mix that does not win as it is, with what makes it win.
struct EquippedMix
{
    Mix mix;
    Plan plan;
    double cost = 0;
};

/// Buys marks, upgrades, stores and items for the mixes that the judge has seen come nearest, while they cost less than
/// `bound`. Returns those that then seem to win often enough, the cheapest first.
std::vector<EquippedMix> refitsBelow(const Judge& judge, double bound);

/// What a row has that it did not have before.
Text purchasesOf(const Plan& plan, const Game& game, const Row& before, const Row& after);

} // namespace muster
