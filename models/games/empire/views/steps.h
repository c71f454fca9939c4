// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/weapons.h"
#include "models/presentation/table.h"

// How each weapon's figure comes about. The damage table, the charts and the log all explain themselves with these.

namespace muster::empire {

using Steps = std::vector<Step>;

Steps beamSteps(const Rules& rules, const Beam& beam, double distance, const BeamTarget& target);
/// `u` is the roll, or nothing for the whole range.
Steps torpedoSteps(const Rules& rules, double vulnerability, bool isShielded, std::optional<double> u = {});
Steps missileSteps(const Rules& rules, int charge, double vulnerability, bool isShielded, std::optional<double> u = {});
Steps ionSteps(const Rules& rules, bool isShielded, std::optional<double> u = {});
Steps mineSteps(
    const Rules& rules, double distance, double vulnerability, int raisedMark, std::optional<int> rollOf5 = {});
Steps selfDestructSteps(const Rules& rules, double distance, int might, int raisedMark, int rollOf5);
Step drainStep(int mark, double magnitude, double drain);

} // namespace muster::empire
