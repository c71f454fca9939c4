// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/battletech/rules/aim.h"
#include "models/presentation/table.h"

// The words in which a figure explains itself.

namespace muster::battletech {

Text metres(double distance);
Text withSign(double number);
Text times(double factor);
/// The light, and any weather.
Text conditionsOf(const Rules& rules);

const char* keyOf(Cause cause);
Text causeName(Cause cause);
/// What a level of information tells.
Text levelName(Detection detection, int level);

/// The base chance, each modifier in order, and the chance that the game shows.
std::vector<Step> aimSteps(const AimRules& rules, int gunnery, const Modifiers& modifiers);
std::vector<Step> sightSteps(
    const Rules& rules, const Presence& observer, const Presence& target, const Sighting& sighting);
/// `roll` is the EW check that LowVisibility's range is shown for.
std::vector<Step> sensorSteps(
    const Rules& rules, const Presence& observer, const Presence& target, const Sighting& sighting, int roll);

} // namespace muster::battletech
