// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/plan/schema.h"

namespace muster::combine {

const Schema& schema();

constexpr const char* unarmedStrike = "Unarmed Strike";
constexpr int partySlots = 12;
constexpr int longestRange = 100;
constexpr int mostUnits = 2000;
constexpr int mostRows = 200;
constexpr int mostBuiltInWeapons = 20;

} // namespace muster::combine
