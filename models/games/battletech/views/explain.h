// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/plan/effect_text.h"
#include "models/games/battletech/views/lineup.h"
#include "models/presentation/chart.h"

// How a figure comes about.

namespace muster::battletech {

/// What a level of information tells.
Text levelName(Detection detection, int level);

/// The base chance, each modifier in order, and the chance that the game shows.
std::vector<Step> aimSteps(const Rules& all, const Pilot& pilot, const Modifiers& modifiers, bool isBlow = false);

Text unitName(const Lineup& lineup, int unit);
Text gunName(const Lineup& lineup, int unit, int gun);

// The lineup must stand at the distance in question.
Explanation explainContact(const Lineup& lineup, Duel duel, bool asLevel);
/// The chance that a side has any contact.
Explanation explainSide(const Lineup& lineup, Side side);
Explanation explainShot(const Lineup& lineup, Duel duel, int gun, bool withDamage);

} // namespace muster::battletech
