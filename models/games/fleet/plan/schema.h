// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/setup.h"
#include "models/plan/schema.h"

// The fields that both games' schemas have, and how they are read.

namespace muster::fleet {

std::vector<Resource> usualResources();
/// A field under `key` for each of the usual resources.
FieldSpecs resourceFields(const std::string& key, double maximum);
FieldSpec limitField();
/// What each resource counts for in the cost of a fleet. `isOpen` if a plan may name resources of its own.
void addCostWeights(FieldSpecs& settings, bool isOpen = false);
Vocabulary fleetWords(Text gettingStarted);
/// The row's name, place, count and cost; the game adds its values.
Squadron squadronOf(const Plan& plan, RowRef ref, const FieldReader& stats, const std::vector<Resource>& resources);
Amounts amountsUnder(const FieldReader& fields, const std::string& key, const std::vector<Resource>& resources);
/// The first defending group, which owns the planet; null if there is none.
const Group* planetOf(const Plan& plan);

} // namespace muster::fleet
