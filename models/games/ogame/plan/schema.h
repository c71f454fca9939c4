// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/fleet/plan/schema.h"
#include "models/games/ogame/plan/keys.h"

namespace muster::ogame {

const Schema& schema();
/// A player's lifeform bonuses for each type of ship and defence.
const FieldSpec& lifeformGrid();

/// A group's fields, or the defaults if there is no such group.
FieldReader fieldsOfFleet(const Plan& plan, int group);
FieldReader settingsOf(const Plan& plan);

} // namespace muster::ogame
