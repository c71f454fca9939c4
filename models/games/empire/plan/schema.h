// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "models/games/empire/plan/keys.h"
#include "models/plan/schema.h"

namespace muster::empire {

const Schema& schema();
/// All that a row of a kind of unit can have.
const FieldSpecs& fieldsOfKind(std::string_view kind);

/// A row's own fields over those of its type.
FieldReader readerOf(const Entry& type, const Fields& own);
FieldReader settingsOf(const Plan& plan);
/// Nothing for a kind that is no ship.
std::optional<Pilot> pilotOf(std::string_view kind);

} // namespace muster::empire
