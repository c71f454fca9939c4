// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/explorer.h"
#include "models/game/views.h"
#include "models/games/combine/fight/prepared.h"

namespace muster::combine {

/// Both sides' damage, then each weapon's hit chance and damage, against range.
std::vector<Chart> chartsOf(const Setup& setup, Side viewpoint);

/// Until its hits have dropped off.
int rangeWorthDrawing(const Weapon& weapon);
std::unique_ptr<Arsenal> arsenalOf(const Testbed& testbed, std::span<const Entry* const> entries);
/// Against the enemy's units that can be shot at in the next round.
std::vector<std::vector<Shot>> volleysOf(const Setup& setup, std::span<const double> ranges);
/// Every weapon against every enemy row, exactly.
DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Setup& setup, int row, int measure);
/// The damage types, and the chances to hit.
std::vector<Table> referenceTables();

Cast castOf(const Prepared& prepared);
EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values);

} // namespace muster::combine
