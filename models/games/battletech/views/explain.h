// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/views/lineup.h"
#include "models/presentation/chart.h"

// How a figure comes about.

namespace muster::battletech {

Text withSign(double number);
Text times(double factor);

/// What a level of information tells.
Text levelName(Detection detection, int level);

/// The base chance, each modifier in order, and the chance that the game shows.
std::vector<Step> aimSteps(const AimRules& rules, int gunnery, const Modifiers& modifiers);

Text unitName(const Lineup& lineup, int unit);
Text gunName(const Lineup& lineup, int unit, int gun);

// The lineup must stand at the distance in question.
Explanation explainContact(const Lineup& lineup, Duel duel, bool asLevel);
/// The chance that a side has any contact.
Explanation explainSide(const Lineup& lineup, Side side);
Explanation explainShot(const Lineup& lineup, Duel duel, int gun, bool withDamage);

} // namespace muster::battletech
