// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/rules/terms.h"
#include "models/plan/schema.h"

namespace muster::empire {

const Schema& schema();
/// All that a row of a kind of unit can have.
const FieldSpecs& fieldsOfKind(std::string_view kind);

bool isShipKind(std::string_view kind);
Pilot pilotOf(std::string_view kind);

} // namespace muster::empire
