// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/game/battle.h"
#include "models/game/views.h"
#include "models/games/combine/fight/prepared.h"

namespace muster::combine {

/// Both sides' damage, then each weapon's hit chance and damage, against range.
std::vector<Chart> chartsOf(const Plan& plan, const Setup& setup, const Overlay& overlay);
/// Every weapon against every enemy row, exactly.
DamageTable damageTable(const Setup& setup, const DamageRequest& request);
Explanation explainDamage(const Setup& setup, int row, int measure);
/// The damage types, and the chances to hit.
std::vector<Table> referenceTables();

Cast castOf(const Prepared& prepared);
EventText describeEvent(const Prepared& prepared, const Cast& cast, const Event& event, std::span<const double> values);
std::vector<Step> explainEvent(const Prepared& prepared, const Event& event, std::span<const double> values);

} // namespace muster::combine
