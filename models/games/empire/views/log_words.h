// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/games/empire/plan/setup.h"

namespace muster::empire {

/// The ships, and after them the planets.
Cast castOf(const Setup& setup);
EventText describeEvent(const Setup& setup, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Setup& setup, const Event& event, std::span<const double> values);

/// The word that the game's reports give in place of a whole amount of damage.
Text damageWord(int damage, bool knowsNegligible);

} // namespace muster::empire
