// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/table.h"

// The working of a shot, step by step, shared by the damage table and the replay.

namespace muster::combine {

Text poolName(Pool pool, UnitKind kind);
/// Its name, with its hand and its mark as an estimate.
Text gunName(const Gun& gun);

/// From the skills to the chance to hit.
std::vector<Step> aimSteps(
    const UnitRow& shooter, const Gun& gun, const UnitRow& target, int range, bool fullAtOptimum);
Step skillBonusStep(const Gun& gun, double result);
/// Hand, armour and damage type, applied to `damage`.
void addReductionSteps(std::vector<Step>& steps, const Gun& gun, const UnitRow& target, double damage);

} // namespace muster::combine
