// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/keys.h"
#include "models/plan/schema.h"

// The fields that both games' schemas have.

namespace muster::fleet {

constexpr std::int64_t mostUnitsOnSide = 10'000'000'000;

struct Resource
{
    std::string key;
    Text label;
};

std::vector<Resource> usualResources();
/// One of a family of fields for each of the usual resources.
FieldSpecs resourceFields(const Key<std::int64_t>& family, double maximum);
FieldSpec limitField();
/// What each resource counts for in the cost of a fleet. `isOpen` if a plan may name resources of its own.
void addCostWeights(FieldSpecs& settings, bool isOpen = false);
/// For ranking targets and filling slots.
FieldSpecs raidSettings();
Scaling fleetScaling();
Vocabulary fleetWords(Text gettingStarted);

/// `fleetFields` has the game's research.
ExplorerSpec fleetExplorer(const FieldSpecs& fleetFields, const std::string& standIn, Text defences);

} // namespace muster::fleet
