// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/game.h"

// What a result rests on that nobody knows for sure, and what is amiss with a plan.

namespace muster {

/// The fields of a row's type that are guesses and that the row does not override.
std::vector<std::string> estimatedFields(const Entry& type, const Fields& overrides = {});

/// Whether any of those is more than a price. Lists mark such an entry as a whole.
bool fightsOnGuesses(const Entry& entry, const Schema& schema, const Fields& overrides = {});

/// Puts one mark after an entry's figures if any is a guess, in place of a mark on each.
Text markedOnce(const Entry& entry, const Schema& schema, Text figures);

/// The game's warnings and obstacles, and then where the plan uses more than the player owns.
Problems allProblems(const Plan& plan, const Game& game, const Review& review);

/// The game's assumptions, then one for each entry in the fight that has guessed figures. Entries that have only a
/// guessed price share one.
std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game);
/// The same, where the plan has been reviewed already.
std::vector<Assumption> allAssumptions(const Plan& plan, const Game& game, const Review& review);

} // namespace muster
