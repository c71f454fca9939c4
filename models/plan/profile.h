// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

namespace muster {

// A profile is a plan of what stays the same from one battle to the next: the player's first group, stock and settings.

bool isKeptInProfile(const FieldSpec& spec, const Schema& schema);
/// The plan is complete, and so is the profile.
Plan profileOf(const Plan& plan, const PlanRules& game, const Catalogue& known);
/// The first group of the player's side keeps its rows, if it has any. The plan then needs completing.
void applyProfile(Plan& plan, const PlanRules& game, Plan profile);

} // namespace muster
