// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/catalogue.h"
#include "models/plan/plan_rules.h"

namespace muster {

/// Makes a plan as a person wrote it into one that a game can rely on: checks and coerces every field, resolves every
/// name, and completes it. The plan is only usable if no problem is an error.
Problems conform(Plan& plan, const PlanRules& game, const Catalogue& known);

/// Checks and coerces entries that belong to no plan, and may therefore share a name across scopes.
Problems conformEntries(std::vector<Entry>& entries, const PlanRules& game, const Catalogue& known);

/// Gives a sound plan every setting, an id for each group and row, and a copy of each entry that it uses. An unedited
/// entry gives way to a namesake whose scope fits the plan better.
void complete(Plan& plan, const PlanRules& game, const Catalogue& known);

/// Keeps the ids that are there, unless one is there twice.
void assignIds(Plan& plan);

/// The part of completing that follows from the rows' own figures: which of them are dead, and the range on a map.
void followRows(Plan& plan, const Schema& schema);

/// The names of the entries that the plan's rows, or only the fielded ones, depend on.
std::vector<std::string> entriesInUse(const Plan& plan, const PlanRules& game, bool fieldedOnly = false);

} // namespace muster
