// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/combine/plan/setup.h"
#include "models/presentation/damage_table.h"

namespace muster::combine {

/// One gun against one enemy row. It points into the setup that it came from.
struct Matchup
{
    const UnitRow* shooter = nullptr;
    const Gun* gun = nullptr;
    const UnitRow* target = nullptr;

    Pairing pairing() const;
    double hitChance(int range, bool fullAtOptimum) const;
    double damagePerHit() const;
    /// Shield and pool together; nothing if this gun cannot put the target out.
    std::optional<int> pointsToPutOut() const;

    // The working of a shot, for the damage table and the replay.
    /// From the skills to the chance to hit.
    std::vector<Step> aimSteps(int range, bool fullAtOptimum) const;
    Step skillBonusStep(double result) const;
    /// Hand, armour and damage type, applied to `damage`.
    void addReductionSteps(std::vector<Step>& steps, double damage) const;
};

std::vector<Matchup> matchupsOf(const Setup& setup);
/// Its name, with its hand and its mark as an estimate.
Text gunName(const Gun& gun);

} // namespace muster::combine
